import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import { minuteMs } from '../durations.ts';
import { mergeCounts, quantileMs } from './histogram.ts';

type Row = Views['metrics.points'];

export const sampleSeconds = 15;

export const ranges = {
  hour: { stepMs: minuteMs, steps: 60 },
  day: { stepMs: 10 * minuteMs, steps: 144 },
  week: { stepMs: 60 * minuteMs, steps: 168 },
} as const;

export type Range = keyof typeof ranges;

/** Null where nothing was measured. */
interface Rates {
  readonly movesPerMinute: number | null;
  readonly errorsPerMinute: number | null;
  readonly p50Ms: number | null;
  readonly p99Ms: number | null;
}

export interface Dashboard {
  readonly now: Rates & Views['metrics.gauges'];
  readonly stepMs: number;
  readonly points: (Rates & Pick<Row, 'at' | 'players' | 'matches'>)[];
}

function ratesOf(rows: readonly Row[]): Rates {
  // A point that is still filling is divided by the time that it covers so far.
  const coveredMs = rows.reduce((sum, { at, through, stepMs }) => sum + Math.min(stepMs, through - at), 0);
  const minutes = Math.max(coveredMs, sampleSeconds * 1000) / minuteMs;
  const latencies = mergeCounts(rows.map((row) => row.latencies));

  function perMinute(count: 'moves' | 'errors'): number | null {
    return rows.length === 0 ? null : rows.reduce((sum, row) => sum + row[count], 0) / minutes;
  }

  return {
    movesPerMinute: perMinute('moves'),
    errorsPerMinute: perMinute('errors'),
    p50Ms: quantileMs(latencies, 0.5),
    p99Ms: quantileMs(latencies, 0.99),
  };
}

export async function readDashboard({ views }: Database, range: Range, now: number): Promise<Dashboard> {
  function read(stepMs: number, from: number): Promise<Row[]> {
    return views
      .selectFrom('metrics.points')
      .selectAll()
      .where('stepMs', '=', stepMs)
      .where('at', '>=', from)
      .execute();
  }

  const { stepMs, steps } = ranges[range];
  const first = now - (now % stepMs) - (steps - 1) * stepMs;
  const [gauges, recent, rows] = await Promise.all([
    views.selectFrom('metrics.gauges').selectAll().executeTakeFirstOrThrow(),
    read(minuteMs, now - 2 * minuteMs),
    read(stepMs, first),
  ]);
  const points = Array.from({ length: steps }, (_, step) => {
    const at = first + step * stepMs;
    const row = rows.find((candidate) => candidate.at === at);
    return { at, players: row?.players ?? null, matches: row?.matches ?? null, ...ratesOf(row ? [row] : []) };
  });
  return { now: { ...gauges, ...ratesOf(recent) }, stepMs, points };
}
