import { isDeepStrictEqual } from 'node:util';
import type { Occupant } from '@parlour/engine';
import { readPlayers } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import { type LiveMatch, playersIn } from './match.ts';

/**
 * Seats an ended match as its row says. A guest's seat passes to the account that they log in to, while the log,
 * which never changes, goes on naming the guest. False if no seat has passed.
 */
export async function reseat(database: Database, live: LiveMatch, stored: unknown): Promise<boolean> {
  const occupants = live.state.occupants.map((logged, seat) => (stored as (Occupant | null)[])[seat] ?? logged);
  if (isDeepStrictEqual(occupants, live.state.occupants)) return false;
  for (const [id, player] of await readPlayers(database, playersIn(occupants))) live.players.set(id, player);
  live.state = { ...live.state, occupants };
  return true;
}
