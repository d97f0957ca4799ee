import type { Logger } from 'pino';
import type { Sql } from 'postgres';
import { StartupError } from '../../startup-error.ts';
import { type Driver, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { connect, run } from './connect.ts';
import { createPostgresDriver } from './driver.ts';
import { transact } from './transact.ts';

const OLDEST_MAJOR = 15;

/** In seconds. Together they bound the wait for a Postgres that has gone silent, and with it every queue. */
const SERVING = { max: 10, connect_timeout: 3, queue_timeout: 3, query_timeout: 5, cancel_timeout: 1 };
/** A pooler in transaction mode forgets named statements, and PgBouncer 1.18 loses the replies to pipelined ones. */
const POOLED = { ...SERVING, prepare: false, max_pipeline: 1 };
const OWNING = { max: 1, connect_timeout: 5, queue_timeout: 5, prepare: false };

interface Urls {
  readonly url: string;
  readonly directUrl: string;
}

interface Identity {
  readonly login: string;
  readonly database: string;
  readonly major: number;
  readonly encoding: string;
}

export async function openPostgres({ url, directUrl }: Urls, release: Release, logger: Logger): Promise<Driver> {
  const opened: Sql[] = [];

  async function reach(
    setting: string,
    address: string,
    options: Parameters<typeof connect>[1],
  ): Promise<[Sql, Identity]> {
    const sql = parse(setting, address, options);
    opened.push(sql);
    return [sql, await identify(setting, sql)];
  }

  async function serveAsOwner(): Promise<Driver> {
    const [owner] = await reach('DATABASE_URL', url, OWNING);
    const role = await transact(owner, (transaction) => migrate(transaction, { release, logger }));
    await owner.end();
    const [pool, { login }] = await reach('DATABASE_URL', url, { ...SERVING, connection: { role } });
    if (login !== role) throw poolerRefusal();
    return createPostgresDriver(pool, pool);
  }

  async function serveAsLogin(): Promise<Driver> {
    const [pool, { login }] = await reach('DATABASE_URL', url, POOLED);
    const [owner] = await reach('DATABASE_DIRECT_URL', directUrl, { ...OWNING, idle_timeout: 1 });
    await transact(owner, (transaction) => migrate(transaction, { release, login, logger }));
    if ((await run(pool, `select 1 from pg_namespace where nspname = 'migrations'`)).length === 0) {
      throw new StartupError('DATABASE_URL and DATABASE_DIRECT_URL lead to different databases.');
    }
    return createPostgresDriver(pool, owner);
  }

  try {
    return await (url === directUrl ? serveAsOwner() : serveAsLogin());
  } catch (cause) {
    await Promise.all(opened.map((sql) => sql.end({ timeout: 0 })));
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`The database could not be migrated: ${reasonOf(cause)}`, { cause });
  }
}

/** One connection, to a database that is left as it is. */
export async function connectAsOwner(setting: string, url: string): Promise<Sql> {
  const sql = parse(setting, url, OWNING);
  await identify(setting, sql).catch(async (error: unknown) => {
    await sql.end({ timeout: 0 });
    throw error;
  });
  return sql;
}

function parse(setting: string, url: string, options: Parameters<typeof connect>[1]): Sql {
  // An unescaped / or ? in a password would make part of it the host or database, which error messages name.
  if (!/^postgres(ql)?:\/\/[^/?]*(\/[^?@]*)?(\?[^@=]*(=.*)?)?$/.test(url)) {
    throw new StartupError(
      `${setting} must look like postgres://user:password@host:5432/database, with any / ? or @ in the password percent-encoded.`,
    );
  }
  try {
    return connect(url, options);
  } catch (error) {
    throw new StartupError(`${setting} cannot be used: ${reasonOf(error)}`);
  }
}

async function identify(setting: string, sql: Sql): Promise<Identity> {
  const [identity] = await run<Identity>(
    sql,
    `select current_user as login, current_database() as database, current_setting('server_encoding') as encoding,
       current_setting('server_version_num')::integer / 10000 as major`,
  ).catch((error: unknown) => {
    if (/unsupported startup parameter: role/.test(reasonOf(error))) throw poolerRefusal();
    const { host, port } = sql.options;
    throw new StartupError(`Cannot connect to Postgres at ${host[0]}:${port[0]} (${setting}): ${reasonOf(error)}`);
  });
  if (identity === undefined || identity.major < OLDEST_MAJOR) {
    throw new StartupError(
      `Parlour needs PostgreSQL ${OLDEST_MAJOR} or later; ${setting} leads to ${identity?.major}.`,
    );
  }
  if (identity.encoding !== 'UTF8') {
    throw new StartupError(
      `Database ${identity.database} is encoded in ${identity.encoding}: create it with encoding UTF8.`,
    );
  }
  return identity;
}

function poolerRefusal(): StartupError {
  return new StartupError(
    'DATABASE_URL leads through a pooler, which cannot switch roles: make it a restricted login, and set DATABASE_DIRECT_URL to the owner.',
  );
}
