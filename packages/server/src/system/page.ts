/** Reads one row more than a page holds, which tells whether another page follows. `next` is that page's cursor. */
export async function readPage<Row, Cursor>(
  limit: number,
  read: (limit: number) => Promise<Row[]>,
  cursorOf: (last: Row) => Cursor,
): Promise<{ rows: Row[]; next: Cursor | null }> {
  const rows = await read(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last === undefined ? null : cursorOf(last) };
}
