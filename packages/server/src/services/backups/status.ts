import { statfs } from 'node:fs/promises';
import type { Commands, Output } from '@parlour/protocol';
import { readFirstAdministratorTime, readTask } from '../../data/operations.ts';
import { type Database, reasonOf } from '../../db/database.ts';
import { type Backups, backupsKept, backupTask, tookNone, warnAfterHours, warnBelowMiB } from '../../system/backups.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { hourMs } from '../../system/durations.ts';

type Status = Output<Commands['admin']['backups.get']>;
type Disk = Status['disks'][number];

/** Whether the database is being backed up, and whether the disks have room. */
export class BackupStatus {
  /** `embeddedFolder` is null on Postgres, whose disk a node cannot see. */
  constructor(
    private readonly database: Database,
    private readonly backups: Backups,
    private readonly embeddedFolder: string | null,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {}

  /** False where the server keeps no backups of its own. */
  get isOn(): boolean {
    return this.backups.folder !== null && this.constants.get(backupsKept) > 0;
  }

  async get(): Promise<Status> {
    const { folder } = this.backups;
    const now = this.clock.now();
    const [task, { files, unreadable }] = await Promise.all([readTask(this.database, backupTask), this.readFolder()]);
    // The ticker's record counts too, since another node may have written to a folder of its own.
    const wroteAt = task?.lastOutcome === 'succeeded' && task.lastSummary !== tookNone ? task.lastRunAt : null;
    const lastAt = Math.max(wroteAt ?? 0, files[0]?.takenAt ?? 0) || null;
    // A new site is not behind before its first night.
    const since = lastAt ?? (await readFirstAdministratorTime(this.database)) ?? now;
    const failure = task?.lastOutcome === 'timed_out' ? 'It outlasted ticker.taskTimeoutSeconds.' : task?.lastError;
    const disks = await Promise.all([
      this.readDisk('backups', folder, 2 * (files[0]?.bytes ?? 0)),
      this.readDisk('database', this.embeddedFolder, 0),
    ]);
    return {
      folder,
      kept: this.constants.get(backupsKept),
      running: task !== undefined && ((task.leaseUntil ?? 0) > now || task.requests > task.claimedRequests),
      lastAt,
      overdue: this.isOn && now - since > this.constants.get(warnAfterHours) * hourMs,
      failure: this.isOn ? (task?.lastOutcome !== 'interrupted' && failure) || unreadable : null,
      files,
      disks: disks.flatMap((disk) => disk ?? []),
    };
  }

  private readFolder(): Promise<{ files: Status['files']; unreadable: string | null }> {
    return this.backups.list().then(
      (files) => ({ files, unreadable: null }),
      (error: unknown) => ({ files: [], unreadable: reasonOf(error) }),
    );
  }

  /** Null for a folder that is not there yet, and for a virtual file system that reports no size. */
  private async readDisk(holds: Disk['holds'], folder: string | null, neededBytes: number): Promise<Disk | null> {
    const disk = folder === null ? null : await statfs(folder).catch(() => null);
    if (!disk?.blocks) return null;
    const freeBytes = disk.bavail * disk.bsize;
    return { holds, freeBytes, low: freeBytes < Math.max(neededBytes, this.constants.get(warnBelowMiB) * 2 ** 20) };
  }
}
