import { sql } from '../db/database.ts';

/** Like `in`, but one prepared statement for any number of ids, and planned as a few look-ups rather than a scan. */
export function among(column: string, ids: readonly string[]): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`${sql.ref(column)} = any (array(select jsonb_array_elements_text(${JSON.stringify(ids)}::text::jsonb)))`;
}
