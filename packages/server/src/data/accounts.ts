import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

type Session = Views['accounts.sessions'];
type Profile = Views['accounts.profiles'];
type Device = Pick<Session, 'browser' | 'system' | 'createdAt' | 'lastUsedAt'> & { id: string };
export type Credentials = Views['accounts.credentials'];
export type StoredLink = Views['accounts.links'];
export type NewSession = Procedures['accounts.logIn']['args']['session'];

const identity = [
  'playerId',
  'sessionId',
  'name',
  'kind',
  'state',
  'stateReason',
  'stateUntil',
  'language',
  'revisedAt',
] as const;
export type PlayerIdentity = Pick<Session, (typeof identity)[number]>;

export interface AccountsData {
  call<Name extends keyof Procedures>(name: Name, args: Procedures[Name]['args']): Promise<Procedures[Name]['result']>;
  findSession(tokenHash: string): Promise<(PlayerIdentity & { lastUsedAt: number }) | undefined>;
  listDevices(playerId: string, usedSince: number): Promise<Device[]>;
  findProfile(by: 'id' | 'nameKey', value: string): Promise<Profile | undefined>;
  findCredentials(by: 'playerId' | 'email' | 'unsubscribeKey', value: string): Promise<Credentials | undefined>;
  findLink(tokenHash: string, now: number): Promise<StoredLink | undefined>;
  findPendingEmail(playerId: string, now: number): Promise<string | undefined>;
  listRevised(since: number): Promise<Pick<Profile, 'id' | 'revisedAt'>[]>;
}

export function createAccountsData(database: Database): AccountsData {
  const sessions = database.views.selectFrom('accounts.sessions');
  const profiles = database.views.selectFrom('accounts.profiles');
  const credentials = database.views.selectFrom('accounts.credentials');
  const links = database.views.selectFrom('accounts.links');

  return {
    call: (name, args) => database.call(name, args),

    findSession: (tokenHash) =>
      sessions
        .select([...identity, 'lastUsedAt'])
        .where('tokenHash', '=', tokenHash)
        .executeTakeFirst(),

    listDevices: (playerId, usedSince) =>
      sessions
        .select(['sessionId as id', 'browser', 'system', 'createdAt', 'lastUsedAt'])
        .where('playerId', '=', playerId)
        .where('lastUsedAt', '>=', usedSince)
        .orderBy('lastUsedAt', 'desc')
        .execute(),

    findProfile: (by, value) => profiles.selectAll().where(by, '=', value).executeTakeFirst(),
    findCredentials: (by, value) => credentials.selectAll().where(by, '=', value).executeTakeFirst(),

    findLink: (tokenHash, now) =>
      links.selectAll().where('tokenHash', '=', tokenHash).where('expiresAt', '>', now).executeTakeFirst(),

    async findPendingEmail(playerId: string, now: number): Promise<string | undefined> {
      const live = links.select('email').where('playerId', '=', playerId).where('expiresAt', '>', now);
      return (await live.where('purpose', '<>', 'reset').executeTakeFirst())?.email;
    },

    listRevised: (since) => profiles.select(['id', 'revisedAt']).where('revisedAt', '>=', since).execute(),
  };
}
