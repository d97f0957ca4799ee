import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { MemoryBuckets, PostgresBuckets, RedisBuckets } from '../src/system/limits/buckets.ts';
import { Limits } from '../src/system/limits/limits.ts';
import { connectRedis } from '../src/system/redis.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { captureLog } from './support/captured-log.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { hasRedis, startRedis } from './support/redis.ts';
import { shareDatabase } from './support/shared-database.ts';

const clock = new ManualClock();
const periodMs = 60_000;
let keys = 0;

/** `storeOf` is called inside each test, once the store's server is up. */
function keepsTheContract(storeOf) {
  function newBucket(store = storeOf()) {
    const key = `key${keys++}`;
    return (now, { tokens = 1, allowance = 2, rate = 'test' } = {}) =>
      store.charge(rate, key, { tokens, allowance, periodMs, now: clock.now() + now });
  }

  it('gives out exactly the allowance to callers who race', async () => {
    const charge = newBucket();
    const waits = await Promise.all(Array.from({ length: 20 }, () => charge(0, { allowance: 5 })));
    expect(waits.toSorted((a, b) => a - b)).toEqual([...Array(5).fill(0), ...Array(15).fill(12_000)]);
  });

  it('says to the millisecond how long to wait', async () => {
    const charge = newBucket();
    for (let count = 0; count < 7; count++) await charge(0, { allowance: 7 });
    const waits = [];
    for (const now of [0, 8571, 8572]) waits.push(await charge(now, { allowance: 7 }));
    expect(waits).toEqual([8572, 1, 0]);
  });

  it('keeps rates and keys apart', async () => {
    const store = storeOf();
    const [charge, other] = [newBucket(store), newBucket(store)];
    const one = { allowance: 1 };
    await charge(0, one);
    expect([await other(0, one), await charge(0, { ...one, rate: 'other' }), await charge(0, one)]).toEqual([
      0,
      0,
      periodMs,
    ]);
  });

  it('takes a token back, but never holds more than the allowance', async () => {
    const charge = newBucket();
    const waits = [];
    for (const tokens of [-1, 1, 1, 1, -1, 1, 1]) waits.push(await charge(0, { tokens }));
    expect(waits).toEqual([0, 0, 0, 30_000, 0, 0, 30_000]);
  });

  it('is empty, and no worse, after the allowance is lowered', async () => {
    const charge = newBucket();
    for (let count = 0; count < 10; count++) await charge(0, { allowance: 10 });
    expect(await charge(0)).toBe(30_000);
  });

  it('does not refill twice for a node whose clock is behind', async () => {
    const charge = newBucket();
    expect([await charge(30_000), await charge(0), await charge(30_000)]).toEqual([0, 0, 30_000]);
  });

  it('answers any series of charges as the memory store does', async () => {
    const step = fc.record({ afterMs: fc.nat(20_000), tokens: fc.constantFrom(1, 1, 3, -1) });
    const property = fc.asyncProperty(
      fc.integer({ min: 1, max: 7 }),
      fc.array(step, { minLength: 15 }),
      async (allowance, steps) => {
        const [charge, model] = [newBucket(), newBucket(new MemoryBuckets(clock, new Schedule()))];
        let now = 0;
        for (const { afterMs, tokens } of steps) {
          now += afterMs;
          expect(await charge(now, { tokens, allowance })).toBe(await model(now, { tokens, allowance }));
        }
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 15 });
  });
}

describe('buckets in memory', () => {
  keepsTheContract(() => new MemoryBuckets(clock, new Schedule()));
});

describe('buckets in Postgres', () => {
  const database = shareDatabase(hasPostgres ? 'postgres' : 'embedded');
  keepsTheContract(() => new PostgresBuckets(database(), clock, new Schedule()));
});

describe.runIf(hasRedis)('buckets in Redis', () => {
  let server;
  let redis;
  beforeAll(async () => {
    server = await startRedis();
    redis = await connectRedis(server.url, captureLog().logger);
  });
  afterAll(async () => {
    redis.disconnect();
    await server.stop();
  });
  keepsTheContract(() => new RedisBuckets(redis));

  it('charges several buckets in turn, and none after one that is empty, as the memory store does', async () => {
    const bucket = (key, allowance) => ['turns', key, { tokens: 1, allowance, periodMs: 60_000, now: 0 }];
    const [first, second, third, shared] = [bucket('a', 1), bucket('b', 1), bucket('c', 1), bucket('shared', 2)];
    for (const store of [new RedisBuckets(redis), new MemoryBuckets(new ManualClock(), new Schedule())]) {
      const waits = [];
      for (const own of [first, first, second, third]) waits.push(await store.chargeInTurn([own, shared]));
      expect(waits).toEqual([0, 60_000, 0, 30_000]);
    }
  });
});

it.each([
  { postgres: false, redis: 'absent', hot: false, counter: 'memory' },
  { postgres: true, redis: 'absent', hot: false, counter: 'postgres' },
  { postgres: true, redis: 'absent', hot: true, counter: 'memory' },
  { postgres: true, redis: 'up', hot: false, counter: 'redis' },
  { postgres: true, redis: 'up', hot: true, counter: 'redis' },
  { postgres: true, redis: 'down', hot: false, counter: 'postgres' },
  { postgres: true, redis: 'down', hot: true, counter: 'memory' },
])(
  'a rate is counted in $counter (Postgres: $postgres, Redis: $redis, hot: $hot)',
  async ({ postgres, redis, hot, counter }) => {
    const counted = vi.fn(async () => 0);
    const store = (name) => ({ charge: () => counted(name) });
    const redisStore = { absent: null, up: store('redis'), down: { charge: () => Promise.reject(new Error('Away')) } }[
      redis
    ];
    const limits = new Limits(
      true,
      { get: () => 1 },
      clock,
      store('memory'),
      postgres ? store('postgres') : null,
      redisStore,
    );
    await limits.take({ allowance: { name: 'test' }, periodMs, hot }, 'key');
    expect(counted.mock.calls).toEqual([[counter]]);
  },
);
