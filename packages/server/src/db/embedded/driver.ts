import type { PGlite } from '@electric-sql/pglite';
import { DatabaseUnavailable } from '../database.ts';
import { type Driver, quoteName } from '../driver.ts';
import type { Unlock } from './lock.ts';
import { createPreparedQuery } from './prepared.ts';

export interface EmbeddedDriver extends Driver {
  /** Lends the one connection to `work`, as the owner. Queries wait meanwhile. */
  asOwner<Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result>;
}

export async function createEmbeddedDriver(pglite: PGlite, role: string, unlock: Unlock): Promise<EmbeddedDriver> {
  const restrict = `set role ${quoteName(role)}`;
  const query = createPreparedQuery(pglite);
  let last: Promise<unknown> = Promise.resolve();
  let closed: Promise<void> | undefined;

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (closed !== undefined) return Promise.reject(new DatabaseUnavailable('The embedded database is closed'));
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  }

  await pglite.exec(restrict);
  return {
    query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
      return inTurn(() => query<Row>(text, parameters));
    },

    /** A connection within the process is never lost, so there are no gaps to report. */
    async listen(channel: string, onNotify: (payload: string) => void): Promise<void> {
      await inTurn(() => pglite.listen(quoteName(channel), onNotify));
    },

    asOwner<Result>(work: (pglite: PGlite) => Promise<Result>): Promise<Result> {
      return inTurn(async () => {
        await pglite.exec('reset role');
        return work(pglite).finally(() => pglite.exec(restrict));
      });
    },

    close(): Promise<void> {
      closed ??= inTurn(() => pglite.close()).finally(unlock);
      return closed;
    },
  };
}
