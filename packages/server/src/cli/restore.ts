import { restoreFrom } from '../control/backups.ts';
import type { Settings } from '../settings.ts';
import { nameDatabase } from './name-database.ts';
import { showProgress } from './progress.ts';

export async function restore(file: string, replace: boolean, settings: Settings): Promise<void> {
  const options = { replace, onChecking: showProgress('Checking'), onLoading: showProgress('Restoring') };
  const { rows, takenAt } = await restoreFrom(file, settings, options);
  const when = new Date(takenAt).toISOString();
  console.log(`Restored ${rows.toLocaleString('en')} rows, as they were at ${when}, to ${nameDatabase(settings)}.`);
}
