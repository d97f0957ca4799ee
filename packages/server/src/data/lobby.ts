import type { Database } from '../db/database.ts';
import type { NewMatch, Ticket, Views } from '../db/schema/index.ts';

export type { Ticket };
export type WaitingTicket = Views['lobby.tickets'];
type Table = Views['lobby.tables'];

export interface LobbyData {
  /** The newest first. */
  readTables(status: Table['status'], limit: number): Promise<Table[]>;
  countQueues(): Promise<{ game: string; waiting: number }[]>;
  /** Those who have waited longest first. */
  readTickets(limit: number): Promise<WaitingTicket[]>;
  syncTickets(nodeId: string, tickets: readonly Ticket[]): Promise<Record<string, string>>;
  pair(firstId: string, secondId: string, match: NewMatch): Promise<boolean>;
  cleanUp(): Promise<null>;
}

export function createLobbyData(database: Database): LobbyData {
  const { views } = database;
  return {
    readTables: (status, limit) =>
      views
        .selectFrom('lobby.tables')
        .selectAll()
        .where('status', '=', status)
        .orderBy('id', 'desc')
        .limit(limit)
        .execute(),
    countQueues: () =>
      views
        .selectFrom('lobby.tickets')
        .select(({ fn }) => ['game', fn.count<number>('playerId').distinct().as('waiting')])
        .groupBy('game')
        .orderBy('game')
        .execute(),
    readTickets: (limit) =>
      views.selectFrom('lobby.tickets').selectAll().orderBy('since').orderBy('id').limit(limit).execute(),
    syncTickets: (nodeId, tickets) => database.call('lobby.syncTickets', { nodeId, tickets }),
    pair: (firstId, secondId, match) => database.call('lobby.pair', { firstId, secondId, match }),
    cleanUp: () => database.call('lobby.cleanUp', {}),
  };
}
