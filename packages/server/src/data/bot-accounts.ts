import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

const columns = ['id', 'name', 'state', 'createdAt', 'tokenMadeAt'] as const;

type Bot = Pick<Views['accounts.bots'], (typeof columns)[number]>;

/** The oldest first. */
export function readBots({ views }: Database, ownerId: string): Promise<Bot[]> {
  const bots = views.selectFrom('accounts.bots').select(columns).where('ownerId', '=', ownerId);
  return bots.where('erasedAt', 'is', null).orderBy('id').execute();
}

/** An account's bots, with those that have been erased since that time. */
export async function readBotIds({ views }: Database, ownerId: string, erasedSince: number): Promise<string[]> {
  const bots = views.selectFrom('accounts.bots').select('id').where('ownerId', '=', ownerId);
  const recent = bots.where((where) => where.or([where('erasedAt', 'is', null), where('erasedAt', '>=', erasedSince)]));
  return (await recent.execute()).map(({ id }) => id);
}

/** Undefined for a player who is no bot account. */
export async function readOwnerId({ views }: Database, botId: string): Promise<string | undefined> {
  return (await views.selectFrom('accounts.bots').select('ownerId').where('id', '=', botId).executeTakeFirst())
    ?.ownerId;
}
