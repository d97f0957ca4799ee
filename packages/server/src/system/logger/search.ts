import { type Database, sql } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import { type Level, levels, nameLevel } from './line.ts';

export interface LogQuery {
  /** This level and those above it. */
  readonly level?: Level | undefined;
  readonly component?: string | undefined;
  readonly request?: string | undefined;
  readonly player?: string | undefined;
  readonly match?: string | undefined;
  readonly text?: string | undefined;
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  /** An earlier page's `next`. */
  readonly after?: string | undefined;
  readonly limit: number;
}

export interface LogPage {
  readonly entries: (Omit<Views['logs.entries'], 'level'> & { level: Level })[];
  readonly next: string | null;
  /** How far back a search for text came, if it stopped before the page was full. */
  readonly searchedTo: number | null;
}

const labels = ['component', 'request', 'player', 'match'] as const;

/** Newest first. A search for text reads at most `maxRead` of the entries that pass the other filters. */
export async function searchLog({ views }: Database, query: LogQuery, maxRead: number): Promise<LogPage> {
  const { level, text, from, to, after, limit } = query;
  let found = views.selectFrom('logs.entries').orderBy('at', 'desc').orderBy('id', 'desc');
  for (const label of labels) {
    const value = query[label];
    if (value !== undefined) found = found.where(label, '=', value);
  }
  // Written out, so that a prepared statement may use the partial indexes.
  if (level !== undefined) found = found.where('level', '>=', sql.lit(levels[level]));
  if (from !== undefined) found = found.where('at', '>=', from);
  if (to !== undefined) found = found.where('at', '<', to);
  if (after !== undefined) {
    const [at, id] = after.split('.').map(Number);
    found = found.where(sql<boolean>`(at, id) < (${at}, ${id})`);
  }

  const edge = text
    ? await found
        .select(['at', 'id'])
        .offset(maxRead - 1)
        .limit(1)
        .executeTakeFirst()
    : undefined;
  if (edge) found = found.where(sql<boolean>`(at, id) >= (${edge.at}, ${edge.id})`);
  if (text) {
    // It begins as the admin site shows a line, and white space counts as one space, so that a copied line is found.
    const line = sql`concat_ws(' ', component, message, details -> 'err' ->> 'message')`;
    const searched = sql`concat_ws(' ', regexp_replace(${line}, '\\s+', ' ', 'g'), request, player, match, node, details)`;
    found = found.where(sql<boolean>`strpos(lower(${searched}), lower(${text.replace(/\s+/g, ' ')})) > 0`);
  }

  const rows = await found
    .selectAll()
    .limit(limit + 1)
    .execute();
  const isFull = rows.length > limit;
  const last = isFull ? rows[limit - 1] : edge;
  return {
    entries: rows.slice(0, limit).map((row) => ({ ...row, level: nameLevel(row.level) })),
    next: last ? `${last.at}.${last.id}` : null,
    searchedTo: edge && !isFull ? edge.at : null,
  };
}
