import { Refusal } from '@parlour/protocol';
import type { PlayerIdentity } from '../../services/accounts/index.ts';
import type { Handlers } from '../../session/definer.ts';
import type { Languages } from '../external/languages.ts';

export function playerLanguageHandlers({
  i18n,
}: {
  readonly i18n: Languages;
}): Pick<Handlers<'player', PlayerIdentity>, 'language.choose'> {
  return {
    'language.choose': async ({ language }, { identity }) =>
      (await i18n.choose(identity.playerId, language)) ? {} : new Refusal('language_not_found'),
  };
}
