import postgres, { type Sql } from 'postgres';
import { DatabaseUnavailable } from '../database.ts';
import { codeOf, type Driver, reasonOf } from '../driver.ts';
import { Breaker } from './breaker.ts';
import { run } from './connect.ts';

const CLOSE_SECONDS = 2;

/** Connection failures, exhausted resources, shutdown or cancellation, and a primary that has become a standby. */
const OUTAGE_STATE = /^(08|53|57|25006)/;
/** From postgres.js, and from the operating system (`ECONNREFUSED`, but not Node's own `ERR_…`). */
const OUTAGE_CODE = /^(CONNECTION_|TLS_|SSL_|E(?!RR_))|_TIMEOUT$|^57014$/;

/** `listener` is the pool itself, unless that leads through a pooler, where LISTEN does not last. */
export function createPostgresDriver(pool: Sql, listener: Sql): Driver {
  // A probe for each connection, so that all those that died in the silence are found out together.
  const breaker = new Breaker(() => Promise.any(Array.from({ length: pool.options.max }, () => run(pool, 'select 1'))));

  return {
    query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
      return breaker.run(() => run<Row>(pool, text, parameters)).catch(rethrow);
    },

    async listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void> {
      // postgres.js listens again by itself after losing its connection, and reports each time that it has.
      let listens = 0;
      await listener.listen(channel, onNotify, () => listens++ > 0 && onGap()).catch(rethrow);
    },

    async close(): Promise<void> {
      breaker.close();
      await Promise.all([...new Set([pool, listener])].map((sql) => sql.end({ timeout: CLOSE_SECONDS })));
    },
  };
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
