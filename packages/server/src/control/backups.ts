import { type WriteOptions, writeBackup } from '../db/backup/file.ts';
import { countRows, type Manifest } from '../db/backup/format.ts';
import { takeBackup } from '../db/backup/owner.ts';
import { type RestoreOptions, restoreBackup } from '../db/backup/restore.ts';
import { reasonOf } from '../db/driver.ts';
import type { DatabaseSettings } from '../db/open.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { createLogger } from '../system/logger/logger.ts';
import { askServer, refuseOthersFolder } from './client.ts';

interface Summary {
  readonly rows: number;
  readonly revision: number;
  readonly takenAt: number;
}

/** Does not open a stopped database as a server would, because that would migrate it. */
export function backUpTo(file: string, settings: Settings, options: WriteOptions): Promise<Summary> {
  return summarise('The backup failed', async () => {
    const live = await askServer(settings, 'backup', {}, (content) => writeBackup(file, content, options));
    return live ? live.result : takeBackup(await ownSettings(settings), file, options);
  });
}

export function restoreFrom(file: string, settings: Settings, options: RestoreOptions): Promise<Summary> {
  return summarise('The restore failed', async () => restoreBackup(await ownSettings(settings), file, options));
}

async function ownSettings({ databaseUrl: url, databaseDirectUrl, dataDir }: Settings): Promise<DatabaseSettings> {
  if (!url) await refuseOthersFolder(dataDir);
  const logger = createLogger({ level: 'warn', destination: process.stderr });
  return { url, directUrl: databaseDirectUrl, dataDir, logger };
}

/** A full disk, a lost connection or a missing right is for the operator to mend, and is told in one line. */
async function summarise(failure: string, work: () => Promise<Manifest>): Promise<Summary> {
  try {
    const manifest = await work();
    return { rows: countRows(manifest), revision: manifest.revision, takenAt: manifest.takenAt };
  } catch (cause) {
    throw cause instanceof StartupError ? cause : new StartupError(`${failure}: ${reasonOf(cause)}`, { cause });
  }
}
