import { useRetries } from '@parlour/client-kit/retries.ts';
import type { Commands, Output } from '@parlour/protocol';
import { useEffect, useState } from 'preact/hooks';
import type { PlayerClient } from '../session/session.ts';

type Page = Output<Commands['player']['match.list']>;
export type MatchSummary = Page['matches'][number];

interface Matches {
  /** Null until the first answer. */
  readonly matches: readonly MatchSummary[] | null;
  readonly error: unknown;
  readonly hasMore: boolean;
  readonly hasEarlier: boolean;
  showMore(): void;
  showEarlier(): void;
  refresh(): void;
}

/** One page of my matches. It is read again when one changes, the tab is shown or the connection returns, and stays up meanwhile. */
export function useMatches(client: PlayerClient, status: 'live' | 'ended', limit: number): Matches {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const [shown, setShown] = useState<{ page: Page; cursors: readonly string[] } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const refresh = (): void => setWanted((cursors) => [...cursors]);
  useRetries(error, refresh);

  useEffect(() => {
    let current = true;
    setError(null);
    client.call('match.list', { status, limit, after: wanted.at(-1) }).then(
      (page) => current && setShown({ page, cursors: wanted }),
      (failure: unknown) => current && setError(failure),
    );
    return () => {
      current = false;
    };
  }, [client, status, limit, wanted]);

  useEffect(() => {
    const refreshIfShown = (): void => void (document.hidden || refresh());
    document.addEventListener('visibilitychange', refreshIfShown);
    const stopListening = client.on('status', (line) => line === 'open' && refresh());
    const stopFollowing = client.on('myMatches', refresh);
    return () => {
      stopFollowing();
      document.removeEventListener('visibilitychange', refreshIfShown);
      stopListening();
    };
  }, [client]);

  const cursors = shown?.cursors ?? [];
  const next = shown?.page.next ?? null;
  return {
    matches: shown?.page.matches ?? null,
    error,
    hasMore: next !== null,
    hasEarlier: cursors.length > 0,
    showMore: () => next !== null && setWanted([...cursors, next]),
    showEarlier: () => setWanted(cursors.slice(0, -1)),
    refresh,
  };
}
