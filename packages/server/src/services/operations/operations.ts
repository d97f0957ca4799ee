import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { type Command, Refusal, type SiteStatus } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readLatestStoppages, readNodes, readVersions } from '../../data/operations.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { dayMs, hourMs, minuteMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { unlessChanged } from '../../system/versions.ts';
import type { Heartbeat } from './heartbeat.ts';
import { findDisagreements } from './shared-settings.ts';

// Longer than any match can wait between two inputs with its clock running.
const stoppagesKeptMs = 60 * dayMs;

/** Maintenance, the notice and the list of nodes. Emits `status` when what players are told has changed. */
export class Operations extends EventEmitter<{ status: [SiteStatus] }> {
  private loggedDisagreements: readonly string[] = [];

  constructor(
    private readonly database: Database,
    private readonly heartbeat: Heartbeat,
    private readonly clock: Clock,
    schedule: Schedule,
    private readonly logger: Logger,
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
      name: 'operations.compareNodes',
      description: 'Warns when the nodes differ in a setting that they should have alike.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      run: () => this.compareNodes(),
    });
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
    const disagreements = findDisagreements(nodes.filter(({ alive }) => alive));
    return { ...this.status(), versions, stoppages, nodes, disagreements };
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

  /** Logs each disagreement once, when it begins. */
  private async compareNodes(): Promise<void> {
    const { nodeIds } = this.heartbeat;
    const nodes = nodeIds.length > 1 ? await readNodes(this.database) : [];
    const disagreements = findDisagreements(nodes.filter(({ id }) => nodeIds.includes(id)));
    for (const { name, values } of disagreements) {
      if (this.loggedDisagreements.includes(name)) continue;
      const found = values.map(({ value }) => value ?? 'not set').join(' / ');
      this.logger.warn({ component: 'operations', setting: name, values }, `The nodes disagree on ${name}: ${found}`);
    }
    this.loggedDisagreements = disagreements.map(({ name }) => name);
  }
}
