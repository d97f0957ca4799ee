import type { Handlers } from '../../session/definer.ts';

export interface SiteFacts {
  publicUrl(): string;
  languages(): readonly { code: string; name: string }[];
}

export function siteHandlers(site: SiteFacts): Pick<Handlers<'external', null>, 'site.get' | 'languages.list'> {
  return {
    'site.get': () => ({ publicUrl: site.publicUrl() }),
    'languages.list': () => ({ languages: [...site.languages()] }),
  };
}
