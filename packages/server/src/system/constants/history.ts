import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';

type Change = Views['constants.changes'];

export interface HistoryFilter {
  readonly name?: string;
  readonly after?: number;
  readonly limit: number;
}

export interface HistoryPage {
  readonly changes: Change[];
  readonly next: number | null;
}

export async function readHistory({ views }: Database, { name, after, limit }: HistoryFilter): Promise<HistoryPage> {
  let query = views.selectFrom('constants.changes').selectAll();
  if (after !== undefined) query = query.where('id', '<', after);
  if (name !== undefined) {
    query = query.where('id', 'in', views.selectFrom('constants.edits').select('changeId').where('name', '=', name));
  }
  const rows = await query
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const changes = rows.slice(0, limit);
  return { changes, next: rows.length > limit ? (changes.at(-1)?.id ?? null) : null };
}

export function readChange({ views }: Database, id: number): Promise<Change | undefined> {
  return views.selectFrom('constants.changes').selectAll().where('id', '=', id).executeTakeFirst();
}
