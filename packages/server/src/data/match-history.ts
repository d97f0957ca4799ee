import { type Database, sql } from '../db/database.ts';
import type { MatchesViews } from '../db/schema/matches.ts';

export type HeldSeat = MatchesViews['matches.seats'];
type Best = Pick<MatchesViews['matches.scores'], 'options' | 'score' | 'matchId' | 'endedAt'>;

export type MatchRow = Pick<MatchesViews['matches.matches'], (typeof rowColumns)[number]>;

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
      let query = views.selectFrom('matches.matches').select(rowColumns).orderBy('id', 'desc').limit(limit);
      if (matchId !== undefined) query = query.where('id', '=', matchId);
      if (game !== undefined) query = query.where('game', '=', game);
      if (status !== undefined) query = query.where('status', '=', status);
      // Says again what the status implies, to let the index of live matches serve.
      if (status === 'waiting' || status === 'playing') query = query.where('endedAt', 'is', null);
      if (after !== undefined) query = query.where('id', '<', after);
      if (playerId !== undefined) {
        query = query.where(
          'id',
          'in',
          views.selectFrom('matches.seats').select('matchId').where('playerId', '=', playerId),
        );
      }
      return query.execute();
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
