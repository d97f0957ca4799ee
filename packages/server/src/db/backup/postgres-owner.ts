import type { Sql } from 'postgres';
import type { OwnerTransaction, Queryable } from '../driver.ts';
import { MIGRATION_LOCK } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { run } from '../postgres/connect.ts';
import { connectAsOwner } from '../postgres/open.ts';
import { transact } from '../postgres/transact.ts';
import { listNames } from './catalogue.ts';
import { dump, readOutline } from './dump.ts';
import type { Owner } from './owner.ts';

/** Values are written the same way whatever the server's own settings, and no time-out cuts a long backup short. */
const BEGIN = `
  begin isolation level repeatable read read only;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0;
  set local datestyle = 'ISO';
  set local intervalstyle = 'postgres';
  set local extra_float_digits = 3;
  set local bytea_output = 'hex'`;

export async function ownPostgres(url: string, directUrl: string | undefined): Promise<Owner> {
  const sql = await connectAsOwner(directUrl ? 'DATABASE_DIRECT_URL' : 'DATABASE_URL', directUrl ?? url);
  return {
    dump: (release: Release): AsyncIterable<Buffer> => dumpSnapshot(sql, release),
    transact: <Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result> =>
      transact(sql, work),
    close: (): Promise<void> => sql.end({ timeout: 0 }),
  };
}

async function* dumpSnapshot(sql: Sql, release: Release): AsyncGenerator<Buffer> {
  const connection = await sql.reserve();
  const owner: Queryable = {
    query: <Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> =>
      run<Row>(connection, text, parameters),
  };
  try {
    // A table that a migration rewrote between the snapshot and our lock on it would look empty.
    await owner.query(`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    await connection.unsafe(BEGIN);
    const outline = await readOutline(owner, release);
    await owner.query(`lock table ${listNames(outline.tables)} in access share mode`);
    await owner.query(`select pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
    yield* dump(owner, outline);
  } finally {
    await connection.unsafe('rollback').catch(() => {});
    connection.release();
  }
}
