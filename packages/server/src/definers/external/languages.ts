import type { Commands, Output } from '@parlour/protocol';
import type { Handlers } from '../../session/definer.ts';

type Served = Output<Commands['external']['languages.messages']>;

export interface Languages {
  languages(): Served['language'][];
  negotiate(acceptLanguage: string): string;
  serve(code: string, sparse: boolean): Served;
  /** False if the language is not on offer. */
  choose(playerId: string, code: string | null): Promise<boolean>;
}

export function languageHandlers(
  i18n: Languages,
): Pick<Handlers<'external', null>, 'languages.list' | 'languages.messages'> {
  return {
    'languages.list': () => ({ languages: i18n.languages() }),
    'languages.messages': ({ language = '', sparse }, call) =>
      i18n.serve(i18n.negotiate(`${language},${call.language}`), sparse),
  };
}
