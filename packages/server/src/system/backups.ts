import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { compressBackup, writeBackup } from '../db/backup/file.ts';
import type { OpenDatabase } from '../db/open.ts';
import type { Clock } from './clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from './constants/constant.ts';
import type { Schedule } from './ticker/task.ts';

export const backupsKept = integerConstant({
  name: 'backups.kept',
  category: 'backups',
  description: 'How many daily backups are kept, and how many extra ones. With 0 no more are taken.',
  unit: 'backups',
  default: 3,
  min: 0,
  max: 365,
});

export const warnAfterHours = integerConstant({
  name: 'backups.warnAfterHours',
  category: 'backups',
  description: 'The dashboard warns when the last backup is older than this.',
  unit: 'hours',
  default: 30,
  min: 1,
  max: 8760,
});

export const warnBelowMiB = integerConstant({
  name: 'backups.warnBelowMiB',
  category: 'backups',
  description: 'The dashboard warns when the disk of the backups, or of the embedded database, has less free space.',
  unit: 'MiB',
  default: 1024,
  min: 0,
  max: 1_000_000_000,
});

export const backupConstants: readonly Constant[] = [backupsKept, warnAfterHours, warnBelowMiB];

export const backupTask = 'database.backup';
/** The summary of a run that succeeded without writing a file. */
export const tookNone = 'Took no backup: backups.kept is 0.';

const dailyFile = /^daily-\d{4}-\d\d-\d\d\.backup$/;
const extraFile = /^extra-\d{4}-\d\d-\d\d-\d{6}\.backup$/;
const abandonedFile = /^(daily|extra)-.*\.partial$/;

interface BackupFile {
  readonly name: string;
  readonly takenAt: number;
  readonly bytes: number;
}

/** As `2030-01-31-140509`, in UTC. */
export function stampOf(at: number): string {
  return new Date(at).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

function dayIn(name: string): string {
  return /\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? '';
}

/** The backups that the server takes of its own database. Without a folder, it keeps none. */
export class Backups {
  constructor(
    private readonly database: Pick<OpenDatabase, 'dump'>,
    readonly folder: string | null,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    if (folder === null) return;
    schedule.add({
      name: backupTask,
      description: 'Backs up the database, and deletes the oldest backups.',
      schedule: { cron: '17 3 * * *' },
      // A cluster task's last run is stored, so a machine that sleeps at night catches up when it starts.
      scope: 'cluster',
      run: (signal) => this.backUp(folder, signal),
    });
  }

  /** The newest first. Files of other names are the operator's own, and are never listed or deleted. */
  async list(): Promise<BackupFile[]> {
    const { folder } = this;
    if (folder === null || !existsSync(folder)) return [];
    const files: BackupFile[] = [];
    for (const name of (await readdir(folder)).filter((each) => dailyFile.test(each) || extraFile.test(each))) {
      // A run may have deleted it meanwhile.
      const found = await stat(join(folder, name)).catch(() => null);
      if (found) files.push({ name, takenAt: Math.round(found.mtimeMs), bytes: found.size });
    }
    return files.sort((a, b) => b.takenAt - a.takenAt);
  }

  /** A new backup, which touches no folder. */
  stream(): Readable {
    return compressBackup(this.database.dump());
  }

  private async backUp(folder: string, signal: AbortSignal): Promise<string> {
    const count = this.constants.get(backupsKept);
    if (count === 0) return tookNone;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const names = await readdir(folder);
    await remove(
      folder,
      names.filter((name) => abandonedFile.test(name)),
    );
    const now = this.clock.now();
    const daily = `daily-${dayIn(stampOf(now))}.backup`;
    // The day's first backup is never replaced: it may be the last from before a mishap.
    const name = names.includes(daily) ? `extra-${stampOf(now)}.backup` : daily;
    const file = join(folder, name);
    await writeBackup(file, this.database.dump(), { signal });
    await utimes(file, new Date(now), new Date(now));
    await remove(folder, findSurplus(name, names, count));
    return `Wrote ${file}.`;
  }
}

/** All but `count` of each kind, and the extras of days that are no longer kept. The newest always stays. */
function findSurplus(newest: string, earlier: readonly string[], count: number): string[] {
  const names = [...new Set([newest, ...earlier.toSorted().reverse()])];
  const dailies = names.filter((name) => dailyFile.test(name));
  const firstDay = dailies.slice(0, count).map(dayIn).sort()[0] ?? '';
  const extras = names.filter((name) => extraFile.test(name));
  const stale = extras.filter((name, place) => name !== newest && (place >= count || dayIn(name) < firstDay));
  return [...dailies.slice(count), ...stale];
}

async function remove(folder: string, names: readonly string[]): Promise<void> {
  for (const name of names) await rm(join(folder, name), { force: true });
}
