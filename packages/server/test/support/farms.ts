import type { TestGuest, TestServer } from './server.ts';
import { ok } from './tables.ts';

/** Seats these people, and then the bots. `order` sends a move for the turn that the world is in. */
export async function foundFarms([host, ...others]: readonly TestGuest[], bots: string[] = []) {
  const seats = 1 + others.length + bots.length;
  const { id: matchId, code } = await ok(host.call('match.create', { game: 'farms', seats, bots }));
  for (const guest of others) await ok(guest.call('match.join', { code }));
  const look = (guest = host) => ok(guest.call('match.get', { matchId }));
  return {
    matchId,
    look,
    async order(guest: TestGuest, move: object) {
      const { turn } = await look(guest);
      return ok(guest.call('match.move', { matchId, turn, move, requestId: crypto.randomUUID() }));
    },
  };
}

/** The times of a world's ticks, read from its log, so that asking brings none about. */
export async function storedTicks({ database }: Pick<TestServer, 'database'>, matchId: string): Promise<number[]> {
  const rows = await database.query<{ at: string }>(
    `select input ->> 'at' as at from matches.input where match_id = $1 and input ->> 'type' = 'expire' order by seq`,
    [matchId],
  );
  return rows.map(({ at }) => Number(at));
}
