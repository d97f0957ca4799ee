import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { Match, Presence } from '@parlour/protocol';
import type { SessionClient } from '@parlour/protocol/client';

export interface Table {
  readonly match?: Match;
  readonly presence?: Presence;
  /** Why someone who came to play is watching instead. */
  readonly turnedAway?: 'full' | 'over';
  /** It has been deleted for its age, or the server was restored from an older backup. */
  readonly gone?: boolean;
}

/** The latest word on each watched match. It outlives a page, because a match's first events come before its page. */
export interface Tables {
  get(matchId: string): Store<Table>;
  /** Takes a seat, or watches when there is none that this player may take. */
  join(code: string): Promise<Match>;
  leave(matchId: string): void;
}

/** On a private server, a guest who is refused a table or a room has its code let them in, and asks again. */
export function entering<Answer>(ask: () => Promise<Answer>, enter: () => Promise<unknown>): Promise<Answer> {
  return ask().catch((error: unknown) => (hasCode(error, 'forbidden') ? enter().then(ask) : Promise.reject(error)));
}

export function createTables(client: SessionClient<'player'>): Tables {
  const tables = new Map<string, Store<Table>>();

  function get(matchId: string): Store<Table> {
    const table = tables.get(matchId) ?? new Store<Table>({});
    tables.set(matchId, table);
    return table;
  }

  function update(matchId: string, change: Table): void {
    const table = get(matchId);
    table.set({ ...table.value, ...change });
  }

  async function join(code: string): Promise<Match> {
    try {
      return await entering(
        () => client.call('match.join', { code }),
        () => client.call('guest.enter', { code }),
      );
    } catch (error) {
      if (!hasCode(error, 'match_full', 'match_over', 'not_registered')) throw error;
      const match = await client.call('match.watch', { code });
      if (!hasCode(error, 'not_registered'))
        update(match.id, { turnedAway: match.status === 'playing' ? 'full' : 'over' });
      return match;
    }
  }

  function leave(matchId: string): void {
    tables.delete(matchId);
    // A socket that cannot be told has closed, which ends the watch just as well.
    client.call('match.unwatch', { matchId }).catch(() => undefined);
  }

  client.on('match', (match) => update(match.id, { match }));
  client.on('matchGone', ({ matchId }) => update(matchId, { gone: true }));
  client.on('presence', (presence) => update(presence.matchId, { presence }));
  return { get, join, leave };
}
