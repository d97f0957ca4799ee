import { checkpointFormats, type MatchState, openCheckpoint } from '@parlour/engine';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

const rowColumns = ['id', 'game', 'status', 'occupants', 'result', 'createdAt', 'endedAt'] as const;

export type HeldSeat = Views['matches.seats'];
type MatchRow = Pick<Views['matches.matches'], (typeof rowColumns)[number]>;

interface MatchFilter {
  readonly matchId?: string;
  readonly playerId?: string;
  readonly game?: string;
  readonly status?: MatchRow['status'];
  readonly after?: string;
}

/** The newest first, since ids sort by time. */
export function searchMatches({ views }: Database, filter: MatchFilter, limit: number): Promise<MatchRow[]> {
  const { matchId, playerId, game, status, after } = filter;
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
}

/** The player's turn first, then by deadline. */
export function readLiveSeats({ views }: Database, playerId: string, limit: number, offset = 0): Promise<HeldSeat[]> {
  const seats = views.selectFrom('matches.seats').selectAll().where('playerId', '=', playerId);
  const live = seats.where('endedAt', 'is', null).orderBy('awaited', 'desc').orderBy('deadline').orderBy('matchId');
  return live.offset(offset).limit(limit).execute();
}

/** The latest first. */
export function readEndedSeats(
  { views }: Database,
  playerId: string,
  limit: number,
  before?: { endedAt: number; matchId: string },
): Promise<HeldSeat[]> {
  const isEarlier = before
    ? sql<boolean>`(ended_at, match_id) < (${before.endedAt}, ${before.matchId})`
    : sql<boolean>`ended_at is not null`;
  const seats = views.selectFrom('matches.seats').selectAll().where('playerId', '=', playerId).where(isEarlier);
  return seats.orderBy('endedAt', 'desc').orderBy('matchId', 'desc').limit(limit).execute();
}

export function readBests(
  { views }: Database,
  playerId: string,
  game: string,
): Promise<Pick<Views['matches.scores'], 'options' | 'score' | 'matchId' | 'endedAt'>[]> {
  return views
    .selectFrom('matches.scores')
    .distinctOn('options')
    .select(['options', 'score', 'matchId', 'endedAt'])
    .where('playerId', '=', playerId)
    .where('game', '=', game)
    .orderBy('options')
    .orderBy('score', 'desc')
    .execute();
}

/** The latest checkpoint from before a turn began. The search goes back from `latestSeq`. */
export async function readCheckpointBefore(
  { views }: Database,
  matchId: string,
  turn: number,
  latestSeq: number,
): Promise<MatchState | undefined> {
  const row = await views
    .selectFrom('matches.checkpoints')
    .select(['format', 'state'])
    .where('matchId', '=', matchId)
    .where('seq', '<=', latestSeq)
    .where('format', 'in', checkpointFormats)
    .where(sql<boolean>`(state ->> 'turn')::integer < ${turn}`)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && openCheckpoint(row);
}
