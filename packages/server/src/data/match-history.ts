import { type Database, sql } from '../db/database.ts';
import type { MatchesViews } from '../db/schema/matches.ts';

export type HeldSeat = MatchesViews['matches.seats'];
type Best = Pick<MatchesViews['matches.scores'], 'options' | 'score' | 'matchId' | 'endedAt'>;

export interface HistoryData {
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
