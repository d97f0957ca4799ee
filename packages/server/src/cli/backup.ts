import { backUpTo } from '../control/backups.ts';
import type { Settings } from '../settings.ts';
import { nameDatabase } from './name-database.ts';
import { showProgress } from './progress.ts';
import { stopRequest } from './stop-request.ts';

export async function backup(file: string, settings: Settings): Promise<void> {
  // Caught, so that no half-written file is left behind.
  const stop = new AbortController();
  void stopRequest().then(() => stop.abort());
  const options = { onProgress: showProgress('Backing up'), signal: stop.signal };
  const { rows, revision } = await backUpTo(file, settings, options);
  console.log(
    `Saved ${rows.toLocaleString('en')} rows (revision ${revision}) from ${nameDatabase(settings)} to ${file}.`,
  );
}
