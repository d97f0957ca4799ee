import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeBackup } from '../db/backup/file.ts';
import type { OpenDatabase } from '../db/open.ts';
import type { Clock } from './clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from './constants/constant.ts';
import type { Schedule } from './ticker/task.ts';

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

/** The embedded database's daily backups. Those of a real Postgres are left to its operator. */
export class Backups {
  private readonly folder: string;

  constructor(
    { dump }: Pick<OpenDatabase, 'dump'>,
    dataDir: string,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    this.folder = join(dataDir, 'backups');
    if (!dump) return;
    schedule.add({
      name: 'database.backup',
      description: 'Backs up the embedded database under DATA_DIR, and deletes the oldest daily backups.',
      schedule: { cron: '17 3 * * *' },
      // A cluster task's last run is stored, so a machine that sleeps at night catches up when it starts.
      scope: 'cluster',
      run: (signal) => this.backUp(dump, signal),
    });
  }

  private async backUp(dump: NonNullable<OpenDatabase['dump']>, signal: AbortSignal): Promise<string> {
    const count = this.constants.get(kept);
    if (count === 0) return 'Took no backup: backups.kept is 0.';
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const names = (await readdir(this.folder)).sort().reverse();
    await this.remove(names.filter((name) => abandonedFile.test(name)));
    const today = `daily-${new Date(this.clock.now()).toISOString().slice(0, 10)}.backup`;
    await writeBackup(join(this.folder, today), dump(), { signal });
    await this.remove(names.filter((name) => dailyFile.test(name) && name !== today).slice(count - 1));
    return `Wrote ${join(this.folder, today)}.`;
  }

  private async remove(names: readonly string[]): Promise<void> {
    for (const name of names) await rm(join(this.folder, name), { force: true });
  }
}
