import type { Logger } from 'pino';
import postgres, { type Sql } from 'postgres';
import { StartupError } from '../../startup-error.ts';
import { Database, DatabaseUnavailable } from '../database.ts';
import { codeOf, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { Breaker } from './breaker.ts';
import { connectChecked, OWNER_POOL, type PoolOptions, poolerRefusal, run } from './connect.ts';
import { transact } from './transaction.ts';

/** In seconds. Together they bound the wait for a Postgres that has gone silent, and with it every queue. */
const SERVING = { max: 10, connect_timeout: 3, queue_timeout: 3, query_timeout: 5, cancel_timeout: 1 };
/** A pooler in transaction mode forgets named statements, and PgBouncer 1.18 loses the replies to pipelined ones. */
const POOLED = { ...SERVING, prepare: false, max_pipeline: 1 };
const CLOSE_SECONDS = 2;

/** Connection failures, exhausted resources, shutdown or cancellation, and a primary that has become a standby. */
const OUTAGE_STATE = /^(08|53|57|25006)/;
/** From postgres.js, and from the operating system (`ECONNREFUSED`, but not Node's own `ERR_…`). */
const OUTAGE_CODE = /^(CONNECTION_|TLS_|SSL_|E(?!RR_))|_TIMEOUT$|^57014$/;

export class PostgresDatabase extends Database {
  readonly kind = 'postgres';
  readonly tasks = [];
  // One probe for each connection, so that all the connections that died during an outage are replaced together.
  private readonly breaker = new Breaker(() =>
    Promise.any(Array.from({ length: this.pool.options.max }, () => run(this.pool, 'select 1'))),
  );

  /** `listener` is the pool itself, unless that leads through a pooler, where LISTEN does not last. */
  constructor(
    private readonly pool: Sql,
    private readonly listener: Sql,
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
}

export async function openPostgres(
  url: string,
  directUrl: string,
  release: Release,
  logger: Logger,
): Promise<PostgresDatabase> {
  const opened: Sql[] = [];

  async function open(setting: string, address: string, options: PoolOptions): Promise<{ sql: Sql; login: string }> {
    const connection = await connectChecked(setting, address, options);
    opened.push(connection.sql);
    return connection;
  }

  async function serveAsOwner(): Promise<PostgresDatabase> {
    const { sql: owner } = await open('DATABASE_URL', url, OWNER_POOL);
    const role = await transact(owner, (transaction) => migrate(transaction, release, logger));
    await owner.end();
    const { sql: pool, login } = await open('DATABASE_URL', url, { ...SERVING, connection: { role } });
    if (login !== role) throw poolerRefusal();
    return new PostgresDatabase(pool, pool);
  }

  async function serveAsLogin(): Promise<PostgresDatabase> {
    const { sql: pool, login } = await open('DATABASE_URL', url, POOLED);
    const { sql: owner } = await open('DATABASE_DIRECT_URL', directUrl, { ...OWNER_POOL, idle_timeout: 1 });
    await transact(owner, (transaction) => migrate(transaction, release, logger, login));
    if ((await run(pool, `select 1 from pg_namespace where nspname = 'migrations'`)).length === 0) {
      throw new StartupError('DATABASE_URL and DATABASE_DIRECT_URL lead to different databases.');
    }
    return new PostgresDatabase(pool, owner);
  }

  try {
    return await (url === directUrl ? serveAsOwner() : serveAsLogin());
  } catch (cause) {
    await Promise.all(opened.map((sql) => sql.end({ timeout: 0 })));
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`The database could not be migrated: ${reasonOf(cause)}`, { cause });
  }
}

function rethrow(error: unknown): never {
  throw isOutage(error)
    ? new DatabaseUnavailable(`Postgres is unavailable: ${reasonOf(error)}`, { cause: error })
    : error;
}

function isOutage(error: unknown): boolean {
  if (error instanceof postgres.PostgresError) return error.severity === 'FATAL' || OUTAGE_STATE.test(error.code);
  return OUTAGE_CODE.test(codeOf(error));
}
