import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

export type StoredRating = Views['ratings.ratings'];
export type Entry = Views['ratings.entries'];
type Change = Views['ratings.changes'];

export interface Board {
  readonly game: string;
  readonly options: unknown;
  /** 0 for all time. */
  readonly week: number;
}

export async function readRatings({ views }: Database, game: string, ids: readonly string[]): Promise<StoredRating[]> {
  if (ids.length === 0) return [];
  return views
    .selectFrom('ratings.ratings')
    .selectAll()
    .where('game', '=', game)
    .where(among('playerId', ids))
    .execute();
}

export function readRatingsOf({ views }: Database, playerId: string): Promise<StoredRating[]> {
  const ratings = views.selectFrom('ratings.ratings').selectAll().where('playerId', '=', playerId);
  return ratings.orderBy('games', 'desc').execute();
}

/** The latest first. */
export function readChangesOf({ views }: Database, playerId: string, game: string, limit: number): Promise<Change[]> {
  const changes = views.selectFrom('ratings.changes').selectAll().where('playerId', '=', playerId);
  return changes.where('game', '=', game).orderBy('games', 'desc').limit(limit).execute();
}

export function readChangesIn({ views }: Database, matchId: string): Promise<Change[]> {
  return views.selectFrom('ratings.changes').selectAll().where('matchId', '=', matchId).execute();
}

function isOn({ game, options, week }: Board): ReturnType<typeof sql<boolean>> {
  return sql`week = ${week} and game = ${game} and options = ${JSON.stringify(options)}::text::jsonb`;
}

export function readTop({ views }: Database, board: Board, limit: number): Promise<Entry[]> {
  const entries = views.selectFrom('ratings.entries').selectAll().where(isOn(board)).limit(limit);
  return entries.orderBy('band', 'desc').orderBy('score', 'desc').orderBy('at').orderBy('playerId').execute();
}

export function readPlace(
  { views }: Database,
  board: Board,
  playerId: string,
): Promise<(Entry & { rank: number }) | undefined> {
  const rank = sql<number>`1 + (
    select coalesce(sum(entries), 0) from ratings.bands where ${isOn(board)} and band > own.band
  ) + (
    select count(*) from ratings.entries
    where ${isOn(board)} and band = own.band and score >= own.score
      and (score > own.score or (at, player_id) < (own.at, own.player_id))
  )`;
  const entries = views.selectFrom('ratings.entries as own').selectAll().select(rank.as('rank'));
  return entries.where(isOn(board)).where('playerId', '=', playerId).executeTakeFirst();
}
