import postgres, { type Options, type PostgresType, type Sql } from 'postgres';
import { StartupError } from '../../startup-error.ts';
import { codeOf, parsers, reasonOf } from '../driver.ts';

type Types = Record<string, PostgresType>;

export interface PoolOptions extends Options<Types> {
  /** The role that every connection takes as it starts. */
  readonly role?: string;
}

interface Identity {
  readonly login: string;
  readonly role: string;
  readonly database: string;
  readonly major: number;
  readonly encoding: string;
}

const OLDEST_MAJOR = 15;
/** No rule in pg_hba.conf admits the connection, or the handshake failed. */
const TLS_REFUSED = /^(28000|ERR_SSL_|EPROTO)/;

/** The owner's one connection, for migrations and backups. */
export const OWNER_POOL = { max: 1, connect_timeout: 5, queue_timeout: 5, prepare: false };

const types: Types = Object.fromEntries(
  Object.entries(parsers).map(([id, parse]) => [
    `type${id}`,
    { to: Number(id), from: [Number(id)], serialize: String, parse },
  ]),
);

/** A pool that connects when first used. Its time-outs are in seconds. */
export function connect(url: string, { role, ...options }: PoolOptions): Sql {
  const sql = postgres(url, {
    types,
    // By default notices go to stdout, and the pause between reconnections grows to twenty seconds.
    onnotice: (): void => {},
    backoff: (attempts: number): number => Math.min(0.02 * 2 ** attempts, 1) * (0.5 + Math.random() / 2),
    keep_alive: 10,
    ...options,
    connection: { application_name: 'parlour', ...options.connection },
  });
  // Both are set afterwards, since they give way or add to what postgres.js has read from the URL.
  const namesTlsMode = /[?&]ssl(mode)?=/.test(url) || process.env.PGSSLMODE || process.env.PGSSL;
  if (!namesTlsMode) sql.options.ssl ||= options.ssl ?? 'prefer';
  if (role !== undefined) {
    // Not a start-up parameter of its own, which proxies such as Neon's drop.
    const { connection } = sql.options;
    // On tables that it has not analysed, Postgres may spend a second compiling a query that runs in a millisecond.
    connection.options = `-c jit=off ${connection.options ?? ''} -c role=${role.replace(/[\s\\]/g, '\\$&')}`;
  }
  return sql;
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
    const { login, role } = await identify(setting, sql);
    if (options.role !== undefined && role !== options.role) throw poolerRefusal();
    return { sql, login };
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
  const [identity] = await askIdentity(sql).catch((error: unknown) => {
    if (/unsupported startup parameter.*(options|role)/.test(reasonOf(error))) throw poolerRefusal();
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

/** Like libpq's `prefer`, goes on in clear text if Postgres offers TLS and then refuses it. */
async function askIdentity(sql: Sql): Promise<Identity[]> {
  const text = `select current_user as login, current_setting('role') as role, current_database() as database,
    current_setting('server_encoding') as encoding, current_setting('server_version_num')::integer / 10000 as major`;
  try {
    return await run<Identity>(sql, text);
  } catch (error) {
    if (sql.options.ssl !== 'prefer' || !TLS_REFUSED.test(codeOf(error))) throw error;
    sql.options.ssl = false;
    return run<Identity>(sql, text).catch(() => Promise.reject(error));
  }
}

function poolerRefusal(): StartupError {
  return new StartupError(
    'DATABASE_URL leads through a pooler, which cannot switch roles: make it a restricted login, and set DATABASE_DIRECT_URL to the owner.',
  );
}
