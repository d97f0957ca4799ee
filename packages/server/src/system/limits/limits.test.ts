import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ManualClock } from '../../../test/support/manual-clock.ts';
import { Schedule } from '../ticker/task.ts';
import { MemoryBuckets } from './buckets.ts';
import { Limits } from './limits.ts';

function setUp(allowance, { periodMs = 60_000, enabled = true } = {}) {
  const clock = new ManualClock();
  const schedule = new Schedule();
  const constants = { get: (constant) => constant.default };
  const limits = new Limits(enabled, constants, clock, new MemoryBuckets(clock, schedule), null, null);
  const rate = { allowance: { name: 'test.allowance', default: allowance }, periodMs };
  const take = (key = 'a') => limits.take(rate, key);
  const takeMany = (count) => Promise.all(Array.from({ length: count }, () => take()));
  return { clock, schedule, limits, rate, take, takeMany };
}

it('allows a whole burst, then says to the millisecond how long to wait', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 100, max: 1e6 }), async (count, periodMs) => {
      const { clock, take, takeMany } = setUp(count, { periodMs });
      expect(await takeMany(count)).toEqual(Array(count).fill(0));
      clock.advance((await take()) - 1);
      expect(await take()).toBe(1);
      clock.advance(1);
      expect(await take()).toBe(0);
    }),
    { seed: 7 },
  );
});

it('saves up no more than the allowance, whether by waiting or by refunds', async () => {
  const { clock, limits, rate, take, takeMany } = setUp(2);
  await take();
  clock.advance(1e9);
  await limits.refund(rate, 'a');
  expect(await takeMany(3)).toEqual([0, 0, 30_000]);
});

it('gives a refunded token back', async () => {
  const { limits, rate, takeMany } = setUp(2);
  await takeMany(2);
  await limits.refund(rate, 'a');
  expect(await takeMany(2)).toEqual([0, 30_000]);
});

it('keeps keys and rates apart', async () => {
  const { limits, rate, take } = setUp(1);
  await take('a');
  expect(await take('b')).toBe(0);
  expect(await limits.take({ ...rate, allowance: { name: 'test.other', default: 1 } }, 'a')).toBe(0);
});

it('follows a lowered allowance without punishing earlier use', async () => {
  const { rate, take, takeMany } = setUp(100);
  await takeMany(100);
  rate.allowance.default = 2;
  expect(await take()).toBe(30_000);
});

it('does not sweep away a bucket that is still refilling', async () => {
  const { clock, schedule, take } = setUp(1);
  await take();
  clock.advance(59_000);
  await schedule.tasks[0].run();
  expect(await take()).toBe(1000);
});

it('forgets the idlest keys under a flood of new ones, and remembers a busy one', async () => {
  const { take } = setUp(1);
  await take('idle');
  for (let key = 0; key < 101_000; key++) await take(key % 1000 === 0 ? 'busy' : String(key));
  expect(await take('busy')).toBe(60_000);
  expect(await take('idle')).toBe(0);
});

it('refuses nothing when it is off', async () => {
  expect(await setUp(1, { enabled: false }).takeMany(3)).toEqual([0, 0, 0]);
});
