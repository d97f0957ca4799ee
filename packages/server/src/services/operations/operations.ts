import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { type Command, Refusal, type SiteStatus } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readLatestStoppages, readNodes, readVersions } from '../../data/operations.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { dayMs, hourMs, minuteMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { unlessChanged } from '../../system/versions.ts';
import type { Heartbeat } from './heartbeat.ts';

// Longer than any match can wait between two inputs with its clock running.
const stoppagesKeptMs = 60 * dayMs;

/** Maintenance and the notice. Emits `status` when what players are told has changed. */
export class Operations extends EventEmitter<{ status: [SiteStatus] }> {
  constructor(
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    super();
    let told = this.status();
    const tell = (): void => {
      if (isDeepStrictEqual(told, this.status())) return;
      told = this.status();
      this.emit('status', told);
    };
    heartbeat.on('stoppages', tell).on('notice', tell);
    schedule.add({
      name: 'operations.cleanUp',
      description: 'Forgets nodes that have been silent for an hour, and stoppages that no match can still need.',
      schedule: { cron: '7 * * * *' },
      scope: 'cluster',
      run: () => {
        const now = clock.now();
        return database.call('operations.cleanUp', {
          nodesBefore: now - hourMs,
          stoppagesBefore: now - stoppagesKeptMs,
        });
      },
    });
  }

  status(): SiteStatus {
    const last = this.heartbeat.stoppages.at(-1);
    const maintenance = last?.endedAt === null ? { message: last.message, since: last.startedAt } : null;
    return { maintenance, notice: this.heartbeat.notice };
  }

  /** During maintenance, refuses every command that could change something. */
  gate({ readOnly, duringMaintenance }: Command): Refusal | null {
    const maintenance = readOnly || duringMaintenance ? null : this.status().maintenance;
    return maintenance && new Refusal('maintenance', { message: maintenance.message });
  }

  async overview(): Answered<'operations.get'> {
    // Read first, so that no version is newer than what it comes with.
    const versions = await readVersions(this.database);
    await this.heartbeat.confirm();
    const [rows, stoppages] = await Promise.all([readNodes(this.database), readLatestStoppages(this.database, 20)]);
    const nodes = rows.map((row) => ({ ...row, alive: this.heartbeat.nodeIds.includes(row.id) }));
    return { ...this.status(), versions, stoppages, nodes };
  }

  /** A null message ends it. */
  async setMaintenance(message: string | null, version?: number): Answered<'maintenance.start'> {
    // An outage that has just ended must be on record first, or the two would overlap.
    await this.heartbeat.confirm();
    return this.store(this.database.call('operations.setMaintenance', { message, now: this.clock.now(), version }));
  }

  setNotice(asked: Asked<'notice.post'> | null, version?: number): Answered<'notice.post'> {
    const now = this.clock.now();
    const notice = asked && { id: newId(now), text: asked.text, until: now + asked.minutes * minuteMs };
    return this.store(this.database.call('operations.setNotice', { notice, version }));
  }

  private async store(edit: Promise<null>): Answered<'notice.post'> {
    const outcome = await unlessChanged(edit);
    await this.heartbeat.confirm();
    return outcome === 'changed_meanwhile' ? new Refusal(outcome) : {};
  }
}
