import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export type Invitation = Views['access.invitations'];

/** Whether the player was let into, or has been in, any of these tables or rooms. */
export async function hasPlace({ views }: Database, playerId: string, placeIds: readonly string[]): Promise<boolean> {
  const places = views.selectFrom('access.places').select('placeId').where('playerId', '=', playerId);
  return (await places.where('placeId', 'in', placeIds).limit(1).executeTakeFirst()) !== undefined;
}

export function findInvitation({ views }: Database, tokenHash: string): Promise<Invitation | undefined> {
  return views.selectFrom('access.invitations').selectAll().where('tokenHash', '=', tokenHash).executeTakeFirst();
}

/** The newest first, since ids sort by time. */
export function listInvitations({ views }: Database): Promise<Invitation[]> {
  return views.selectFrom('access.invitations').selectAll().orderBy('id', 'desc').execute();
}

export async function readDomains({ views }: Database): Promise<Views['access.domainLists']> {
  return (await views.selectFrom('access.domainLists').selectAll().executeTakeFirst()) ?? { domains: [], version: 0 };
}
