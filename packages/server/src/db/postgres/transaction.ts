import type { ReservedSql, Sql } from 'postgres';
import { codeOf, type OwnerTransaction } from '../driver.ts';
import { run } from './connect.ts';

const DEADLOCK = '40P01';
const ATTEMPTS = 5;

/**
 * Read committed, so that a node that waited for a lock sees what the one before it did. A long backfill may take its
 * time, but a node that freezes must not hold its locks for ever.
 */
const BEGIN = `
  begin isolation level read committed;
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = '30s'`;

export class PostgresTransaction implements OwnerTransaction {
  constructor(private readonly connection: ReservedSql) {}

  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return run<Row>(this.connection, text, parameters);
  }

  async script(text: string): Promise<void> {
    await this.connection.unsafe(text);
  }
}

/** Runs `work` in a transaction, and again if it loses a deadlock to the nodes that are serving meanwhile. */
export async function transact<Result>(
  owner: Sql,
  work: (transaction: OwnerTransaction) => Promise<Result>,
): Promise<Result> {
  // Not `begin()`, which fails as a whole after any failed statement, even one rolled back to a savepoint.
  const connection = await owner.reserve();
  const transaction = new PostgresTransaction(connection);
  try {
    for (let attempt = 1; ; attempt++) {
      try {
        await transaction.script(BEGIN);
        const result = await work(transaction);
        await transaction.script('commit');
        return result;
      } catch (error) {
        // On a lost connection this fails too, and Postgres has rolled back by itself.
        await transaction.script('rollback').catch(() => {});
        if (!isDeadlock(error) || attempt === ATTEMPTS) throw error;
      }
    }
  } finally {
    connection.release();
  }
}

function isDeadlock(error: unknown): boolean {
  return error instanceof Error && (codeOf(error) === DEADLOCK || isDeadlock(error.cause));
}
