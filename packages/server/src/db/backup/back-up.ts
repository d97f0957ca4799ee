import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../startup-error.ts';
import { findMigrations, readRelease } from '../migrator/release.ts';
import type { DatabaseSettings } from '../open.ts';
import { type WriteOptions, writeBackup } from './file.ts';
import type { Manifest } from './manifest.ts';
import { withOwner } from './with-owner.ts';

/** Backs up a Postgres, served or not, or an embedded database that is stopped. Neither is migrated first. */
export async function takeBackup(settings: DatabaseSettings, file: string, options?: WriteOptions): Promise<Manifest> {
  if (!settings.url && !existsSync(join(settings.dataDir, 'postgres'))) {
    throw new StartupError(`There is no database in ${settings.dataDir}: set DATA_DIR or DATABASE_URL.`);
  }
  const release = await readRelease(settings.migrationsDir ?? findMigrations());
  return withOwner(settings, (owner) => writeBackup(file, owner.dump(release), options));
}
