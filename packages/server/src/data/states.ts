import { type Database, sql } from '../db/database.ts';
import type { Standing, Views } from '../db/schema/index.ts';

export type PlayerRecord = Views['states.players'];
export type UnseenTurn = Views['states.unseenTurns'];
export type UnseenNotice = Views['states.unseenNotices'];
type PastChange = Omit<Views['states.changes'], 'playerId' | `${string}Standing`> & Record<'from' | 'to', Standing>;

/** Undefined for a player who is unknown or erased. */
export function readRecord({ views }: Database, playerId: string): Promise<PlayerRecord | undefined> {
  return views.selectFrom('states.players').selectAll().where('playerId', '=', playerId).executeTakeFirst();
}

export function readChanges(
  { views }: Database,
  playerId: string,
  limit: number,
  after?: number,
): Promise<PastChange[]> {
  const query = views
    .selectFrom('states.changes')
    .select(['id', 'at', 'cause', 'fromStanding as from', 'toStanding as to', 'reason', 'until', 'administrator'])
    .where('playerId', '=', playerId);
  return (after === undefined ? query : query.where('id', '<', after)).orderBy('id', 'desc').limit(limit).execute();
}

/** Those whose ban or vacation has reached its end. */
export function readEnding({ views }: Database, now: number, limit: number): Promise<PlayerRecord[]> {
  const players = views.selectFrom('states.players').selectAll().where('until', '<=', now);
  return players.where('state', 'in', ['banned', 'vacation']).orderBy('until').limit(limit).execute();
}

/** Active accounts that have long been away, and were either not warned, or warned long enough ago. */
export function readAbsent(
  { views }: Database,
  before: { seen: number; warned: number },
  limit: number,
): Promise<PlayerRecord[]> {
  // With literals, even a prepared plan can tell that the partial index serves.
  return views
    .selectFrom('states.players')
    .selectAll()
    .where('kind', '=', sql.lit('account'))
    .where('state', '=', sql.lit('active'))
    .where('lastSeenAt', '<=', before.seen)
    .where((where) => where.or([where('warnedAt', 'is', null), where('warnedAt', '<=', before.warned)]))
    .orderBy('lastSeenAt')
    .limit(limit)
    .execute();
}

export function readUnseenTurns({ views }: Database, before: number, limit: number): Promise<UnseenTurn[]> {
  const turns = views.selectFrom('states.unseenTurns').selectAll().where('since', '<=', before);
  return turns.orderBy('since').limit(limit).execute();
}

export function readDueNotices({ views }: Database, before: number, limit: number): Promise<UnseenNotice[]> {
  const notices = views.selectFrom('states.unseenNotices').selectAll().where('since', '<=', before);
  return notices.orderBy('since').limit(limit).execute();
}
