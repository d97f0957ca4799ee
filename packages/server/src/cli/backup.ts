import { backUpTo, restoreFrom } from '../control/backups.ts';
import { nameDatabase, type Settings } from '../settings.ts';
import { stopRequest } from './stop-request.ts';

export async function backup(file: string, settings: Settings): Promise<void> {
  // Signals are caught, so that no half-written file is left behind.
  const stop = new AbortController();
  void stopRequest().then(() => stop.abort());
  const options = { onProgress: showProgress('Backing up'), signal: stop.signal };
  const { rows, revision } = await backUpTo(file, settings, options);
  console.log(
    `Saved ${rows.toLocaleString('en')} rows (revision ${revision}) from ${nameDatabase(settings)} to ${file}.`,
  );
}

export async function restore(file: string, replace: boolean, settings: Settings): Promise<void> {
  const options = { replace, onChecking: showProgress('Checking'), onLoading: showProgress('Restoring') };
  const { rows, takenAt } = await restoreFrom(file, settings, options);
  const when = new Date(takenAt).toISOString();
  console.log(`Restored ${rows.toLocaleString('en')} rows, as they were at ${when}, to ${nameDatabase(settings)}.`);
}

/** Reports on stderr: each percent on one line at a terminal, and each tenth on a line of its own in a log. */
function showProgress(activity: string): (rows: number, totalRows: number) => void {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : 10;
  let shown = -1;
  return (rows, totalRows) => {
    const percent = totalRows === 0 ? 100 : Math.floor((100 * rows) / totalRows / step) * step;
    if (percent === shown) return;
    shown = percent;
    const end = stderr.isTTY && percent < 100 ? '\r' : '\n';
    stderr.write(`${activity}: ${percent}% of ${totalRows.toLocaleString('en')} rows${end}`);
  };
}
