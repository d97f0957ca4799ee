import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DatabaseClock } from '../src/system/clock/database-clock.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { databaseKinds } from './support/databases.ts';
import { shareDatabase } from './support/shared-database.ts';

describe.each(databaseKinds)('on the %s database', (kind) => {
  const database = shareDatabase(kind);

  it("tells the database's time, in whole milliseconds", async () => {
    const read = () => database().views.selectFrom('clock.readings').selectAll().executeTakeFirstOrThrow();
    const before = await read();
    const now = (await DatabaseClock.start(database(), new Schedule())).now();
    const after = await read();
    expect(Number.isInteger(now)).toBe(true);
    expect(now).toBeGreaterThanOrEqual(before.now - 1);
    expect(now).toBeLessThanOrEqual(after.now + (after.now - before.now) + 1);
  });
});

describe('against a database whose clock the test sets', () => {
  const epoch = Date.UTC(2040, 0, 1);
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  async function setUp(lags = []) {
    const remote = { skew: 0 };
    const query = {
      selectFrom: () => query,
      select: () => query,
      async executeTakeFirstOrThrow() {
        const now = epoch + performance.now() + remote.skew;
        vi.advanceTimersByTime(lags.shift() ?? 0);
        return { now };
      },
    };
    const schedule = new Schedule();
    const clock = await DatabaseClock.start({ views: query }, schedule);
    return { clock, remote, synchronise: schedule.tasks[0].run };
  }

  it("ignores the node's wall clock", async () => {
    const { clock } = await setUp();
    vi.setSystemTime(0);
    vi.advanceTimersByTime(250);
    expect(clock.now()).toBe(epoch + 250);
  });

  it('believes the quickest round trip, and is not moved by slow ones later', async () => {
    const { clock, synchronise } = await setUp([400, 0, 900, 500, 500, 500]);
    await synchronise();
    expect(clock.now()).toBe(epoch + 2800);
  });

  it('jumps forward when it is behind', async () => {
    const { clock, remote, synchronise } = await setUp();
    remote.skew = 5000;
    await synchronise();
    expect(clock.now()).toBe(epoch + 5000);
  });

  it('slows down when it is ahead, and fires no timer early meanwhile', async () => {
    const { clock, remote, synchronise } = await setUp();
    const fired = [];
    clock.after(1000, () => fired.push(clock.now()));
    remote.skew = -5000;
    await synchronise();
    expect(clock.now()).toBe(epoch);
    vi.advanceTimersByTime(20_000);
    expect(fired).toEqual([epoch + 1000]);
    expect(clock.now() - (epoch + 15_000)).toBeOneOf([0, 1]);
  });

  it('waits longer than a native timer can, and can be cancelled on the way', async () => {
    const { clock } = await setUp();
    const [kept, cancelled] = [vi.fn(), vi.fn()];
    clock.after(2 ** 33, kept);
    const cancel = clock.after(2 ** 33, cancelled);
    vi.advanceTimersByTime(2 ** 33 - 1);
    expect(kept).not.toHaveBeenCalled();
    cancel();
    vi.advanceTimersByTime(1);
    expect(kept).toHaveBeenCalledOnce();
    expect(cancelled).not.toHaveBeenCalled();
  });
});
