import { type Database, sql } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

export type AdministratorIdentity = Views['administrators.sessions'];
export type StoredAdministrator = Views['administrators.administrators'];
export type StoredCredentials = Views['administrators.credentials'];
export type StoredAuditEntry = Views['administrators.auditEntries'];
export type NewAdministrator = Procedures['administrators.add']['args']['administrator'];

export interface AuditQuery {
  readonly actor?: string;
  readonly command?: string;
  readonly failed?: boolean;
  readonly from?: number;
  readonly to?: number;
  readonly after?: { readonly at: number; readonly id: number };
  readonly limit: number;
}

type Verb<Key = keyof Procedures> = Key extends `administrators.${infer Name}` ? Name : never;
type Calls = {
  readonly [Name in Verb]: (
    args: Procedures[`administrators.${Name}`]['args'],
  ) => Promise<Procedures[`administrators.${Name}`]['result']>;
};

export interface AdministratorsData extends Calls {
  list(): Promise<StoredAdministrator[]>;
  findCredentials(email: string): Promise<StoredCredentials | undefined>;
  findSession(tokenHash: string, now: number): Promise<AdministratorIdentity | undefined>;
  /** Newest first. */
  listAudit(query: AuditQuery): Promise<StoredAuditEntry[]>;
}

export function createAdministratorsData(database: Database): AdministratorsData {
  const { views } = database;
  return {
    createFirst: (args) => database.call('administrators.createFirst', args),
    add: (args) => database.call('administrators.add', args),
    setPrivileges: (args) => database.call('administrators.setPrivileges', args),
    remove: (args) => database.call('administrators.remove', args),
    setPassword: (args) => database.call('administrators.setPassword', args),
    openSession: (args) => database.call('administrators.openSession', args),
    closeSession: (args) => database.call('administrators.closeSession', args),
    offerSetUp: (args) => database.call('administrators.offerSetUp', args),
    clearExpired: (args) => database.call('administrators.clearExpired', args),
    beginAuditEntry: (args) => database.call('administrators.beginAuditEntry', args),
    endAuditEntry: (args) => database.call('administrators.endAuditEntry', args),
    pruneAudit: (args) => database.call('administrators.pruneAudit', args),

    list: () => views.selectFrom('administrators.administrators').selectAll().orderBy('email').execute(),

    findCredentials: (email) =>
      views.selectFrom('administrators.credentials').selectAll().where('email', '=', email).executeTakeFirst(),

    findSession: (tokenHash, now) =>
      views
        .selectFrom('administrators.sessions')
        .selectAll()
        .where('tokenHash', '=', tokenHash)
        .where('expiresAt', '>', now)
        .executeTakeFirst(),

    listAudit({ actor, command, failed, from, to, after, limit }: AuditQuery): Promise<StoredAuditEntry[]> {
      let query = views.selectFrom('administrators.auditEntries').selectAll();
      if (actor) query = query.where('actor', '=', actor);
      if (command) query = query.where('command', '=', command);
      // Spelt as in the partial index.
      if (failed) query = query.where(sql<boolean>`outcome is distinct from 'ok'`);
      if (from !== undefined) query = query.where('at', '>=', from);
      if (to !== undefined) query = query.where('at', '<=', to);
      if (after) query = query.where(sql<boolean>`(at, id) < (${after.at}, ${after.id})`);
      return query.orderBy('at', 'desc').orderBy('id', 'desc').limit(limit).execute();
    },
  };
}
