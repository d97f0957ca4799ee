import { setImmediate } from 'node:timers/promises';
import type { EmbeddedDriver } from './driver.ts';

/** Fits the ticker's `Task`, which this layer may not import. */
export interface UpkeepTask {
  readonly name: string;
  readonly description: string;
  readonly schedule: { readonly cron: string };
  readonly scope: 'node';
  run(signal: AbortSignal): Promise<void>;
}

/** Much as autovacuum would choose: a tenth of the rows have changed, or transaction ids need freezing. */
const TABLES_DUE = `
  select class.oid::regclass::text as name
  from pg_class class join pg_stat_all_tables stats on stats.relid = class.oid
  where class.relkind = 'r' and class.relpersistence <> 't' and (
    greatest(stats.n_dead_tup, stats.n_mod_since_analyze) > 50 + class.reltuples / 10
    or age(class.relfrozenxid) > 150000000
  )`;

/** PGlite has no background processes: left alone, it never frees a dead row or trims its write-ahead log. */
export function createVacuumTask(driver: EmbeddedDriver): UpkeepTask {
  return {
    name: 'database.vacuum',
    description: 'Frees the space of dead rows in the embedded database, and trims its write-ahead log.',
    schedule: { cron: '*/5 * * * *' },
    scope: 'node',
    async run(signal: AbortSignal): Promise<void> {
      const { rows } = await driver.asOwner(async (pglite) => {
        await pglite.exec('select pg_stat_force_next_flush()');
        return pglite.query<{ name: string }>(TABLES_DUE);
      });
      for (const statement of [...rows.map(({ name }) => `vacuum (analyze) ${name}`), 'checkpoint']) {
        // Each statement blocks the event loop, so players get a turn between them.
        await setImmediate();
        if (signal.aborted) return;
        await driver.asOwner((pglite) => pglite.exec(statement));
      }
    },
  };
}
