import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

type Player = Views['accounts.players'];

/** Like `in`, but one prepared statement for any number of ids, and planned as a few look-ups rather than a scan. */
export function among(column: string, ids: readonly string[]): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`${sql.ref(column)} = any (array(select jsonb_array_elements_text(${JSON.stringify(ids)}::text::jsonb)))`;
}

export async function readPlayers(
  { views }: Database,
  ids: readonly string[],
): Promise<Map<string, Pick<Player, 'id' | 'name' | 'kind'>>> {
  if (ids.length === 0) return new Map();
  const rows = await views
    .selectFrom('accounts.players')
    .select(['id', 'name', 'kind'])
    .where(among('id', ids))
    .execute();
  return new Map(rows.map((player) => [player.id, player]));
}

/** Who holds the seats of those among these matches that have ended, by match. */
export async function readEndedOccupants(
  { views }: Database,
  matchIds: readonly string[],
): Promise<Map<string, unknown>> {
  const matches = views.selectFrom('matches.matches').select(['id', 'occupants']).where(among('id', matchIds));
  const rows = await matches.where('endedAt', 'is not', null).execute();
  return new Map(rows.map(({ id, occupants }) => [id, occupants]));
}

export async function readPlayerState({ views }: Database, id: string): Promise<Player['state'] | undefined> {
  return (await views.selectFrom('accounts.players').select('state').where('id', '=', id).executeTakeFirst())?.state;
}

/** Those among these players who may sit down to play. */
export async function readActiveIds({ views }: Database, ids: readonly string[]): Promise<string[]> {
  const players = views.selectFrom('accounts.players').select('id').where(among('id', ids));
  return (await players.where('state', '=', 'active').execute()).map(({ id }) => id);
}
