import type { Asked } from '../call.ts';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export type AdministratorIdentity = Views['administrators.sessions'];
export type StoredCredentials = Views['administrators.credentials'];

export function listAdministrators({ views }: Database): Promise<Views['administrators.administrators'][]> {
  return views.selectFrom('administrators.administrators').selectAll().orderBy('email').execute();
}

export function findCredentials({ views }: Database, email: string): Promise<StoredCredentials | undefined> {
  return views.selectFrom('administrators.credentials').selectAll().where('email', '=', email).executeTakeFirst();
}

export function findAdminSession(
  { views }: Database,
  tokenHash: string,
  now: number,
): Promise<AdministratorIdentity | undefined> {
  const sessions = views.selectFrom('administrators.sessions').selectAll().where('expiresAt', '>', now);
  return sessions.where('tokenHash', '=', tokenHash).executeTakeFirst();
}

function isAbout(subject: string): ReturnType<typeof sql<boolean>> {
  const text = sql`${subject}::text`;
  return sql`(
    ${text} in (input ->> 'playerId', input ->> 'matchId', input ->> 'name')
    or input -> 'edits' @> jsonb_build_array(jsonb_build_object('name', ${text}))
    or input ->> 'changeId' in (select change_id::text from constants.edits where name = ${text})
    or input ->> 'playerId' in (select id from moderation.players where name_key = lower(${text}))
  )`;
}

/** The newest first. `after` is the time and the id of an entry, with a dash between them. */
export function listAudit(
  { views }: Database,
  { actor, command, about, failed, from, to, after, limit }: Asked<'audit.list'>,
): Promise<Views['administrators.auditEntries'][]> {
  let query = views.selectFrom('administrators.auditEntries').selectAll();
  if (actor) query = query.where('actor', '=', actor);
  if (command) query = query.where('command', '=', command);
  if (about) query = query.where(isAbout(about));
  // Spelt as in the partial index.
  if (failed) query = query.where(sql<boolean>`outcome is distinct from 'ok'`);
  if (from !== undefined) query = query.where('at', '>=', from);
  if (to !== undefined) query = query.where('at', '<=', to);
  if (after) {
    const [at = 0, id = 0] = after.split('-').map(Number);
    query = query.where(sql<boolean>`(at, id) < (${at}, ${id})`);
  }
  return query.orderBy('at', 'desc').orderBy('id', 'desc').limit(limit).execute();
}
