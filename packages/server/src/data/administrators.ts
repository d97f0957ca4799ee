import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

type Credentials = Views['administrators.credentials'];
export type AdministratorIdentity = Omit<Views['administrators.sessions'], 'tokenHash'>;
type NewAdministrator = Procedures['administrators.createFirst']['args'];
type NewSession = Procedures['administrators.openSession']['args'];

export interface AdministratorsData {
  /** False if there is an administrator already. */
  createFirst(administrator: NewAdministrator): Promise<boolean>;
  openSession(session: NewSession): Promise<void>;
  findCredentials(email: string): Promise<Credentials | undefined>;
  findSession(tokenHash: string, now: number): Promise<AdministratorIdentity | undefined>;
}

export function createAdministratorsData(database: Database): AdministratorsData {
  return {
    async createFirst(administrator: NewAdministrator): Promise<boolean> {
      return (await database.call('administrators.createFirst', administrator)) === 'created';
    },

    async openSession(session: NewSession): Promise<void> {
      await database.call('administrators.openSession', session);
    },

    findCredentials(email: string): Promise<Credentials | undefined> {
      return database.views
        .selectFrom('administrators.credentials')
        .select(['administratorId', 'email', 'passwordHash'])
        .where('email', '=', email)
        .executeTakeFirst();
    },

    findSession(tokenHash: string, now: number): Promise<AdministratorIdentity | undefined> {
      return database.views
        .selectFrom('administrators.sessions')
        .select(['administratorId', 'expiresAt', 'email', 'privileges'])
        .where('tokenHash', '=', tokenHash)
        .where('expiresAt', '>', now)
        .executeTakeFirst();
    },
  };
}
