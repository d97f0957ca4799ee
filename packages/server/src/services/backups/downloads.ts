import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Refusal } from '@parlour/protocol';
import { type Answered, Download } from '../../call.ts';
import { type Backups, stampOf } from '../../system/backups.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';

/** A second request for a backup within this time is taken for a double tap. */
export const doubleTapMs = 5000;

/** Hands out backups: those in the folder, and new ones straight from the database. */
export class BackupDownloads {
  /** A new backup holds a snapshot, or a copy of every table, so each node streams one at a time. */
  private busyUntil = 0;

  constructor(
    private readonly backups: Backups,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  async offer(name: string | undefined): Answered<'backups.download'> {
    if (name === undefined) return this.offerNew();
    const { folder } = this.backups;
    // Only a listed name becomes a path.
    const file = (await this.backups.list()).find((each) => each.name === name);
    if (folder === null || !file) return new Refusal('backup_not_found');
    return new Download(name, file.bytes, () => this.logFailure(createReadStream(join(folder, name))));
  }

  private offerNew(): Download | Refusal<'rate_limited'> {
    const now = this.clock.now();
    if (now < this.busyUntil) return new Refusal('rate_limited', { reason: 'backups', limit: 1 });
    this.busyUntil = now + doubleTapMs;
    return new Download(`parlour-${stampOf(now)}.backup`, null, () => {
      this.busyUntil = Number.POSITIVE_INFINITY;
      return this.logFailure(this.backups.stream()).once('close', () => {
        this.busyUntil = now + doubleTapMs;
      });
    });
  }

  private logFailure(content: Readable): Readable {
    return content.once('error', (err) => this.logger.warn({ component: 'backups', err }, 'A download broke off'));
  }
}
