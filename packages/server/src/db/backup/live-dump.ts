import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Queryable } from '../driver.ts';
import type { EmbeddedDriver } from '../embedded/driver.ts';
import { asOwnerTransaction } from '../embedded/transaction.ts';
import type { Release } from '../migrator/release.ts';
import { listNames, type Table } from './catalogue.ts';
import { type Copy, dump, readOutline } from './dump.ts';

/**
 * Dumps the embedded database while it serves. Its one connection cannot hold a snapshot open and go on with play, so
 * play waits while the tables are copied as they lie, without index or log. The copies are then read at leisure.
 */
export async function* dumpLive(driver: EmbeddedDriver, release: Release): AsyncGenerator<Buffer> {
  const prefix = `pg_temp.backup_${randomBytes(4).toString('hex')}`;
  const copies = new Map<Table, Copy>();
  const outline = await driver.asOwner((pglite) =>
    pglite.transaction(async (transaction) => {
      const found = await readOutline(asOwnerTransaction(transaction), release);
      for (const table of found.tables) {
        const name = `${prefix}_${copies.size}`;
        const columns = listNames(table.columns);
        await transaction.exec(`create table ${name} as select ${columns} from only ${table.name} with no data`);
        const { affectedRows = 0 } = await transaction.query(
          `insert into ${name} select ${columns} from only ${table.name}`,
        );
        copies.set(table, { name, rows: affectedRows });
      }
      return found;
    }),
  );
  const inTurns: Queryable = {
    async query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
      // Each statement blocks the event loop, so players get a turn between them.
      await setImmediate();
      return (await driver.asOwner((pglite) => pglite.query<Row>(text, [...parameters]))).rows;
    },
  };
  try {
    yield* dump(inTurns, outline, copies);
  } finally {
    // If the database has closed meanwhile, they are gone already.
    await inTurns.query(`drop table ${listNames([...copies.values()])}`).catch(() => {});
  }
}
