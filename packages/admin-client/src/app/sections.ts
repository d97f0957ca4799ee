import { createLazy } from '@parlour/client-kit/lazy.tsx';
import type { Privilege } from '@parlour/protocol';
import type { FunctionComponent } from 'preact';
import { Spinner } from '../kit/notices.tsx';
import { Broken, type PageProps } from '../kit/page.tsx';

export interface Section {
  /** The first segment of its addresses. */
  readonly path: string;
  readonly title: string;
  /** Null where every administrator is welcome. */
  readonly privilege: Privilege | null;
  /** Another privilege that will do in its place. */
  readonly orPrivilege?: Privilege;
  readonly Page: FunctionComponent<PageProps>;
}

const lazy = createLazy({ Spinner, Broken });

function section(
  path: string,
  title: string,
  privilege: Privilege | null,
  load: () => Promise<Pick<Section, 'Page'>>,
): Section {
  return { path, title, privilege, Page: lazy(async () => (await load()).Page) };
}

/** In the menu's order. */
const sections: readonly Section[] = [
  section('', 'Dashboard', null, () => import('../dashboard/page.tsx')),
  section('players', 'Players', 'players', () => import('../players/page.tsx')),
  { ...section('access', 'Access', 'players', () => import('../access/page.tsx')), orPrivilege: 'constants' },
  section('reports', 'Reports', 'players', () => import('../reports/page.tsx')),
  { ...section('matches', 'Matches', 'operations', () => import('../matches/page.tsx')), orPrivilege: 'players' },
  { ...section('rooms', 'Rooms', 'operations', () => import('../rooms/page.tsx')), orPrivilege: 'players' },
  section('words', 'Word filter', 'players', () => import('../chat/words-page.tsx')),
  section('operations', 'Operations', 'operations', () => import('../operations/page.tsx')),
  {
    ...section('backups', 'Backups', 'administrators', () => import('../backups/page.tsx')),
    orPrivilege: 'operations',
  },
  section('constants', 'Constants', 'constants', () => import('../constants/page.tsx')),
  section('ticker', 'Ticker', 'operations', () => import('../ticker/page.tsx')),
  section('logs', 'Logs', 'logs', () => import('../logs/page.tsx')),
  section('translations', 'Translations', 'translations', () => import('../translations/page.tsx')),
  section('mail', 'Mail', 'operations', () => import('../mail/page.tsx')),
  section('branding', 'Branding', 'operations', () => import('../brand/page.tsx')),
  section('administrators', 'Administrators', 'administrators', () => import('../administrators/page.tsx')),
  section('audit', 'Audit log', 'administrators', () => import('../audit/page.tsx')),
  section('account', 'My account', null, () => import('../account/page.tsx')),
];

export function findSection(path: string): Section | undefined {
  return sections.find((candidate) => candidate.path === path);
}

export function sectionsFor(privileges: readonly Privilege[]): Section[] {
  return sections.filter(
    ({ privilege, orPrivilege }) =>
      privilege === null || privileges.some((held) => held === privilege || held === orPrivilege),
  );
}
