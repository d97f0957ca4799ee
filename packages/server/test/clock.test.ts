import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DatabaseClock } from '../src/system/clock/database-clock.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { captureLog } from './support/captured-log.ts';
import { databaseKinds } from './support/databases.ts';
import { shareDatabase } from './support/shared-database.ts';

describe.each(databaseKinds)('on the %s database', (kind) => {
  const database = shareDatabase(kind);

  it("tells the database's time, in whole milliseconds", async () => {
    const read = () => database().views.selectFrom('clock.readings').selectAll().executeTakeFirstOrThrow();
    const before = await read();
    const now = (await DatabaseClock.start(database(), new Schedule(), captureLog().logger)).now();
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

  /** `remote.error` is how wrong Postgres's clock is, and `sleep` moves every clock but the monotonic one. */
  async function setUp(lags = []) {
    vi.setSystemTime(epoch);
    const remote = { error: 0, slept: 0, skewMs: 0, beatAt: null };
    const trueTime = () => epoch + performance.now() + remote.slept;
    const shown = () => trueTime() + remote.error + remote.skewMs;
    const query = {
      selectFrom: () => query,
      selectAll: () => query,
      async executeTakeFirstOrThrow() {
        const now = shown();
        vi.advanceTimersByTime(lags.shift() ?? 0);
        return { now, skewMs: remote.skewMs, beatAt: remote.beatAt };
      },
    };
    async function call(_name, { fromMs, toMs }) {
      if (remote.skewMs === fromMs) remote.skewMs = toMs;
    }
    const { logger, entries } = captureLog();
    const startNode = () => DatabaseClock.start({ views: query, call }, new Schedule(), logger);
    const clock = await startNode();
    async function synchronise(node = clock) {
      await node.synchronise();
      remote.beatAt = shown();
    }
    function sleep(ms) {
      remote.slept += ms;
      vi.setSystemTime(Date.now() + ms);
    }
    /** How far a node is from the true time, to the nearest 10 ms. */
    const errorOf = (node) => Math.round((node.now() - trueTime()) / 10) * 10 + 0;
    return { clock, remote, synchronise, startNode, sleep, errorOf, entries };
  }

  it("ignores the node's wall clock", async () => {
    const { clock } = await setUp();
    vi.setSystemTime(0);
    vi.advanceTimersByTime(250);
    expect(clock.now()).toBe(epoch + 250);
  });

  it('believes the quickest round trip, and is not moved by slow ones later', async () => {
    const { clock, synchronise } = await setUp([400, 0, 900, 1000, 500]);
    await synchronise();
    expect(clock.now()).toBe(epoch + 2800);
  });

  it.each([3_600_000, -3_600_000])('keeps true time on all nodes while Postgres is off by %i ms', async (error) => {
    const { clock, remote, synchronise, startNode, errorOf, entries } = await setUp();
    const other = await startNode();
    for (remote.error of [error, 0]) {
      await synchronise();
      await synchronise(other);
      vi.advanceTimersByTime(3000);
      expect([clock, other, await startNode()].map(errorOf)).toEqual([0, 0, 0]);
    }
    expect(remote.skewMs).toBe(0);
    expect(entries.map(({ msg }) => msg)).toEqual([expect.stringMatching(/jumped/), expect.stringMatching(/again/)]);
  });

  it('follows at once when the machine has slept', async () => {
    const { clock, remote, synchronise, sleep, errorOf } = await setUp();
    sleep(45_000);
    await synchronise();
    expect([errorOf(clock), remote.skewMs]).toEqual([0, 0]);
  });

  it('keeps its pace when the whole machine is set forward and back, and catches up while it is down', async () => {
    const { clock, remote, synchronise, startNode, sleep, errorOf } = await setUp();
    for (const ms of [3_600_000, -3_600_000]) {
      sleep(ms);
      await synchronise();
    }
    vi.advanceTimersByTime(4000);
    expect([errorOf(clock), errorOf(await startNode())]).toEqual([3_600_000, 3_600_000]);
    vi.advanceTimersByTime(7_200_000);
    expect([errorOf(await startNode()), remote.skewMs]).toEqual([0, 0]);
  });

  it('never starts earlier than the last heartbeat', async () => {
    const { remote, synchronise, startNode, errorOf } = await setUp();
    await synchronise();
    remote.error = -3_600_000;
    expect(errorOf(await startNode())).toBe(0);
  });

  it('follows the other nodes after both of its own clocks have stood still', async () => {
    const { clock, remote, synchronise, errorOf } = await setUp();
    remote.slept = 45_000;
    remote.beatAt = clock.now() + 44_800;
    await synchronise();
    expect([errorOf(clock), remote.skewMs]).toEqual([0, 0]);
  });

  it('slows down when it has drifted ahead, and fires no timer early meanwhile', async () => {
    const { clock, remote, synchronise } = await setUp();
    const fired = [];
    clock.after(100, () => fired.push(clock.now()));
    remote.error = -400;
    await synchronise();
    expect(clock.now()).toBe(epoch);
    vi.advanceTimersByTime(2000);
    expect(fired).toEqual([epoch + 100]);
    expect(clock.now() - (epoch + 1600)).toBeOneOf([0, 1]);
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
