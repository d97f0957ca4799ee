import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import { type Clock, waitAtMost } from '../clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import { dayMs } from '../durations.ts';
import type { Schedule } from '../ticker/task.ts';
import { type Dashboard, type Range, ranges, readDashboard, sampleSeconds } from './dashboard.ts';
import { bucketCount, bucketOf } from './histogram.ts';

const retention = integerConstant({
  name: 'metrics.retentionDays',
  category: 'metrics',
  description: "How long the dashboard's figures are kept.",
  unit: 'days',
  default: 7,
  min: 1,
  max: 90,
});

export const metricConstants: readonly Constant[] = [retention];

const closeGraceMs = 3000;
/** While the database is away, the last hour's samples are kept. */
const maxUnsent = 3600 / sampleSeconds;
const steps = Object.values(ranges).map(({ stepMs }) => stepMs);

type Sample = Procedures['metrics.record']['args']['samples'][number];

interface Census {
  readonly sockets: number;
  readonly playerIds: readonly string[];
}

const nobody: Census = { sockets: 0, playerIds: [] };

/** Counts this node's commands, and stores samples for the admin site's dashboard. */
export class Metrics {
  private readonly latencies = new Uint32Array(bucketCount);
  private counts = { moves: 0, errors: 0 };
  private sampledAt: number;
  private seq = 0;
  private unsent: Sample[] = [];
  private readCensus = (): Census => nobody;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    constants: ConstantReader,
    schedule: Schedule,
    private readonly nodeId: string,
  ) {
    this.sampledAt = clock.now();
    schedule.add({
      name: 'metrics.sample',
      description: "Stores this node's figures for the dashboard.",
      // By the calendar, so that samples fit the minutes whatever the master period is.
      schedule: { cron: `*/${sampleSeconds} * * * * *` },
      scope: 'node',
      run: () => this.store(this.readCensus()),
    });
    schedule.add({
      name: 'metrics.prune',
      description: "Deletes the dashboard's old figures.",
      schedule: { cron: '7 * * * *' },
      scope: 'cluster',
      run: () => database.call('metrics.prune', { before: clock.now() - constants.get(retention) * dayMs }),
    });
  }

  /** `command` is null for one that is unknown or unreadable. `outcome` is `ok` or the error's code. */
  recordCommand(session: string, command: string | null, outcome: string, durationMs: number): void {
    if (outcome === 'internal' || outcome === 'unavailable') this.counts.errors++;
    else if (outcome === 'ok' && command === 'match.move') this.counts.moves++;
    // Latency is what players wait for. Pings and floods would lower it, and administrators' searches raise it.
    if (session === 'admin' || command === null || command === 'ping' || outcome === 'rate_limited') return;
    const bucket = bucketOf(durationMs);
    this.latencies[bucket] = (this.latencies[bucket] ?? 0) + 1;
  }

  /** Says where to read who is connected to this node. */
  watchSockets(read: () => Census): void {
    this.readCensus = read;
  }

  /** The figures of all nodes together. */
  dashboard(range: Range): Promise<Dashboard> {
    return readDashboard(this.database, range, this.clock.now());
  }

  /** Stores what has been counted since the last sample. */
  async close(): Promise<void> {
    await waitAtMost(this.clock, closeGraceMs, this.store(nobody));
  }

  private async store(census: Census): Promise<void> {
    const now = this.clock.now();
    const sample = {
      seq: ++this.seq,
      at: this.sampledAt,
      through: now,
      ...this.counts,
      latencies: [...this.latencies],
    };
    this.latencies.fill(0);
    this.counts = { moves: 0, errors: 0 };
    this.sampledAt = now;
    this.unsent = [...this.unsent, sample].slice(-maxUnsent);
    await this.database.call('metrics.record', { node: this.nodeId, samples: this.unsent, steps, ...census, now });
    this.unsent = this.unsent.filter((later) => later.seq > sample.seq);
  }
}
