import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

export type Outcome = Omit<Views['retention.outcomes'], 'playerId'>;

/** How a player fared in the matches that have been deleted. */
export function readOutcomes({ views }: Database, playerId: string): Promise<Outcome[]> {
  return views.selectFrom('retention.outcomes').selectAll().where('playerId', '=', playerId).execute();
}

/** Those among these matches, or rooms, that the database still has. */
export async function readStoredIds(
  { views }: Database,
  view: 'matches.matches' | 'rooms.rooms',
  ids: readonly string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await views.selectFrom(view).select('id').where(among('id', ids)).execute();
  return new Set(rows.map(({ id }) => id));
}
