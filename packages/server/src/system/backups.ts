import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBackup } from '../db/backup/file.ts';
import type { OpenDatabase } from '../db/open.ts';
import type { Settings } from '../settings.ts';
import type { Clock } from './clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from './constants/constant.ts';
import type { Task } from './ticker/task.ts';

const kept = integerConstant({
  name: 'backups.kept',
  category: 'backups',
  description: 'How many daily backups the embedded database keeps under DATA_DIR. With 0 it takes no more.',
  unit: 'backups',
  default: 3,
  min: 0,
  max: 365,
});

export const backupConstants: readonly Constant[] = [kept];

const dailyFile = /^daily-\d{4}-\d\d-\d\d\.backup$/;
const abandonedFile = /^daily-.*\.partial$/;

export interface Backups {
  readonly tasks: readonly Task[];
}

interface BackupParts {
  readonly database: Pick<OpenDatabase, 'dump'>;
  readonly settings: Pick<Settings, 'dataDir'>;
  readonly constants: ConstantReader;
  readonly clock: Clock;
}

/** The embedded database's daily backups. A real Postgres has an operator to see to that. */
export function createBackups({ database: { dump }, settings, constants, clock }: BackupParts): Backups {
  if (!dump) return { tasks: [] };
  const folder = join(settings.dataDir, 'backups');

  async function list(pattern: RegExp): Promise<string[]> {
    return (await readdir(folder)).filter((name) => pattern.test(name)).sort();
  }

  async function remove(names: readonly string[]): Promise<void> {
    for (const name of names) await rm(join(folder, name), { force: true });
  }

  const task: Task = {
    name: 'database.backup',
    description: 'Backs up the embedded database under DATA_DIR, and deletes the oldest daily backups.',
    schedule: { cron: '17 3 * * *' },
    // So the slot is remembered, and a machine that sleeps at night catches up when it starts.
    scope: 'cluster',
    async run(signal: AbortSignal): Promise<void> {
      const count = constants.get(kept);
      if (count === 0) return;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await remove(await list(abandonedFile));
      const today = `daily-${new Date(clock.now()).toISOString().slice(0, 10)}.backup`;
      await writeBackup(join(folder, today), dump(), { signal });
      const others = (await list(dailyFile)).filter((name) => name !== today);
      await remove(others.reverse().slice(count - 1));
    },
  };
  return { tasks: [task] };
}
