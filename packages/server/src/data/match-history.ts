import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export type HeldSeat = Views['matches.seats'];
type Best = Pick<Views['matches.scores'], 'options' | 'score' | 'matchId' | 'endedAt'>;

export type MatchRow = Pick<Views['matches.matches'], (typeof rowColumns)[number]>;

export interface MatchFilter {
  readonly matchId?: string | undefined;
  readonly playerId?: string | undefined;
  readonly game?: string | undefined;
  readonly status?: MatchRow['status'] | undefined;
  readonly after?: string | undefined;
}

const rowColumns = ['id', 'game', 'status', 'occupants', 'result', 'createdAt', 'endedAt'] as const;

export interface HistoryData {
  /** The newest first, since ids sort by time. */
  search(filter: MatchFilter, limit: number): Promise<MatchRow[]>;
  /** The player's turn first, then by deadline. */
  readLiveSeats(playerId: string, offset: number, limit: number): Promise<HeldSeat[]>;
  /** The latest first. */
  readEndedSeats(
    playerId: string,
    before: { endedAt: number; matchId: string } | null,
    limit: number,
  ): Promise<HeldSeat[]>;
  readBests(playerId: string, game: string): Promise<Best[]>;
}

export function createHistoryData({ views }: Database): HistoryData {
  const seats = views.selectFrom('matches.seats').selectAll();
  return {
    search({ matchId, playerId, game, status, after }: MatchFilter, limit: number): Promise<MatchRow[]> {
      let query = views.selectFrom('matches.matches').select(rowColumns);
      if (matchId !== undefined) query = query.where('id', '=', matchId);
      if (game !== undefined) query = query.where('game', '=', game);
      // A literal, so that a prepared plan can use the index of those that are not finished.
      if (status !== undefined) query = query.where('status', '=', sql.lit(status));
      if (playerId === undefined) {
        if (after !== undefined) query = query.where('id', '<', after);
        return query.orderBy('id', 'desc').limit(limit).execute();
      }

      // The player's ids are sorted first, and matches are then read one by one until the page is full.
      let held = views.selectFrom('matches.holdings').select('matchId').where('playerId', '=', playerId);
      if (after !== undefined) held = held.where('matchId', '<', after);
      return views
        .selectFrom(held.orderBy('matchId', 'desc').as('held'))
        .crossJoinLateral(query.where('id', '=', sql.ref<string>('held.matchId')).limit(1).as('found'))
        .selectAll('found')
        .orderBy('held.matchId', 'desc')
        .limit(limit)
        .execute();
    },

    readLiveSeats: (playerId, offset, limit) =>
      seats
        .where('playerId', '=', playerId)
        .where('endedAt', 'is', null)
        .orderBy('awaited', 'desc')
        .orderBy('deadline')
        .orderBy('matchId')
        .offset(offset)
        .limit(limit)
        .execute(),

    readEndedSeats: (playerId, before, limit) =>
      seats
        .where('playerId', '=', playerId)
        .where(
          before
            ? sql<boolean>`(ended_at, match_id) < (${before.endedAt}, ${before.matchId})`
            : sql<boolean>`ended_at is not null`,
        )
        .orderBy('endedAt', 'desc')
        .orderBy('matchId', 'desc')
        .limit(limit)
        .execute(),

    readBests: (playerId, game) =>
      views
        .selectFrom('matches.scores')
        .distinctOn('options')
        .select(['options', 'score', 'matchId', 'endedAt'])
        .where('playerId', '=', playerId)
        .where('game', '=', game)
        .orderBy('options')
        .orderBy('score', 'desc')
        .execute(),
  };
}
