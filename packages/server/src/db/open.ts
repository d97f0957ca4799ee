import type { Logger } from 'pino';
import { StartupError } from '../startup-error.ts';
import { createCall } from './call.ts';
import type { Database } from './database.ts';
import type { Driver } from './driver.ts';
import type { OnCaller } from './embedded/lock.ts';
import type { UpkeepTask } from './embedded/vacuum.ts';
import { findMigrations, readRelease } from './migrator/release.ts';
import { openPostgres } from './postgres/open.ts';
import { createViews } from './views.ts';

export interface DatabaseSettings {
  /** Without it, the embedded database under `dataDir` serves. */
  readonly url?: string | undefined;
  /** The owner's connection, when `url` is a restricted login or leads through a pooler. */
  readonly directUrl?: string | undefined;
  readonly dataDir: string;
  /** By default, the migrations that ship with this build. */
  readonly migrationsDir?: string;
  readonly logger: Logger;
}

export interface OpenDatabase extends Database {
  readonly kind: 'embedded' | 'postgres';
  readonly tasks: readonly UpkeepTask[];
  /** Only one process can open the embedded database, so others call that one. Until this, it hangs up on them. */
  acceptCallers?(onCaller: OnCaller): void;
  /** The content of a backup, for the same reason. */
  dump?(): AsyncIterable<Buffer>;
}

/** Connects, migrates, and drops to the restricted role. What the operator can mend is thrown as a `StartupError`. */
export async function openDatabase(settings: DatabaseSettings): Promise<OpenDatabase> {
  const { url, directUrl, dataDir, logger } = settings;
  if (url === undefined && directUrl !== undefined) {
    throw new StartupError('DATABASE_DIRECT_URL is set without DATABASE_URL: set both, or DATABASE_URL alone.');
  }
  const release = await readRelease(settings.migrationsDir ?? findMigrations());
  if (url !== undefined) {
    const driver = await openPostgres({ url, directUrl: directUrl ?? url }, release, logger);
    return { kind: 'postgres', tasks: [], ...serve(driver) };
  }
  // Imported late, so that a node on real Postgres never loads PGlite.
  const { openEmbedded } = await import('./embedded/open.ts');
  const { driver, ...embedded } = await openEmbedded(dataDir, release, logger);
  return { kind: 'embedded', ...embedded, ...serve(driver) };
}

function serve(driver: Driver): Database {
  return { views: createViews(driver), call: createCall(driver), listen: driver.listen, close: driver.close };
}
