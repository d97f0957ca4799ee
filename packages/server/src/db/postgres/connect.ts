import postgres, { type Options, type PostgresType, type Sql } from 'postgres';
import { StartupError } from '../../startup-error.ts';
import { parsers, reasonOf } from '../driver.ts';

type Types = Record<string, PostgresType>;
export type PoolOptions = Options<Types>;

interface Identity {
  readonly login: string;
  readonly database: string;
  readonly major: number;
  readonly encoding: string;
}

const OLDEST_MAJOR = 15;

/** The owner's one connection, for migrations and backups. */
export const OWNER_POOL = { max: 1, connect_timeout: 5, queue_timeout: 5, prepare: false };

const types: Types = Object.fromEntries(
  Object.entries(parsers).map(([id, parse]) => [
    `type${id}`,
    { to: Number(id), from: [Number(id)], serialize: String, parse },
  ]),
);

/** A pool that connects when first used. Its time-outs are in seconds. */
export function connect(url: string, options: PoolOptions): Sql {
  return postgres(url, {
    types,
    // By default notices go to stdout, and the pause between reconnections grows to twenty seconds.
    onnotice: (): void => {},
    backoff: (attempts: number): number => Math.min(0.02 * 2 ** attempts, 1) * (0.5 + Math.random() / 2),
    keep_alive: 10,
    ...options,
    connection: { application_name: 'parlour', ...options.connection },
  });
}

/** Prepared, unless the pool was made with `prepare: false`. */
export function run<Row>(sql: Pick<Sql, 'unsafe'>, text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
  return sql.unsafe<Row[]>(text, parameters as never[], { prepare: true, simple: false });
}

/** Connects, and checks that Parlour can use this Postgres. Errors name `setting`, the variable that holds `url`. */
export async function connectChecked(
  setting: string,
  url: string,
  options: PoolOptions,
): Promise<{ sql: Sql; login: string }> {
  const sql = parse(setting, url, options);
  try {
    return { sql, login: (await identify(setting, sql)).login };
  } catch (error) {
    await sql.end({ timeout: 0 });
    throw error;
  }
}

function parse(setting: string, url: string, options: PoolOptions): Sql {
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

export function poolerRefusal(): StartupError {
  return new StartupError(
    'DATABASE_URL leads through a pooler, which cannot switch roles: make it a restricted login, and set DATABASE_DIRECT_URL to the owner.',
  );
}
