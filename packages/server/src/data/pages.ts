import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

export function readPages({ views }: Database): Promise<Views['brand.pages'][]> {
  return views.selectFrom('brand.pages').selectAll().orderBy('name').orderBy('language').execute();
}

/** Rises with every edit of any page. */
export async function readPagesRevision({ views }: Database): Promise<number> {
  const pages = views.selectFrom('brand.pages').select(({ fn }) => fn.sum<number | null>('version').as('revision'));
  return (await pages.executeTakeFirstOrThrow()).revision ?? 0;
}
