import { checkpointFormats, type Input, type InputOf, type MatchState, openCheckpoint } from '@parlour/engine';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

/** A change in a player that their matches have yet to follow. The SQL calls it an errand. */
export type Job = Views['matches.errands'];

export function readMatch({ views }: Database, id: string): Promise<Views['matches.matches'] | undefined> {
  return views.selectFrom('matches.matches').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The latest checkpoint in a format that can be read. */
export async function readCheckpoint({ views }: Database, matchId: string): Promise<MatchState | undefined> {
  const row = await views
    .selectFrom('matches.checkpoints')
    .select(['format', 'state'])
    .where('matchId', '=', matchId)
    .where('format', 'in', checkpointFormats)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && openCheckpoint(row);
}

export async function readInputs(
  { views }: Database,
  matchId: string,
  afterSeq: number,
  limit: number,
): Promise<Input[]> {
  const log = views.selectFrom('matches.inputs').select('input').where('matchId', '=', matchId).orderBy('seq');
  return (await log.where('seq', '>', afterSeq).limit(limit).execute()).map(({ input }) => input as Input);
}

export async function readLastInput({ views }: Database, matchId: string): Promise<{ seq: number; input: Input }> {
  const log = views.selectFrom('matches.inputs').select(['seq', 'input']).where('matchId', '=', matchId);
  const { seq, input } = await log.orderBy('seq', 'desc').limit(1).executeTakeFirstOrThrow();
  return { seq, input: input as Input };
}

/** How many live matches there are under each set of rules. */
export function countLiveMatches({ views }: Database): Promise<{ rules: string; matches: number }[]> {
  return views
    .selectFrom('matches.matches')
    .select(({ fn }) => ['rules', fn.countAll<number>().as('matches')])
    .where(sql<boolean>`status in ('waiting', 'playing')`)
    .groupBy('rules')
    .orderBy('rules')
    .execute();
}

export async function hasMoved({ views }: Database, matchId: string, seat: number): Promise<boolean> {
  const moves = views
    .selectFrom('matches.inputs')
    .select('seq')
    .where('matchId', '=', matchId)
    .where('seat', '=', seat);
  return (await moves.orderBy('seq').limit(1).executeTakeFirst()) !== undefined;
}

/** Whether the log holds the seat's move with this requestId or, without one, an equal move sent for the same turn. */
export async function holdsMove(
  { views }: Database,
  matchId: string,
  { seat, turn, sentFor = turn, move, requestId }: Omit<InputOf<'move'>, 'type' | 'at'>,
): Promise<boolean> {
  const log = views.selectFrom('matches.inputs').select('seq').where('matchId', '=', matchId);
  // A resent move is recent, so the search goes back from the end, as far as the turn before.
  const turnBefore = log.where('turn', '<', sentFor).orderBy('seq', 'desc').limit(1);
  const found =
    requestId === undefined
      ? log
          .where('seq', '>', sql<number>`coalesce(${turnBefore}, -1)`)
          .where(sql<boolean>`coalesce((input ->> 'sentFor')::integer, turn) = ${sentFor}`)
          .where(sql<boolean>`input -> 'move' = ${JSON.stringify(move ?? null)}::text::jsonb`)
      : log.where(sql<boolean>`input ->> 'requestId' = ${requestId}`);
  return (await found.where('seat', '=', seat).limit(1).executeTakeFirst()) !== undefined;
}

/** The turns of which a player has yet to be reminded, by match. */
export async function readReminders(
  { views }: Database,
  playerId: string,
  matchIds: readonly string[],
): Promise<Map<string, number>> {
  if (matchIds.length === 0) return new Map();
  const reminders = views.selectFrom('matches.nudges').select(['matchId', 'turn']).where('playerId', '=', playerId);
  return new Map(
    (await reminders.where(among('matchId', matchIds)).execute()).map(({ matchId, turn }) => [matchId, turn]),
  );
}

/** The turns in which the notices were raised that a player has yet to see, by match. */
export async function readUnseenNotices({ views }: Database, playerId: string): Promise<Map<string, number>> {
  const notices = views.selectFrom('states.unseenNotices').select(['matchId', 'turn']).where('playerId', '=', playerId);
  return new Map((await notices.execute()).map(({ matchId, turn }) => [matchId, turn]));
}

export function readLiveMatches({ views }: Database, playerId: string): Promise<{ matchId: string; rules: string }[]> {
  const seats = views.selectFrom('matches.seats').select(['matchId', 'rules']).where('playerId', '=', playerId);
  return seats.where('endedAt', 'is', null).execute();
}

/** A player's seats in all matches under one set of rules, the latest first. */
export function readSeatsUnder(
  { views }: Database,
  playerId: string,
  rules: string,
): Promise<{ matchId: string; seat: number }[]> {
  const seats = views.selectFrom('matches.seats').select(['matchId', 'seat']).where('playerId', '=', playerId);
  return seats.where('rules', '=', rules).orderBy('matchId', 'desc').execute();
}

/** The oldest first: everyone's, or those in which one player has a part. */
export function readJobs({ views }: Database, limit: number, playerId?: string): Promise<Job[]> {
  const jobs = views.selectFrom('matches.errands').selectAll().orderBy('id').limit(limit);
  if (playerId === undefined) return jobs.execute();
  return jobs.where((eb) => eb('playerId', '=', playerId).or('heirId', '=', playerId)).execute();
}
