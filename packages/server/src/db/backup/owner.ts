import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../startup-error.ts';
import type { OwnerTransaction } from '../driver.ts';
import { type Release, readRelease } from '../migrator/release.ts';
import type { DatabaseSettings } from '../open.ts';
import { type WriteOptions, writeBackup } from './file.ts';
import type { Manifest } from './format.ts';

/** The owner's connection to a database, opened without migrating it. */
export interface Owner {
  dump(release: Release): AsyncIterable<Buffer>;
  transact<Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** Imports late, so that only one driver is loaded. */
export async function withOwner<Result>(
  { url, directUrl, dataDir, logger }: DatabaseSettings,
  use: (owner: Owner) => Promise<Result>,
): Promise<Result> {
  const owner: Owner = url
    ? await (await import('./postgres.ts')).openOwner(url, directUrl)
    : await (await import('./embedded.ts')).openOwner(dataDir, logger);
  try {
    return await use(owner);
  } finally {
    await owner.close();
  }
}

/** Backs up a Postgres, served or not, or an embedded database that is stopped. Neither is migrated first. */
export async function takeBackup(settings: DatabaseSettings, file: string, options?: WriteOptions): Promise<Manifest> {
  if (!settings.url && !existsSync(join(settings.dataDir, 'postgres'))) {
    throw new StartupError(`There is no database in ${settings.dataDir}: set DATA_DIR or DATABASE_URL.`);
  }
  const release = await readRelease(settings.migrationsDir);
  return withOwner(settings, (owner) => writeBackup(file, owner.dump(release), options));
}
