import { createHash } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../clock/clock.ts';
import type { Redis } from '../redis.ts';
import type { Schedule } from '../ticker/task.ts';

const maxBucketsPerRate = 100_000;

export interface Charge {
  /** Negative for a refund. */
  readonly tokens: number;
  readonly allowance: number;
  readonly periodMs: number;
  readonly now: number;
}

/**
 * Keeps token buckets. A shared store must refill, test and charge a bucket atomically in one round trip, so Redis and
 * Postgres each run `applyCharge` in their own language. test/limits.test.ts holds all three to the same answers.
 */
export interface BucketStore {
  /** Gives 0, or the milliseconds until the bucket has enough tokens. */
  charge(rate: string, key: string, charge: Charge): number | Promise<number>;
}

export type KeyedCharge = readonly [rate: string, key: string, charge: Charge];

/** A token adds `periodMs` to the debt, and each millisecond repays `allowance`, so all are whole numbers. */
interface Bucket {
  debt: number;
  at: number;
}

function applyCharge(bucket: Bucket, { tokens, allowance, periodMs, now }: Charge): number {
  const capacity = allowance * periodMs;
  // The debt is capped, so that lowering an allowance leaves a bucket empty and no worse.
  bucket.debt = Math.max(0, Math.min(bucket.debt, capacity) - Math.max(0, now - bucket.at) * allowance);
  bucket.at = Math.max(bucket.at, now);
  const excess = bucket.debt + tokens * periodMs - capacity;
  if (excess > 0) return Math.ceil(excess / allowance);
  bucket.debt = Math.max(0, capacity + excess);
  return 0;
}

/** Charges each key in turn, with four arguments for each, and stops at the first that has too few tokens. */
const chargeScript = `
for index, key in ipairs(KEYS) do
  local tokens, allowance = tonumber(ARGV[4 * index - 3]), tonumber(ARGV[4 * index - 2])
  local period, now = tonumber(ARGV[4 * index - 1]), tonumber(ARGV[4 * index])
  local bucket = redis.call('hmget', key, 'debt', 'at')
  local at = math.max(now, tonumber(bucket[2]) or now)
  local debt = math.max(0, math.min(tonumber(bucket[1]) or 0, allowance * period) - (at - (tonumber(bucket[2]) or at)) * allowance)
  local excess = debt + (tokens - allowance) * period
  if excess > 0 then return math.ceil(excess / allowance) end
  redis.call('hset', key, 'debt', math.max(0, debt + tokens * period), 'at', at)
  redis.call('pexpire', key, period)
end
return 0`;

/** Keys may be e-mail addresses, so the shared stores get only a hash. */
function hashKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url').slice(0, 22);
}

export class MemoryBuckets implements BucketStore {
  /** By rate and then by key, the least recently used first. A full bucket needs no entry. */
  private readonly rates = new Map<string, Map<string, Bucket & { fullAt: number }>>();

  constructor(clock: Clock, schedule: Schedule) {
    schedule.add({
      name: 'limits.sweep',
      description: 'Forgets the rate-limit buckets that have filled up again.',
      schedule: { everyTicks: 60 },
      scope: 'node',
      run: async () => this.sweep(clock.now()),
    });
  }

  charge(rate: string, key: string, charge: Charge): number {
    const buckets = this.rates.get(rate) ?? new Map<string, Bucket & { fullAt: number }>();
    this.rates.set(rate, buckets);
    const bucket = buckets.get(key) ?? { debt: 0, at: charge.now, fullAt: 0 };
    const waitMs = applyCharge(bucket, charge);
    bucket.fullAt = bucket.at + charge.periodMs;
    buckets.delete(key);
    if (buckets.size >= maxBucketsPerRate) makeRoom(buckets);
    if (bucket.debt > 0) buckets.set(key, bucket);
    return waitMs;
  }

  /** Stops at the first bucket that has too few tokens. */
  chargeInTurn(charges: readonly KeyedCharge[]): number {
    for (const [rate, key, charge] of charges) {
      const waitMs = this.charge(rate, key, charge);
      if (waitMs > 0) return waitMs;
    }
    return 0;
  }

  private sweep(now: number): void {
    for (const buckets of this.rates.values()) {
      for (const [key, { fullAt }] of buckets) if (fullAt <= now) buckets.delete(key);
    }
  }
}

/** Drops a tenth at a time, since finding a Map's first key gets slower with each one deleted. */
function makeRoom(buckets: Map<string, Bucket>): void {
  for (const key of buckets.keys()) {
    if (buckets.size <= maxBucketsPerRate * 0.9) return;
    buckets.delete(key);
  }
}

export class RedisBuckets implements BucketStore {
  constructor(private readonly redis: Redis) {
    redis.defineCommand('charge', { lua: chargeScript });
  }

  charge(rate: string, key: string, charge: Charge): Promise<number> {
    return this.chargeInTurn([[rate, hashKey(key), charge]]);
  }

  /** In one round trip. The keys are stored as they are. */
  chargeInTurn(charges: readonly KeyedCharge[]): Promise<number> {
    const redis = this.redis as Redis & { charge(...values: (string | number)[]): Promise<number> };
    return redis.charge(
      charges.length,
      ...charges.map(([rate, key]) => `parlour:${rate}:${key}`),
      ...charges.flatMap(([, , { tokens, allowance, periodMs, now }]) => [tokens, allowance, periodMs, now]),
    );
  }
}

export class PostgresBuckets implements BucketStore {
  constructor(
    private readonly database: Database,
    clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'limits.cleanUp',
      description: 'Removes the shared rate-limit buckets that have filled up again.',
      schedule: { everyTicks: 300 },
      scope: 'cluster',
      run: () => database.call('limits.cleanUp', { now: clock.now() }),
    });
  }

  charge(rate: string, key: string, charge: Charge): Promise<number> {
    return this.database.call('limits.charge', { key: `${rate}:${hashKey(key)}`, ...charge });
  }
}
