import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { MemoryBuckets } from '../system/limits/buckets.ts';
import { Limits } from '../system/limits/limits.ts';
import { Schedule } from '../system/ticker/task.ts';
import { LongReads } from './long-reads.ts';

function setUp(enabled = true) {
  const clock = new ManualClock();
  const limits = new Limits(
    enabled,
    { get: () => 60_000 },
    clock,
    new MemoryBuckets(clock, new Schedule()),
    null,
    null,
  );
  const reads = new LongReads(limits, clock);
  const steps = [];
  const read = (playerId, ...costs) =>
    reads.run({ identity: { playerId }, address: 'school' }, async (pay) => {
      for (const rows of costs) {
        await pay(rows);
        steps.push(playerId);
      }
      return 'done';
    });
  return { clock, reads, steps, read };
}

test('a caller who has used up their rows is told how long to wait, and nobody else is', async () => {
  const { clock, read } = setUp();
  const [first, second] = await Promise.all([read('ann', 59_400), read('ann')]);
  expect([first, second.code, second.details]).toEqual(['done', 'rate_limited', { reason: 'rows', retryAfterMs: 400 }]);
  expect(await read('bo', 1000)).toBe('done');
  clock.advance(400);
  expect(await read('ann')).toBe('done');
});

test('a read that outruns the allowance is slowed, and ends', async () => {
  const { clock, steps, read } = setUp();
  const waits = vi.spyOn(clock, 'after');
  const reading = read('ann', 59_500, 2000);
  await expect.poll(() => waits).toHaveBeenCalledWith(2000, expect.any(Function));
  expect(steps).toHaveLength(1);
  clock.advance(2000);
  expect(await reading).toBe('done');
});

test('callers take turns however many reads they send, one step in each turn of the event loop', async () => {
  const { steps, read } = setUp(false);
  const reading = Promise.all([read('ann', 1, 1), read('ann', 1, 1), read('bo', 1, 1)]);
  while (steps.length < 6) {
    const before = steps.length;
    await setImmediate();
    expect(steps.length - before).toBeLessThanOrEqual(1);
  }
  await reading;
  expect(steps).toEqual(['ann', 'bo', 'ann', 'bo', 'ann', 'ann']);
});

test('a read that fails holds up no other', async () => {
  const { reads, read } = setUp();
  const failing = reads.run({ identity: { playerId: 'ann' } }, () => Promise.reject(new Error('Broken')));
  const next = read('ann');
  await expect(failing).rejects.toThrow('Broken');
  expect(await next).toBe('done');
});
