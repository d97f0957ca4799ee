import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

type Table = Views['lobby.tables'];
export type WaitingTicket = Views['lobby.tickets'];

/** The newest first. */
export function readTables({ views }: Database, status: Table['status'], limit: number): Promise<Table[]> {
  const tables = views.selectFrom('lobby.tables').selectAll().where('status', '=', status);
  return tables.orderBy('id', 'desc').limit(limit).execute();
}

export function countQueues({ views }: Database): Promise<{ game: string; waiting: number }[]> {
  return views
    .selectFrom('lobby.tickets')
    .select(({ fn }) => ['game', fn.count<number>('playerId').distinct().as('waiting')])
    .where('kind', '<>', 'bot_account')
    .where('opponents', '<>', 'bots')
    .groupBy('game')
    .orderBy('game')
    .execute();
}

/** Those who have waited longest first. */
export function readTickets({ views }: Database, games: readonly string[], limit: number): Promise<WaitingTicket[]> {
  const tickets = views.selectFrom('lobby.tickets').selectAll().where(among('game', games));
  return tickets.orderBy('since').orderBy('id').limit(limit).execute();
}

export async function readStates(
  { views }: Database,
  playerIds: readonly string[],
): Promise<Map<string, Views['accounts.players']['state']>> {
  const players = views.selectFrom('accounts.players').select(['id', 'state']).where(among('id', playerIds));
  return new Map((await players.execute()).map(({ id, state }) => [id, state]));
}
