import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

export type Account = Views['accounts.players'];
export type PlayerIdentity = Omit<Views['accounts.sessions'], 'tokenHash'>;
type NewGuest = Procedures['accounts.startGuest']['args'];

export interface AccountsData {
  startGuest(guest: NewGuest): Promise<void>;
  findSession(tokenHash: string): Promise<PlayerIdentity | null>;
  findPlayer(id: string): Promise<Account | null>;
}

export function createAccountsData(database: Database): AccountsData {
  return {
    async startGuest(guest: NewGuest): Promise<void> {
      await database.call('accounts.startGuest', guest);
    },

    async findSession(tokenHash: string): Promise<PlayerIdentity | null> {
      const session = await database.views
        .selectFrom('accounts.sessions')
        .select(['playerId', 'sessionId', 'name', 'kind', 'state', 'language'])
        .where('tokenHash', '=', tokenHash)
        .executeTakeFirst();
      return session ?? null;
    },

    async findPlayer(id: string): Promise<Account | null> {
      const player = await database.views
        .selectFrom('accounts.players')
        .select(['id', 'name', 'kind', 'state', 'language'])
        .where('id', '=', id)
        .executeTakeFirst();
      return player ?? null;
    },
  };
}
