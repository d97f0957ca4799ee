import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../clock/clock.ts';
import { waitAtMost } from '../clock/wait-at-most.ts';
import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import type { Task } from '../ticker/task.ts';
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

const dayMs = 86_400_000;
const closeGraceMs = 3000;
/** An hour's worth waits for a database that is away. */
const maxUnsent = 3600 / sampleSeconds;
const steps = Object.values(ranges).map(({ stepMs }) => stepMs);

type Sample = Procedures['metrics.record']['args']['samples'][number];

interface Census {
  readonly sockets: number;
  readonly playerIds: readonly string[];
}

export interface Metrics {
  readonly tasks: readonly Task[];
  /** `command` is null for one that is unknown or unreadable. `outcome` is `ok` or the error's code. */
  recordCommand(session: string, command: string | null, outcome: string, durationMs: number): void;
  /** Says where to read who is connected to this node. */
  watchSockets(read: () => Census): void;
  /** The figures of all nodes together. */
  dashboard(range: Range): Promise<Dashboard>;
  /** Stores what has been counted since the last sample. */
  close(): Promise<void>;
}

interface Parts {
  readonly database: Database;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly nodeId: string;
}

export function createMetrics({ database, clock, constants, nodeId }: Parts): Metrics {
  const nobody: Census = { sockets: 0, playerIds: [] };
  const latencies = new Uint32Array(bucketCount);
  let moves = 0;
  let errors = 0;
  let startedAt = clock.now();
  let seq = 0;
  let unsent: Sample[] = [];
  let readCensus = (): Census => nobody;

  function takeSample(now: number): Sample {
    const sample = { seq: ++seq, at: startedAt, through: now, moves, errors, latencies: [...latencies] };
    latencies.fill(0);
    moves = 0;
    errors = 0;
    startedAt = now;
    return sample;
  }

  async function store(census: Census): Promise<void> {
    const now = clock.now();
    const sample = takeSample(now);
    unsent = [...unsent, sample].slice(-maxUnsent);
    await database.call('metrics.record', { node: nodeId, samples: unsent, steps, ...census, now });
    unsent = unsent.filter((later) => later.seq > sample.seq);
  }

  async function prune(): Promise<void> {
    await database.call('metrics.prune', { before: clock.now() - constants.get(retention) * dayMs });
  }

  return {
    tasks: [
      {
        name: 'metrics.sample',
        description: "Stores this node's figures for the dashboard.",
        // By the calendar, so that samples fit the minutes whatever the master period is.
        schedule: { cron: `*/${sampleSeconds} * * * * *` },
        scope: 'node',
        run: () => store(readCensus()),
      },
      {
        name: 'metrics.prune',
        description: "Deletes the dashboard's old figures.",
        schedule: { cron: '7 * * * *' },
        scope: 'cluster',
        run: prune,
      },
    ],

    recordCommand(session: string, command: string | null, outcome: string, durationMs: number): void {
      if (outcome === 'internal' || outcome === 'unavailable') errors++;
      else if (outcome === 'ok' && command === 'match.move') moves++;
      // Latency is what players wait for. Pings and floods would flatter it, and administrators' searches spoil it.
      if (session === 'admin' || command === null || command === 'ping' || outcome === 'rate_limited') return;
      const bucket = bucketOf(durationMs);
      latencies[bucket] = (latencies[bucket] ?? 0) + 1;
    },

    watchSockets(read: () => Census): void {
      readCensus = read;
    },

    dashboard: (range) => readDashboard(database, range, clock.now()),
    close: () => waitAtMost(clock, closeGraceMs, store(nobody)),
  };
}
