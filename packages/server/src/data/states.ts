import { type Database, sql } from '../db/database.ts';
import type { Procedures, Standing, Views } from '../db/schema/index.ts';

export type { Standing };
export type PlayerRecord = Views['states.players'];
export type UnseenTurn = Views['states.unseenTurns'];
export type Change = Procedures['states.change']['args'];

type PastChange = Omit<Views['states.changes'], 'playerId' | 'fromStanding' | 'toStanding'> &
  Pick<Change, 'from' | 'to'>;

export interface StatesData {
  /** Undefined for a player who is unknown or erased. */
  read(playerId: string): Promise<PlayerRecord | undefined>;
  /** False if the player has changed since they were read. */
  change(change: Change): Promise<boolean>;
  readHistory(playerId: string, after: number | undefined, limit: number): Promise<PastChange[]>;
  /** Those whose ban or vacation has reached its end. */
  readEnding(now: number, limit: number): Promise<PlayerRecord[]>;
  /** Active accounts that have long been away, and were either not warned, or warned long enough ago. */
  readAbsent(before: { seen: number; warned: number }, limit: number): Promise<PlayerRecord[]>;
  warn(playerId: string, draft: object, now: number): Promise<null>;
  readUnseenTurns(before: number, limit: number): Promise<UnseenTurn[]>;
  settleTurn(turn: UnseenTurn, draft: object | undefined): Promise<null>;
}

export function createStatesData(database: Database): StatesData {
  const { views } = database;
  const players = views.selectFrom('states.players').selectAll();
  return {
    read: (playerId) => players.where('playerId', '=', playerId).executeTakeFirst(),
    change: (change) => database.call('states.change', change),

    readHistory(playerId: string, after: number | undefined, limit: number): Promise<PastChange[]> {
      const query = views
        .selectFrom('states.changes')
        .select(['id', 'at', 'cause', 'fromStanding as from', 'toStanding as to', 'reason', 'until', 'administrator'])
        .where('playerId', '=', playerId)
        .orderBy('id', 'desc')
        .limit(limit);
      return (after === undefined ? query : query.where('id', '<', after)).execute();
    },

    readEnding: (now, limit) =>
      players
        .where('until', '<=', now)
        .where('state', 'in', ['banned', 'vacation'])
        .orderBy('until')
        .limit(limit)
        .execute(),

    // With literals, even a prepared plan can tell that the partial index serves.
    readAbsent: ({ seen, warned }, limit) =>
      players
        .where('kind', '=', sql.lit('account'))
        .where('state', '=', sql.lit('active'))
        .where('lastSeenAt', '<=', seen)
        .where((where) => where.or([where('warnedAt', 'is', null), where('warnedAt', '<=', warned)]))
        .orderBy('lastSeenAt')
        .limit(limit)
        .execute(),

    warn: (playerId, draft, now) => database.call('states.warn', { playerId, draft, now }),

    readUnseenTurns: (before, limit) =>
      views
        .selectFrom('states.unseenTurns')
        .selectAll()
        .where('since', '<=', before)
        .orderBy('since')
        .limit(limit)
        .execute(),

    settleTurn: ({ matchId, playerId, turn }, draft) =>
      database.call('states.settleTurn', { matchId, playerId, turn, draft }),
  };
}
