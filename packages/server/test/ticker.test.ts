import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { singleNodeBus } from '../src/system/bus/bus.ts';
import { PostgresBus } from '../src/system/bus/postgres-bus.ts';
import { Constants } from '../src/system/constants/constants.ts';
import { Reloader } from '../src/system/reloader.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { Ticker, tickerConstants } from '../src/system/ticker/ticker.ts';
import { captureLog } from './support/captured-log.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { lineTo, shareDatabase } from './support/shared-database.ts';

const dayMs = 86_400_000;
const daily = { cron: '0 3 * * *' };
const hang = () => new Promise(() => {});
const untilSignalled = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
const runsOf = (...tasks) => tasks.map(({ run }) => run.mock.calls.length);

describe.each(databaseKinds)('the ticker on the %s database', (kind) => {
  const database = shareDatabase(kind);
  let count = 0;
  let bus;
  let clock;
  let constants;
  let lines;

  beforeEach(async () => {
    clock = new ManualClock();
    lines = [];
    bus = singleNodeBus;
    const declarations = tickerConstants;
    const { logger } = captureLog();
    constants = new Constants(declarations, database(), clock, new Reloader(bus, new Schedule(), logger), logger);
    await constants.reload();
    for (const constant of declarations) await constants.set(constant.name, constant.default, 'test');
  });

  function declare({ run = async () => {}, ...changes } = {}) {
    return { name: `test.t${count++}`, schedule: { everyTicks: 1 }, scope: 'cluster', run: vi.fn(run), ...changes };
  }

  async function quiet() {
    for (const line of lines) await line.quiet();
  }

  async function startNode(...tasks) {
    const line = lineTo(database());
    lines.push(line);
    const { logger, entries } = captureLog();
    const schedule = new Schedule();
    for (const task of tasks) schedule.add(task);
    const ticker = new Ticker(schedule.tasks, line, clock, constants, new Reloader(bus, schedule, logger), logger);
    await ticker.start();
    await quiet();
    return Object.assign(ticker, { line, entries });
  }

  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) {
      clock.advance(1000);
      await quiet();
    }
  }

  function stored({ name }) {
    return database().views.selectFrom('ticker.tasks').selectAll().where('name', '=', name).executeTakeFirst();
  }

  it('runs a cluster task once a slot on three nodes, and a node task on each', async () => {
    const tasks = [declare(), declare({ schedule: { everyTicks: 3 } }), declare({ scope: 'node' })];
    const [node] = await Promise.all([startNode(...tasks), startNode(...tasks.toReversed()), startNode(...tasks)]);
    await pass(9);
    expect(runsOf(...tasks)).toEqual([10, 4, 30]);
    expect(node.line.calls.filter((name) => name === 'ticker.claim')).toHaveLength(10);
    expect(node.entries).toEqual([]);
  });

  it('follows a new master period at once', async () => {
    const task = declare();
    await constants.set('ticker.periodMs', 60_000, 'test');
    await startNode(task);
    await pass(3);
    expect(runsOf(task)).toEqual([1]);
    await constants.set('ticker.periodMs', 2000, 'test');
    await quiet();
    await pass(3);
    expect(runsOf(task)).toEqual([4]);
  });

  it.each(['cluster', 'node'])('runs a calendar task at its time and not before, with %s scope', async (scope) => {
    const task = declare({ schedule: daily, scope });
    clock.advance(3 * 3_600_000 - 2000);
    await startNode(task);
    await pass(1);
    expect(runsOf(task)).toEqual([0]);
    await pass(3);
    expect(runsOf(task)).toEqual([1]);
  });

  it('catches up once after days of downtime, and not again on a restart', async () => {
    const task = declare({ schedule: daily });
    await (await startNode(task)).stop();
    clock.advance(5 * dayMs);
    await (await startNode(task)).stop();
    const node = await startNode(task);
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
    expect((await node.list()).tasks[0].nextRunAt).toBe(Date.UTC(2030, 0, 6, 3));
  });

  it('never overlaps a long run, on any node, and stores how it went', async () => {
    const task = declare({ run: () => new Promise((resolve) => clock.after(9500, resolve)) });
    const lastRunAt = clock.now();
    await startNode(task);
    await startNode(task);
    await pass(9);
    expect(runsOf(task)).toEqual([1]);
    clock.advance(500);
    await quiet();
    expect(await stored(task)).toMatchObject({ lastRunAt, lastDurationMs: 9500, lastOutcome: 'succeeded' });
    await pass(1);
    expect(runsOf(task)).toEqual([2]);
  });

  it('takes over within seconds from a node that vanished mid-run, which is told to stop', async () => {
    const task = declare({ schedule: { everyTicks: 3600 }, run: hang });
    (await startNode(task)).line.cut = true;
    await startNode(task);
    await pass(3);
    expect(runsOf(task)).toEqual([1]);
    await pass(1);
    expect(task.run.mock.calls.map(([signal]) => signal.aborted)).toEqual([true, false]);
  });

  it('reports a task that fails and one that hangs, and holds up no other', async () => {
    await constants.set('ticker.taskTimeoutSeconds', 2, 'test');
    const failing = declare({ run: () => Promise.reject(new Error('No\0 luck')) });
    const [hanging, sound] = [declare({ run: hang }), declare()];
    const { entries } = await startNode(failing, hanging, sound);
    await pass(7);
    expect(runsOf(failing, hanging, sound)).toEqual([8, 1, 8]);
    expect(await stored(failing)).toMatchObject({ lastOutcome: 'failed', lastError: 'Error: No luck' });
    expect(await stored(hanging)).toMatchObject({ lastOutcome: 'timed_out' });
    expect(hanging.run.mock.calls[0][0].aborted).toBe(true);
    expect(new Set(entries.map(({ task }) => task))).toEqual(new Set([failing.name, hanging.name]));
  });

  it('leaves an outage for the heartbeat to log, keeps node tasks going, and resumes', async () => {
    const [shared, local] = [declare(), declare({ scope: 'node' })];
    const { line, entries } = await startNode(shared, local);
    line.cut = true;
    await pass(5);
    expect([runsOf(shared, local), entries.length]).toEqual([[1, 6], 0]);
    line.cut = false;
    await pass(1);
    expect([runsOf(shared, local), entries.length]).toEqual([[2, 7], 0]);
  });

  it('does not repeat a run that ended during an outage', async () => {
    const task = declare({ schedule: { everyTicks: 3600 }, run: () => new Promise((end) => clock.after(1000, end)) });
    const { line } = await startNode(task);
    line.cut = true;
    await pass(6);
    line.cut = false;
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
    expect(await stored(task)).toMatchObject({ lastOutcome: 'succeeded' });
  });

  it('signals and awaits running tasks as it stops, and leaves their slots to the next node', async () => {
    const task = declare({ schedule: { everyTicks: 3600 }, run: untilSignalled });
    await (await startNode(task)).stop();
    expect(await stored(task)).toMatchObject({ lastOutcome: 'interrupted', leaseUntil: null });
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
    await startNode(task);
    expect(runsOf(task)).toEqual([2]);
  });

  it('stops in the end even if a task ignores the signal, and names it', async () => {
    const task = declare({ run: hang });
    const node = await startNode(task);
    const { entries, line } = node;
    await Promise.all([node.stop(), pass(5)]);
    expect(entries).toMatchObject([{ tasks: [task.name] }]);
    line.calls.length = 0;
    await pass(2);
    expect(line.calls).toEqual([]);
  });

  it('refuses two tasks of one name', async () => {
    const task = declare();
    await expect(startNode(task, task)).rejects.toThrow('declared twice');
  });

  it.each(['cluster', 'node'])('keeps a %s task paused over a restart, and catches up once', async (scope) => {
    const task = declare({ scope });
    const first = await startNode(task);
    await first.setPaused(task.name, true);
    await pass(2);
    await first.stop();
    const second = await startNode(task);
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
    expect((await second.list()).tasks).toMatchObject([{ paused: true, nextRunAt: null, lastOutcome: 'succeeded' }]);
    await second.setPaused(task.name, false);
    await quiet();
    expect(runsOf(task)).toEqual([2]);
  });

  it.each(['cluster', 'node'])('runs a paused %s task once on request, and not after a restart', async (scope) => {
    const task = declare({ schedule: daily, scope });
    const node = await startNode(task);
    await node.setPaused(task.name, true);
    await node.requestRun(task.name);
    await pass(2);
    await node.stop();
    await startNode(task);
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
  });

  it('makes a requested run wait for the one under way', async () => {
    const task = declare({ schedule: { everyTicks: 3600 }, run: () => new Promise((end) => clock.after(2500, end)) });
    const node = await startNode(task);
    await node.requestRun(task.name);
    await pass(2);
    expect(runsOf(task)).toEqual([1]);
    expect((await node.list()).tasks).toMatchObject([{ running: true, nextRunAt: clock.now() }]);
    await pass(8);
    expect(runsOf(task)).toEqual([2]);
  });

  it('holds a cluster task at once, and a node task soon, when the news of a pause is lost', async () => {
    const [shared, local] = [declare(), declare({ scope: 'node' })];
    const node = await startNode(shared, local);
    for (const { name } of [shared, local]) await database().call('ticker.setPaused', { name, paused: true });
    await vi.waitFor(
      async () => {
        const [before] = runsOf(local);
        await pass(5);
        await node.list();
        expect(runsOf(shared, local)).toEqual([1, before]);
      },
      { timeout: 15_000 },
    );
  });

  if (kind === 'embedded') return;

  it('runs a requested cluster task on one node, and a node task on each', async () => {
    const [shared, local] = [declare({ schedule: daily }), declare({ schedule: daily, scope: 'node' })];
    async function startLinkedNode() {
      bus = await new PostgresBus(database(), clock, captureLog().logger).start();
      onTestFinished(bus.close.bind(bus));
      return startNode(shared, local);
    }
    const [node] = [await startLinkedNode(), await startLinkedNode()];
    await node.requestRun(shared.name);
    await node.requestRun(local.name);
    function runsSoon() {
      // Enough for the bus, which pauses between hints, and too little for the slow re-read.
      clock.advance(10);
      return runsOf(local);
    }
    await expect.poll(runsSoon, { timeout: 15_000 }).toEqual([2]);
    await pass(2);
    expect(runsOf(shared, local)).toEqual([1, 2]);
  });
});
