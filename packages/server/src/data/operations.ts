import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export function readNodes({ views }: Database): Promise<Views['operations.nodes'][]> {
  return views.selectFrom('operations.nodes').selectAll().orderBy('startedAt').execute();
}

export function readLatestStoppages(
  { views }: Database,
  limit: number,
): Promise<Pick<Views['operations.stoppages'], 'cause' | 'startedAt' | 'endedAt'>[]> {
  const stoppages = views.selectFrom('operations.stoppages').select(['cause', 'startedAt', 'endedAt']);
  return stoppages.orderBy('id', 'desc').limit(limit).execute();
}

export function readVersions({ views }: Database): Promise<Views['operations.versions']> {
  return views.selectFrom('operations.versions').selectAll().executeTakeFirstOrThrow();
}

export function readTask({ views }: Database, name: string): Promise<Views['ticker.tasks'] | undefined> {
  return views.selectFrom('ticker.tasks').selectAll().where('name', '=', name).executeTakeFirst();
}

/** When the longest-serving administrator was added. */
export async function readFirstAdministratorTime({ views }: Database): Promise<number | undefined> {
  const oldest = views.selectFrom('administrators.administrators').select('createdAt').orderBy('createdAt').limit(1);
  return (await oldest.executeTakeFirst())?.createdAt;
}
