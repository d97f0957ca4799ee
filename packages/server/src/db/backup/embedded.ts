import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { type OwnerTransaction, type Queryable, reasonOf } from '../driver.ts';
import { throwOnCrash } from '../embedded/crash.ts';
import { EmbeddedTransaction, openFolder } from '../embedded/folder.ts';
import { lockFolder, type Unlock } from '../embedded/lock.ts';
import type { Release } from '../migrator/release.ts';
import { listNames, type Table } from './catalogue.ts';
import { type Copy, dump, readOutline } from './dump.ts';

/** Lends the one connection to `work`, as the owner. Queries wait meanwhile. */
type AsOwner = <Result>(work: (pglite: PGlite) => Promise<Result>) => Promise<Result>;

/** Holds the folder's lock, so no server is running, and none can start. */
class EmbeddedOwner {
  private crashed = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly unlock: Unlock,
  ) {
    throwOnCrash(pglite, () => {
      this.crashed = true;
    });
  }

  async *dump(release: Release): AsyncGenerator<Buffer> {
    const owner = new EmbeddedTransaction(this.pglite);
    yield* dump(owner, await readOutline(owner, release));
  }

  transact<Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result> {
    return this.pglite.transaction((transaction) => work(new EmbeddedTransaction(transaction)));
  }

  close(): Promise<void> {
    return this.crashed ? this.unlock() : this.pglite.close().finally(this.unlock);
  }
}

export async function openOwner(dataDir: string, logger: Logger): Promise<EmbeddedOwner> {
  const unlock = await lockFolder(dataDir);
  const pglite = await openFolder(dataDir, logger).catch(async (cause: unknown) => {
    await unlock();
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(
      `Cannot open the embedded database in ${dataDir} (DATA_DIR): ${reasonOf(cause)}. To restore in its place, move its postgres folder away.`,
      { cause },
    );
  });
  return new EmbeddedOwner(pglite, unlock);
}

/**
 * Dumps the embedded database while it serves. Its one connection cannot hold a snapshot open and serve too, so
 * queries wait while the tables are copied to temporary ones, which have no index or log. Those are read in batches.
 */
export async function* dumpLive(asOwner: AsOwner, release: Release): AsyncGenerator<Buffer> {
  const prefix = `pg_temp.backup_${randomBytes(4).toString('hex')}`;
  const copies = new Map<Table, Copy>();
  const outline = await asOwner((pglite) =>
    pglite.transaction(async (transaction) => {
      const found = await readOutline(new EmbeddedTransaction(transaction), release);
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
  const queued: Queryable = {
    async query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
      // Each statement blocks the event loop, so other work runs between them.
      await setImmediate();
      return (await asOwner((pglite) => pglite.query<Row>(text, [...parameters]))).rows;
    },
  };
  try {
    yield* dump(queued, outline, copies);
  } finally {
    // If the database has closed meanwhile, they are gone already.
    await queued.query(`drop table ${listNames([...copies.values()])}`).catch(() => {});
  }
}
