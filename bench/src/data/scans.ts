import { setTimeout as sleep } from 'node:timers/promises';
import postgres, { type Sql } from 'postgres';

export interface Reads {
  readonly table: string;
  readonly rows: number;
  readonly scans: number;
  /** Rows read by sequential scans. */
  readonly scanned: number;
  /** Entries read from its indexes. */
  readonly indexed: number;
}

/** A connection reports what it has read when it closes, and otherwise up to ten seconds late. */
async function whenAlone<Outcome>(url: string, work: (sql: Sql) => Promise<Outcome>): Promise<Outcome> {
  const sql = postgres(url, { max: 1 });
  const others = (): Promise<readonly unknown[]> => sql`
    select from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`;
  try {
    while ((await others()).length > 0) await sleep(20);
    return await work(sql);
  } finally {
    await sql.end();
  }
}

/** Does what autovacuum soon would, and starts counting reads from zero. */
export async function settle(url: string): Promise<void> {
  await whenAlone(url, async (sql) => {
    await sql`vacuum analyze`;
    await sql`select pg_stat_force_next_flush()`;
    await sql`select pg_stat_reset()`;
  });
}

/** What has been read of each table with at least `minRows`. The server must have stopped. */
export function countReads(url: string, minRows: number): Promise<Reads[]> {
  return whenAlone(url, async (sql) => [
    ...(await sql<Reads[]>`
      select relid::regclass::text as table, reltuples::float8 as rows, seq_scan::float8 as scans,
        seq_tup_read::float8 as scanned,
        (select coalesce(sum(idx_tup_read), 0)::float8 from pg_stat_user_indexes i where i.relid = t.relid) as indexed
      from pg_stat_user_tables t join pg_class on oid = relid
      where reltuples >= ${minRows}
      order by 1`),
  ]);
}
