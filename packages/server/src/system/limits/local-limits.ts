import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import type { Task } from '../ticker/task.ts';
import type { Limits, Rate } from './limits.ts';

const maxBucketsPerRate = 100_000;

/** Taking a token adds `periodMs` to the debt, and each millisecond repays `allowance`: whole numbers throughout. */
interface Bucket {
  readonly debt: number;
  readonly at: number;
}

/** One rate's buckets by key, the least recently used first. A full bucket needs no entry. */
interface Ledger {
  readonly rate: Rate;
  readonly buckets: Map<string, Bucket>;
}

interface Dependencies {
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly enabled: boolean;
}

/** Drops a tenth at a time, since finding a Map's first key gets slower with each one deleted. */
function makeRoom(buckets: Map<string, Bucket>): void {
  for (const key of buckets.keys()) {
    if (buckets.size <= maxBucketsPerRate * 0.9) return;
    buckets.delete(key);
  }
}

/** Token buckets in this node's memory. */
export function createLimits({
  clock,
  constants,
  enabled,
}: Dependencies): Limits & { readonly tasks: readonly Task[] } {
  const ledgers = new Map<string, Ledger>();

  function ledgerOf(rate: Rate): Ledger {
    const ledger = ledgers.get(rate.allowance.name) ?? { rate, buckets: new Map() };
    ledgers.set(rate.allowance.name, ledger);
    return ledger;
  }

  function debtOf({ rate, buckets }: Ledger, key: string, now: number): number {
    const bucket = buckets.get(key);
    if (!bucket) return 0;
    const allowance = constants.get(rate.allowance);
    // An allowance that has just been lowered leaves a bucket empty, and no worse.
    return Math.max(0, Math.min(bucket.debt, allowance * rate.periodMs) - (now - bucket.at) * allowance);
  }

  function store({ buckets }: Ledger, key: string, bucket: Bucket): void {
    buckets.delete(key);
    if (buckets.size >= maxBucketsPerRate) makeRoom(buckets);
    if (bucket.debt > 0) buckets.set(key, bucket);
  }

  async function sweep(): Promise<void> {
    const now = clock.now();
    for (const ledger of ledgers.values()) {
      for (const key of ledger.buckets.keys()) if (debtOf(ledger, key, now) === 0) ledger.buckets.delete(key);
    }
  }

  return {
    enabled,

    async take(rate: Rate, key: string): Promise<number> {
      if (!enabled) return 0;
      const at = clock.now();
      const allowance = constants.get(rate.allowance);
      if (allowance < 1) return rate.periodMs;
      const ledger = ledgerOf(rate);
      const debt = debtOf(ledger, key, at);
      const excess = debt - (allowance - 1) * rate.periodMs;
      store(ledger, key, { debt: excess > 0 ? debt : debt + rate.periodMs, at });
      return excess > 0 ? Math.ceil(excess / allowance) : 0;
    },

    async refund(rate: Rate, key: string): Promise<void> {
      const at = clock.now();
      const ledger = ledgerOf(rate);
      store(ledger, key, { debt: debtOf(ledger, key, at) - rate.periodMs, at });
    },

    tasks: [
      {
        name: 'limits.sweep',
        description: 'Forgets the rate-limit buckets that have filled up again.',
        schedule: { everyTicks: 60 },
        scope: 'node',
        run: sweep,
      },
    ],
  };
}
