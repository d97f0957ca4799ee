import type { Logger } from 'pino';
import type { Sql } from 'postgres';
import { StartupError } from '../../startup-error.ts';
import { dumpAsOwner } from '../backup/postgres.ts';
import { Database } from '../database.ts';
import { codeOf, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { rethrow } from '../outage.ts';
import { Breaker } from './breaker.ts';
import { connectChecked, OWNER_POOL, type PoolOptions, run } from './connect.ts';
import { transact } from './transaction.ts';

/** A connection to a standby would stay in the pool, and give stale reads, after the address has moved on. */
const PRIMARY = { target_session_attrs: 'primary' } as const;
/** In seconds. Together they bound the wait for a Postgres that has gone silent, and with it every queue. */
const SERVING = { max: 10, connect_timeout: 3, queue_timeout: 3, query_timeout: 5, cancel_timeout: 1 };
/** A pooler in transaction mode forgets named statements, and PgBouncer 1.18 loses the replies to pipelined ones. */
const POOLED = { ...SERVING, prepare: false, max_pipeline: 1 };
const CLOSE_SECONDS = 2;
const READ_ONLY = '25006';
const RECONNECT_MS = 1000;

export class PostgresDatabase extends Database {
  readonly kind = 'postgres';
  readonly tasks = [];
  // One probe for each connection, so that all the connections that died during an outage are replaced together.
  private readonly breaker = new Breaker(() =>
    Promise.any(Array.from({ length: this.pool.options.max }, () => run(this.pool, 'select 1'))),
  );
  /** Null unless writes are being refused as read-only. */
  private reconnectAt: number | null = null;

  /** `listener` is the pool itself, unless that leads through a pooler, where LISTEN does not last. */
  constructor(
    private readonly pool: Sql,
    private readonly listener: Sql,
    readonly dump: () => AsyncIterable<Buffer>,
  ) {
    super();
  }

  async listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void> {
    // postgres.js listens again by itself after losing its connection, and reports each time that it has.
    let listens = 0;
    await this.listener.listen(channel, onNotify, () => listens++ > 0 && onGap()).catch(rethrow);
  }

  async close(): Promise<void> {
    this.breaker.close();
    await Promise.all([...new Set([this.pool, this.listener])].map((sql) => sql.end({ timeout: CLOSE_SECONDS })));
  }

  protected query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    return this.breaker.run(() => run<Row>(this.pool, text, parameters)).catch(rethrow);
  }

  protected async write<Row>(text: string, parameters: readonly unknown[]): Promise<Row[]> {
    try {
      const rows = await this.query<Row>(text, parameters);
      // One connection can write again, but others may date from before.
      if (this.reconnectAt !== null) this.reconnect(null);
      return rows;
    } catch (error) {
      const now = performance.now();
      if (codeOf((error as Error).cause) === READ_ONLY && now >= (this.reconnectAt ?? 0))
        this.reconnect(now + RECONNECT_MS);
      throw error;
    }
  }

  protected async rehearse(text: string, parameters: readonly unknown[]): Promise<void> {
    const attempt = (): Promise<void> =>
      this.pool.begin(async (transaction) => {
        await run(transaction, text, parameters);
        await transaction.rollback();
      });
    await this.breaker.run(attempt).catch(rethrow);
  }

  /** A connection that began read-only may stay so for life. Each is closed once its queries have been answered. */
  private reconnect(nextAt: number | null): void {
    this.reconnectAt = nextAt;
    void this.pool.close();
  }
}

export async function openPostgres(
  url: string,
  directUrl: string,
  restrictedRole: boolean,
  release: Release,
  logger: Logger,
): Promise<PostgresDatabase> {
  const opened: Sql[] = [];
  const dump = (): AsyncIterable<Buffer> => dumpAsOwner(url, directUrl, release);

  async function open(setting: string, address: string, options: PoolOptions): Promise<{ sql: Sql; login: string }> {
    const connection = await connectChecked(setting, address, { ...options, ...PRIMARY });
    opened.push(connection.sql);
    return connection;
  }

  async function serveAsOwner(): Promise<PostgresDatabase> {
    const { sql: owner } = await open('DATABASE_URL', url, OWNER_POOL);
    const role = await transact(owner, (transaction) => migrate(transaction, release, logger, { restrictedRole }));
    await owner.end();
    const { sql: pool } = await open('DATABASE_URL', url, { ...SERVING, role });
    return new PostgresDatabase(pool, pool, dump);
  }

  async function serveAsLogin(): Promise<PostgresDatabase> {
    const { sql: pool, login } = await open('DATABASE_URL', url, POOLED);
    const { sql: owner } = await open('DATABASE_DIRECT_URL', directUrl, { ...OWNER_POOL, idle_timeout: 1 });
    await transact(owner, (transaction) => migrate(transaction, release, logger, { login, restrictedRole }));
    if ((await run(pool, `select 1 from pg_namespace where nspname = 'migrations'`)).length === 0) {
      throw new StartupError('DATABASE_URL and DATABASE_DIRECT_URL lead to different databases.');
    }
    return new PostgresDatabase(pool, owner, dump);
  }

  try {
    return await (url === directUrl ? serveAsOwner() : serveAsLogin());
  } catch (cause) {
    await Promise.all(opened.map((sql) => sql.end({ timeout: 0 })));
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`The database could not be migrated: ${reasonOf(cause)}`, { cause });
  }
}
