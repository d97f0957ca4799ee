import { type Database, type SelectQueryBuilder, sql } from '../db/database.ts';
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

export function createRatingsData(database: Database): RatingsData {
  const { views } = database;
  const ratings = views.selectFrom('ratings.ratings').selectAll();
  const changes = views.selectFrom('ratings.changes').selectAll();

  function entriesOf({ game, options, week }: Board): SelectQueryBuilder<Views, 'ratings.entries', object> {
    return views
      .selectFrom('ratings.entries')
      .where('week', '=', week)
      .where('game', '=', game)
      .where(sql<boolean>`options = ${JSON.stringify(options)}::text::jsonb`);
  }

  async function count(entries: SelectQueryBuilder<Views, 'ratings.entries', object>): Promise<number> {
    return (await entries.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
  }

  return {
    readRatings: async (game, playerIds) =>
      playerIds.length === 0 ? [] : ratings.where('game', '=', game).where(among('playerId', playerIds)).execute(),
    readRatingsOf: (playerId) => ratings.where('playerId', '=', playerId).orderBy('games', 'desc').execute(),
    readChangesOf: (playerId, game, limit) =>
      changes.where('playerId', '=', playerId).where('game', '=', game).orderBy('games', 'desc').limit(limit).execute(),
    readChangesIn: (matchId) => changes.where('matchId', '=', matchId).execute(),
    readTop: (board, limit) =>
      entriesOf(board).selectAll().orderBy('score', 'desc').orderBy('at').orderBy('playerId').limit(limit).execute(),

    async readPlace(board: Board, playerId: string): ReturnType<RatingsData['readPlace']> {
      const entries = entriesOf(board);
      const entry = await entries.selectAll().where('playerId', '=', playerId).executeTakeFirst();
      if (!entry) return undefined;
      const [higher, earlier] = await Promise.all([
        count(entries.where('score', '>', entry.score)),
        count(
          entries.where('score', '=', entry.score).where(sql<boolean>`(at, player_id) < (${entry.at}, ${playerId})`),
        ),
      ]);
      return { ...entry, rank: 1 + higher + earlier };
    },

    forgetWeeks: (beforeWeek, limit) => database.call('ratings.forgetWeeks', { beforeWeek, limit }),
  };
}
