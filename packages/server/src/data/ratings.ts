import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './among.ts';

export type StoredRating = Views['ratings.ratings'];
export type Entry = Views['ratings.entries'];
type Change = Views['ratings.changes'];

export interface Board {
  readonly game: string;
  readonly options: unknown;
  /** 0 for all time. */
  readonly week: number;
}

export interface RatingsData {
  readRatings(game: string, playerIds: readonly string[]): Promise<StoredRating[]>;
  readRatingsOf(playerId: string): Promise<StoredRating[]>;
  /** The latest first. */
  readChangesOf(playerId: string, game: string, limit: number): Promise<Change[]>;
  readChangesIn(matchId: string): Promise<Change[]>;
  readTop(board: Board, limit: number): Promise<Entry[]>;
  readPlace(board: Board, playerId: string): Promise<(Entry & { rank: number }) | undefined>;
  forgetWeeks(beforeWeek: number, limit: number): Promise<boolean>;
}

function isOn({ game, options, week }: Board): ReturnType<typeof sql<boolean>> {
  return sql`week = ${week} and game = ${game} and options = ${JSON.stringify(options)}::text::jsonb`;
}

export function createRatingsData(database: Database): RatingsData {
  const { views } = database;
  const ratings = views.selectFrom('ratings.ratings').selectAll();
  const changes = views.selectFrom('ratings.changes').selectAll();
  const entries = views.selectFrom('ratings.entries');

  return {
    readRatings: async (game, playerIds) =>
      playerIds.length === 0 ? [] : ratings.where('game', '=', game).where(among('playerId', playerIds)).execute(),
    readRatingsOf: (playerId) => ratings.where('playerId', '=', playerId).orderBy('games', 'desc').execute(),
    readChangesOf: (playerId, game, limit) =>
      changes.where('playerId', '=', playerId).where('game', '=', game).orderBy('games', 'desc').limit(limit).execute(),
    readChangesIn: (matchId) => changes.where('matchId', '=', matchId).execute(),
    readTop: (board, limit) =>
      entries
        .selectAll()
        .where(isOn(board))
        .orderBy('band', 'desc')
        .orderBy('score', 'desc')
        .orderBy('at')
        .orderBy('playerId')
        .limit(limit)
        .execute(),

    readPlace: (board, playerId) =>
      views
        .selectFrom('ratings.entries as own')
        .selectAll()
        .select(
          sql<number>`1 + (
            select coalesce(sum(entries), 0) from ratings.bands where ${isOn(board)} and band > own.band
          ) + (
            select count(*) from ratings.entries
            where ${isOn(board)} and band = own.band and score >= own.score
              and (score > own.score or (at, player_id) < (own.at, own.player_id))
          )`.as('rank'),
        )
        .where(isOn(board))
        .where('playerId', '=', playerId)
        .executeTakeFirst(),

    forgetWeeks: (beforeWeek, limit) => database.call('ratings.forgetWeeks', { beforeWeek, limit }),
  };
}
