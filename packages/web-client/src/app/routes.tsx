import type { VNode } from 'preact';
import { HomePage } from '../home/home-page.tsx';
import { parseCode } from '../join/code.ts';
import { JoinPage } from '../join/join-page.tsx';
import { lazy } from './lazy.tsx';

const TablePage = lazy(async () => (await import('../table/table-page.tsx')).TablePage);

interface Route {
  readonly pattern: RegExp;
  /** Takes the pattern's groups. Null passes the path on to the next route. */
  page(...groups: string[]): VNode | null;
}

/** The first route that fits wins. A fixed path needs a vowel in it, or it could hide a table's code. */
const routes: readonly Route[] = [
  { pattern: /^$/, page: () => <HomePage /> },
  { pattern: /^m\/([\w-]{1,64})$/, page: (matchId) => <TablePage matchId={matchId} /> },
  {
    pattern: /^([a-z-]+)$/i,
    page: (typed) => {
      const code = parseCode(typed);
      return code === null ? null : <JoinPage code={code} />;
    },
  },
];

export function findPage(path: string): VNode | null {
  for (const route of routes) {
    const groups = route.pattern.exec(path)?.slice(1);
    const page = groups && route.page(...groups);
    if (page) return page;
  }
  return null;
}
