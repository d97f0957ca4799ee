import type { Logger } from 'pino';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import type { DatabaseTask } from './driver.ts';
import type { OnConnection } from './embedded/lock.ts';
import { readRelease } from './migrator/release.ts';
import { openPostgres } from './postgres/database.ts';

export interface DatabaseSettings {
  /** Without it, the embedded database under `dataDir` serves. */
  readonly url?: string | undefined;
  /** The owner's connection, when `url` is a restricted login or leads through a pooler. */
  readonly directUrl?: string | undefined;
  /** False to serve as the owner, where no role can be made. The embedded database ignores it. */
  readonly restrictedRole?: boolean | undefined;
  readonly dataDir: string;
  /** By default, the migrations that ship with this build. */
  readonly migrationsDir?: string;
  readonly logger: Logger;
}

export interface OpenDatabase extends Database {
  readonly kind: 'embedded' | 'postgres';
  readonly tasks: readonly DatabaseTask[];
  /** Embedded only. One process holds the database, so subcommands connect to it. Until this is set, it hangs up. */
  onConnection?: OnConnection;
  /** The content of a backup, taken while it serves. */
  dump(): AsyncIterable<Buffer>;
}

/** Connects, migrates, and drops to the restricted role. What the operator can mend is thrown as a `StartupError`. */
export async function openDatabase(settings: DatabaseSettings): Promise<OpenDatabase> {
  const { url, directUrl, restrictedRole = true, dataDir, logger } = settings;
  if (url === undefined && directUrl !== undefined) {
    throw new StartupError('DATABASE_DIRECT_URL is set without DATABASE_URL: set both, or DATABASE_URL alone.');
  }
  const release = await readRelease(settings.migrationsDir);
  if (url !== undefined) return openPostgres(url, directUrl ?? url, restrictedRole, release, logger);
  // Imported late, so that a node on real Postgres never loads PGlite.
  const { openEmbedded } = await import('./embedded/database.ts');
  return openEmbedded(dataDir, release, logger);
}
