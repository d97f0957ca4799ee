import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { dumpLive } from '../backup/embedded.ts';
import { Database } from '../database.ts';
import { type DatabaseTask, quoteName, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { DatabaseUnavailable, rethrow } from '../outage.ts';
import { throwOnCrash } from './crash.ts';
import { ROOM, requireRoom } from './disk.ts';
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

/** Starting PGlite holds up the event loop, so it is not tried at every query. */
const RESTART_MS = 2000;

interface Instance {
  readonly pglite: PGlite;
  readonly prepared: PreparedStatements;
  readonly role: string;
  crashed: boolean;
}

interface Listener {
  readonly channel: string;
  readonly onNotify: (payload: string) => void;
  readonly onGap: () => void;
}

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
  private readonly listeners: Listener[] = [];
  private restartAt = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private yieldAt = 0;
  private closed: Promise<void> | undefined;

  constructor(
    private instance: Instance,
    private readonly unlock: Unlock,
    private readonly dataDir: string,
    private readonly release: Release,
    private readonly logger: Logger,
  ) {
    super();
  }

  async listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void> {
    await this.enqueue(({ pglite }) => pglite.listen(quoteName(channel), onNotify));
    this.listeners.push({ channel, onNotify, onGap });
  }

  readonly dump = (): AsyncIterable<Buffer> => dumpLive((work) => this.asOwner(work), this.release);

  close(): Promise<void> {
    this.closed ??= this.queue.then(() => stop(this.instance)).finally(this.unlock);
    return this.closed;
  }

  protected query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.enqueue(({ prepared }) => prepared.query<Row>(text, parameters));
  }

  protected write<Row>(text: string, parameters: readonly unknown[]): Promise<Row[]> {
    return this.enqueue(({ prepared }) => {
      requireRoom(this.dataDir, ROOM.write);
      return prepared.query<Row>(text, parameters);
    });
  }

  protected rehearse(text: string, parameters: readonly unknown[]): Promise<void> {
    return this.enqueue(async (instance) => {
      requireRoom(this.dataDir, ROOM.write);
      await instance.prepared.query('begin');
      await instance.prepared
        .query(text, parameters)
        .finally(() => instance.crashed || instance.pglite.exec('rollback'));
    });
  }

  private enqueue<Result>(work: (instance: Instance) => Promise<Result>): Promise<Result> {
    if (this.closed !== undefined) return Promise.reject(new DatabaseUnavailable('The embedded database is closed'));
    const result = this.queue
      .then(async () => {
        if (this.instance.crashed) await this.restart();
        return work(this.instance);
      })
      .catch(rethrow);
    this.queue = result.catch(() => {}).then(() => this.yieldIfDue());
    return result;
  }

  /** Postgres recovers from its write-ahead log, as after a killed process. */
  private async restart(): Promise<void> {
    requireRoom(this.dataDir, ROOM.write);
    if (performance.now() < this.restartAt) throw new DatabaseUnavailable('The embedded database has crashed');
    try {
      this.instance = await start(this.dataDir, this.release, this.logger);
    } catch (cause) {
      throw new DatabaseUnavailable(`The embedded database cannot start again: ${reasonOf(cause)}`, { cause });
    } finally {
      this.restartAt = performance.now() + RESTART_MS;
    }
    for (const { channel, onNotify, onGap } of this.listeners) {
      await this.instance.pglite.listen(quoteName(channel), onNotify);
      onGap();
    }
  }

  /** Queries run on the event loop, so a burst of small ones would hold it as a large one does. */
  private async yieldIfDue(): Promise<void> {
    if (performance.now() < this.yieldAt) return;
    await setImmediate();
    this.yieldAt = performance.now() + BURST_MS;
  }

  private asOwner<Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result> {
    return this.enqueue(async (instance) => {
      const { pglite, role } = instance;
      await pglite.exec('reset role');
      return work(pglite).finally(() => instance.crashed || pglite.exec(`set role ${quoteName(role)}`));
    });
  }

  /** PGlite has no background processes: left alone, it never frees a dead row or trims its write-ahead log. */
  private async vacuum(signal: AbortSignal): Promise<void> {
    const { rows } = await this.asOwner(async (pglite) => {
      await pglite.exec('select pg_stat_force_next_flush()');
      return pglite.query<{ name: string }>(TABLES_DUE);
    });
    try {
      for (const { name } of rows) await this.maintain(`vacuum (analyze) ${name}`, ROOM.write, signal);
    } finally {
      // Also when writes have stopped, since it may be the log that fills the disk.
      await this.maintain('checkpoint', ROOM.checkpoint, signal);
    }
  }

  private async maintain(statement: string, neededMiB: number, signal: AbortSignal): Promise<void> {
    // Each statement blocks the event loop, so other work runs between them.
    await setImmediate();
    if (signal.aborted) return;
    requireRoom(this.dataDir, neededMiB);
    await this.asOwner((pglite) => pglite.exec(statement));
  }
}

/** Starts PGlite, migrates, and drops to the restricted role. */
async function start(dataDir: string, release: Release, logger: Logger): Promise<Instance> {
  requireRoom(dataDir, ROOM.write);
  const pglite = await openFolder(dataDir, logger);
  const instance = { pglite, prepared: new PreparedStatements(pglite), role: '', crashed: false };
  throwOnCrash(pglite, () => {
    instance.crashed = true;
  });
  try {
    instance.role = await pglite.transaction((transaction) =>
      migrate(new EmbeddedTransaction(transaction), release, logger),
    );
    await pglite.exec(`set role ${quoteName(instance.role)}`);
    return instance;
  } catch (error) {
    await stop(instance);
    throw error;
  }
}

async function stop({ pglite, crashed }: Instance): Promise<void> {
  if (!crashed) await pglite.close();
}

export async function openEmbedded(dataDir: string, release: Release, logger: Logger): Promise<EmbeddedDatabase> {
  let unlock: Unlock | undefined;
  let database: EmbeddedDatabase | undefined;
  try {
    unlock = await lockFolder(dataDir, (socket) =>
      database?.onConnection ? database.onConnection(socket) : socket.destroy(),
    );
    database = new EmbeddedDatabase(await start(dataDir, release, logger), unlock, dataDir, release, logger);
    return database;
  } catch (cause) {
    await unlock?.();
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`Cannot open the embedded database in ${dataDir} (DATA_DIR): ${reasonOf(cause)}`, { cause });
  }
}
