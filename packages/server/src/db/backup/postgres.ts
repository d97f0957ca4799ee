import type { Sql } from 'postgres';
import type { OwnerTransaction } from '../driver.ts';
import { MIGRATION_LOCK } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { connectChecked, OWNER_POOL } from '../postgres/connect.ts';
import { PostgresTransaction, transact } from '../postgres/transaction.ts';
import { listNames } from './catalogue.ts';
import { dump, readOutline } from './dump.ts';

/** Values are written the same way whatever the server's own settings, and no time-out cuts a long backup short. */
const BEGIN = `
  begin isolation level repeatable read read only;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0;
  set local datestyle = 'ISO';
  set local intervalstyle = 'postgres';
  set local extra_float_digits = 3;
  set local bytea_output = 'hex'`;

class PostgresOwner {
  constructor(private readonly sql: Sql) {}

  async *dump(release: Release): AsyncGenerator<Buffer> {
    const connection = await this.sql.reserve();
    const owner = new PostgresTransaction(connection);
    try {
      // A table that a migration rewrote between the snapshot and our lock on it would look empty.
      await owner.query(`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
      await owner.script(BEGIN);
      const outline = await readOutline(owner, release);
      await owner.query(`lock table ${listNames(outline.tables)} in access share mode`);
      await owner.query(`select pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
      yield* dump(owner, outline);
    } finally {
      await owner.script('rollback').catch(() => {});
      connection.release();
    }
  }

  transact<Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result> {
    return transact(this.sql, work);
  }

  close(): Promise<void> {
    return this.sql.end({ timeout: 0 });
  }
}

export async function openOwner(url: string, directUrl: string | undefined): Promise<PostgresOwner> {
  const { sql } = await connectChecked(
    directUrl ? 'DATABASE_DIRECT_URL' : 'DATABASE_URL',
    directUrl ?? url,
    OWNER_POOL,
  );
  return new PostgresOwner(sql);
}

/** For a running server, whose own connections have no right on any table. */
export async function* dumpAsOwner(url: string, directUrl: string, release: Release): AsyncGenerator<Buffer> {
  const owner = await openOwner(url, directUrl === url ? undefined : directUrl);
  try {
    yield* owner.dump(release);
  } finally {
    await owner.close();
  }
}
