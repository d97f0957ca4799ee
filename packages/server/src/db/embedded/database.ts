import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { dumpLive } from '../backup/embedded.ts';
import { Database, DatabaseUnavailable } from '../database.ts';
import { type DatabaseTask, quoteName, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { EmbeddedTransaction, openFolder } from './folder.ts';
import { lockFolder, type OnConnection, type Unlock } from './lock.ts';
import { PreparedStatements } from './prepared.ts';

const BURST_MS = 10;

/** Much as autovacuum would choose: a tenth of the rows have changed, or transaction ids need freezing. */
const TABLES_DUE = `
  select class.oid::regclass::text as name
  from pg_class class join pg_stat_all_tables stats on stats.relid = class.oid
  where class.relkind = 'r' and class.relpersistence <> 't' and (
    greatest(stats.n_dead_tup, stats.n_mod_since_analyze) > 50 + class.reltuples / 10
    or age(class.relfrozenxid) > 150000000
  )`;

/** PGlite has one connection, so all work on it waits in one queue. */
class EmbeddedDatabase extends Database {
  readonly kind = 'embedded';
  readonly tasks: readonly DatabaseTask[] = [
    {
      name: 'database.vacuum',
      description: 'Frees the space of dead rows in the embedded database, and trims its write-ahead log.',
      schedule: { cron: '*/5 * * * *' },
      scope: 'node',
      run: (signal: AbortSignal): Promise<void> => this.vacuum(signal),
    },
  ];
  onConnection: OnConnection | undefined;
  private readonly prepared: PreparedStatements;
  private queue: Promise<unknown> = Promise.resolve();
  private yieldAt = 0;
  private closed: Promise<void> | undefined;

  constructor(
    private readonly pglite: PGlite,
    private readonly unlock: Unlock,
    private readonly role: string,
    private readonly release: Release,
  ) {
    super();
    this.prepared = new PreparedStatements(pglite);
  }

  /** A connection within the process is never lost, so there are no gaps to report. */
  async listen(channel: string, onNotify: (payload: string) => void): Promise<void> {
    await this.enqueue(() => this.pglite.listen(quoteName(channel), onNotify));
  }

  readonly dump = (): AsyncIterable<Buffer> => dumpLive((work) => this.asOwner(work), this.release);

  close(): Promise<void> {
    this.closed ??= this.enqueue(() => this.pglite.close()).finally(this.unlock);
    return this.closed;
  }

  protected query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.enqueue(() => this.prepared.query<Row>(text, parameters));
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.closed !== undefined) return Promise.reject(new DatabaseUnavailable('The embedded database is closed'));
    const result = this.queue.then(work);
    this.queue = result.catch(() => {}).then(() => this.yieldIfDue());
    return result;
  }

  /** Queries run on the event loop, so a burst of small ones would hold it as a large one does. */
  private async yieldIfDue(): Promise<void> {
    if (performance.now() < this.yieldAt) return;
    await setImmediate();
    this.yieldAt = performance.now() + BURST_MS;
  }

  private asOwner<Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result> {
    return this.enqueue(async () => {
      await this.pglite.exec('reset role');
      return work(this.pglite).finally(() => this.pglite.exec(`set role ${quoteName(this.role)}`));
    });
  }

  /** PGlite has no background processes: left alone, it never frees a dead row or trims its write-ahead log. */
  private async vacuum(signal: AbortSignal): Promise<void> {
    const { rows } = await this.asOwner(async (pglite) => {
      await pglite.exec('select pg_stat_force_next_flush()');
      return pglite.query<{ name: string }>(TABLES_DUE);
    });
    for (const statement of [...rows.map(({ name }) => `vacuum (analyze) ${name}`), 'checkpoint']) {
      // Each statement blocks the event loop, so other work runs between them.
      await setImmediate();
      if (signal.aborted) return;
      await this.asOwner((pglite) => pglite.exec(statement));
    }
  }
}

export async function openEmbedded(dataDir: string, release: Release, logger: Logger): Promise<EmbeddedDatabase> {
  let unlock: Unlock | undefined;
  let database: EmbeddedDatabase | undefined;
  let pglite: PGlite | undefined;
  try {
    unlock = await lockFolder(dataDir, (socket) =>
      database?.onConnection ? database.onConnection(socket) : socket.destroy(),
    );
    pglite = await openFolder(dataDir, logger);
    const role = await pglite.transaction((transaction) =>
      migrate(new EmbeddedTransaction(transaction), release, logger),
    );
    await pglite.exec(`set role ${quoteName(role)}`);
    database = new EmbeddedDatabase(pglite, unlock, role, release);
    return database;
  } catch (cause) {
    await pglite?.close();
    await unlock?.();
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`Cannot open the embedded database in ${dataDir} (DATA_DIR): ${reasonOf(cause)}`, { cause });
  }
}
