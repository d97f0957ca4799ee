import { checkpointFormat, type Input, type MatchState } from '@parlour/engine';
import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

/** A change in a player that their matches have yet to follow. The SQL calls it an errand. */
export type Job = Views['matches.errands'];

export function readMatch({ views }: Database, id: string): Promise<Views['matches.matches'] | undefined> {
  return views.selectFrom('matches.matches').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The latest checkpoint in today's format. */
export async function readCheckpoint({ views }: Database, matchId: string): Promise<MatchState | undefined> {
  const row = await views
    .selectFrom('matches.checkpoints')
    .select('state')
    .where('matchId', '=', matchId)
    .where('format', '=', checkpointFormat)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.state as MatchState | undefined;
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

/** A seat's move in a given turn, or else its first. */
export async function readMove(
  { views }: Database,
  matchId: string,
  seat: number,
  turn?: number,
): Promise<Input | undefined> {
  let moves = views
    .selectFrom('matches.inputs')
    .select('input')
    .where('matchId', '=', matchId)
    .where('seat', '=', seat);
  // Each turn takes at least one input, so the search can start there.
  if (turn !== undefined) moves = moves.where('seq', '>', turn).where('turn', '=', turn);
  return (await moves.orderBy('seq').limit(1).executeTakeFirst())?.input as Input | undefined;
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

export async function readLiveMatchIds({ views }: Database, playerId: string): Promise<string[]> {
  const seats = views.selectFrom('matches.holdings').select('matchId').where('playerId', '=', playerId);
  return (await seats.where('endedAt', 'is', null).execute()).map(({ matchId }) => matchId);
}

/** The oldest first: everyone's, or those in which one player has a part. */
export function readJobs({ views }: Database, limit: number, playerId?: string): Promise<Job[]> {
  const jobs = views.selectFrom('matches.errands').selectAll().orderBy('id').limit(limit);
  if (playerId === undefined) return jobs.execute();
  return jobs.where((eb) => eb('playerId', '=', playerId).or('heirId', '=', playerId)).execute();
}
