import type { Call } from '../call.ts';
import type { Database } from '../db/database.ts';
import type { Procedures, Views } from '../db/schema/index.ts';

type Session = Views['accounts.sessions'];
type Profile = Views['accounts.profiles'];
export type Account = Views['accounts.credentials'];
export type StoredLink = Views['accounts.links'];
export type Flow = Procedures['accounts.storeFlow']['args']['flow'];
export type Person = NonNullable<Flow['person']>;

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
  'ownerId',
] as const;

export type PlayerIdentity = Pick<Session, (typeof identity)[number]>;
export type PlayerCall = Call<PlayerIdentity>;

export function findSession(
  { views }: Database,
  tokenHash: string,
): Promise<(PlayerIdentity & { lastUsedAt: number }) | undefined> {
  const sessions = views.selectFrom('accounts.sessions').select([...identity, 'lastUsedAt']);
  return sessions.where('tokenHash', '=', tokenHash).executeTakeFirst();
}

export function listDevices(
  { views }: Database,
  playerId: string,
  usedSince: number,
): Promise<(Pick<Session, 'browser' | 'system' | 'createdAt' | 'lastUsedAt'> & { id: string })[]> {
  return views
    .selectFrom('accounts.sessions')
    .select(['sessionId as id', 'browser', 'system', 'createdAt', 'lastUsedAt'])
    .where('playerId', '=', playerId)
    .where('lastUsedAt', '>=', usedSince)
    .orderBy('lastUsedAt', 'desc')
    .execute();
}

export function findProfile({ views }: Database, by: 'id' | 'nameKey', value: string): Promise<Profile | undefined> {
  return views.selectFrom('accounts.profiles').selectAll().where(by, '=', value).executeTakeFirst();
}

export function listRevised({ views }: Database, since: number): Promise<Pick<Profile, 'id' | 'revisedAt'>[]> {
  return views.selectFrom('accounts.profiles').select(['id', 'revisedAt']).where('revisedAt', '>=', since).execute();
}

export function findAccount(
  { views }: Database,
  by: 'playerId' | 'email' | 'unsubscribeKey',
  value: string,
): Promise<Account | undefined> {
  return views.selectFrom('accounts.credentials').selectAll().where(by, '=', value).executeTakeFirst();
}

export function findAccountOf({ views }: Database, { issuer, subject }: Person): Promise<Account | undefined> {
  return views
    .selectFrom('accounts.identities as identity')
    .innerJoin('accounts.credentials as account', 'account.playerId', 'identity.playerId')
    .selectAll('account')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** Undefined for a guest's session. */
export function findProofs({ views }: Database, sessionId: string): Promise<Views['accounts.proofs'] | undefined> {
  return views.selectFrom('accounts.proofs').selectAll().where('sessionId', '=', sessionId).executeTakeFirst();
}

export function findLink({ views }: Database, tokenHash: string, now: number): Promise<StoredLink | undefined> {
  const links = views.selectFrom('accounts.links').selectAll().where('expiresAt', '>', now);
  return links.where('tokenHash', '=', tokenHash).executeTakeFirst();
}

export function findPendingAddress(
  { views }: Database,
  playerId: string,
  now: number,
): Promise<Views['accounts.pendingAddresses'] | undefined> {
  const addresses = views.selectFrom('accounts.pendingAddresses').selectAll().where('expiresAt', '>', now);
  return addresses.where('playerId', '=', playerId).executeTakeFirst();
}

/** The latest, if several guests have given this address. */
export function findPendingRegistration(
  { views }: Database,
  email: string,
  now: number,
): Promise<Views['accounts.pendingRegistrations'] | undefined> {
  const registrations = views.selectFrom('accounts.pendingRegistrations').selectAll().where('expiresAt', '>', now);
  return registrations.where('email', '=', email).orderBy('expiresAt', 'desc').limit(1).executeTakeFirst();
}
