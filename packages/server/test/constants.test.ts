import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { singleNodeBus } from '../src/system/bus/bus.ts';
import { PostgresBus } from '../src/system/bus/postgres-bus.ts';
import { integerConstant } from '../src/system/constants/constant.ts';
import { Constants } from '../src/system/constants/constants.ts';
import { Reloader } from '../src/system/reloader.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { captureLog } from './support/captured-log.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { lineTo, shareDatabase } from './support/shared-database.ts';

describe.each(databaseKinds)('constants on the %s database', (kind) => {
  const database = shareDatabase(kind);
  const clock = new ManualClock();
  let count = 0;

  function declare(changes) {
    const about = { name: `test.n${count++}`, category: 'test', description: 'A number.', unit: 'things' };
    return { ...integerConstant({ ...about, default: 10, min: 2, max: 100 }), ...changes };
  }

  async function load(declarations, parts = {}) {
    const { database: line = database(), bus = singleNodeBus, logger = captureLog().logger } = parts;
    const schedule = new Schedule();
    const constants = new Constants(declarations, line, clock, new Reloader(bus, schedule, logger), logger);
    await constants.reload();
    return Object.assign(constants, { tasks: schedule.tasks });
  }

  async function changesOf(constants, { name }) {
    return (await constants.history({ name, limit: 10 })).changes;
  }

  const valuesOf = (constants) => constants.list().map(({ value }) => value);

  it('applies a change at once, records who made it, and keeps it over a restart', async () => {
    const size = declare();
    const constants = await load([size]);
    expect(constants.get(size)).toBe(10);
    expect(await constants.set(size.name, 100, 'owner')).toBeNull();
    const made = { changedBy: 'owner', changedAt: clock.now() };
    const [{ id, ...change }] = await changesOf(constants, size);
    expect(change).toEqual({ ...made, edits: [{ name: size.name, previous: null, value: 100 }] });
    expect(constants.list()).toEqual([{ ...size, ...made, value: 100, version: id }]);
    expect((await load([size])).get(size)).toBe(100);
  });

  it.each([
    [{ type: 'boolean', default: true, min: null, max: null }, false],
    [{ type: 'number' }, 2.5],
  ])('keeps a value declared as %j', async (declaration, value) => {
    const constant = declare(declaration);
    await (await load([constant])).set(constant.name, value, 'owner');
    expect((await load([constant])).get(constant)).toBe(value);
  });

  it("follows a later release's default once it has been set back", async () => {
    const size = declare();
    const constants = await load([size]);
    await constants.set(size.name, 50, 'owner');
    await constants.set(size.name, 10, 'owner');
    expect((await load([{ ...size, default: 20 }])).get(size)).toBe(20);
  });

  it.each([1, 101, 2.5, '5', true, Number.NaN])('refuses %j, and says what is allowed', async (value) => {
    const size = declare();
    const constants = await load([size]);
    expect(await constants.set(size.name, value, 'owner')).toEqual({
      path: 'value',
      message: `${size.name} must be a whole number, at least 2 and at most 100`,
    });
    expect([constants.get(size), await changesOf(constants, size)]).toEqual([10, []]);
  });

  it('refuses to set or read a constant that is not declared', async () => {
    const constants = await load([]);
    expect(await constants.set('nothing', 1, 'owner')).toMatchObject({ path: 'name' });
    expect(() => constants.get(declare())).toThrow('not among the declarations');
  });

  it('refuses faulty declarations', async () => {
    const size = declare();
    await expect(load([size, size])).rejects.toThrow('declared twice');
    await expect(load([declare({ default: 1 })])).rejects.toThrow('at least 2');
  });

  it("fits a stored value to today's declaration", async () => {
    const size = declare();
    await (await load([size])).set(size.name, 90, 'owner');
    expect((await load([{ ...size, max: 40 }])).get(size)).toBe(40);
    expect((await load([{ ...size, type: 'boolean', default: false }])).get(size)).toBe(false);
  });

  it('tells a subscriber of real changes to its constant, until it unsubscribes', async () => {
    const [size, other] = [declare(), declare()];
    const constants = await load([size, other]);
    const seen = [];
    const unsubscribe = constants.subscribe(size, () => seen.push(constants.get(size)));
    await constants.set(size.name, 5, 'owner');
    await constants.set(size.name, 5, 'owner');
    await constants.set(other.name, 6, 'owner');
    await constants.tasks[0].run();
    unsubscribe();
    await constants.set(size.name, 7, 'owner');
    expect(seen).toEqual([5]);
  });

  it('changes nothing while the database is away, and works again afterwards', async () => {
    const size = declare();
    const line = Object.assign(lineTo(database()), { cut: true });
    const constants = await load([size], { database: line });
    await expect(constants.set(size.name, 5, 'owner')).rejects.toThrow(DatabaseUnavailable);
    expect(constants.get(size)).toBe(10);
    line.cut = false;
    expect(await constants.set(size.name, 5, 'owner')).toBeNull();
  });

  it('finds a change by itself when the hint was lost', async () => {
    const size = declare();
    const [here, there] = [await load([size]), await load([size])];
    await there.set(size.name, 5, 'owner');
    await here.tasks[0].run();
    expect(here.get(size)).toBe(5);
  });

  it('stores several values as one change, and no subscriber sees half of it', async () => {
    const [a, b, same] = [declare(), declare(), declare()];
    const constants = await load([a, b, same]);
    const seen = [];
    for (const constant of [a, b]) constants.subscribe(constant, () => seen.push(constants.get(a) + constants.get(b)));
    const edits = [a, b, same].map(({ name }, index) => ({ name, value: [20, 30, null][index] }));
    await constants.change(edits, 'owner');
    await constants.change(edits, 'owner');
    expect(seen).toEqual([50, 50]);
    expect(await changesOf(constants, a)).toMatchObject([{ edits: { length: 2 } }]);
  });

  it('stores nothing of a change that has faults, and names each', async () => {
    const [a, b] = [declare(), declare()];
    const constants = await load([a, b]);
    const edits = [a.name, b.name, a.name, 'nothing'].map((name, index) => ({ name, value: index === 1 ? 0 : 5 }));
    const { problems } = await constants.change(edits, 'owner');
    expect(problems.map(({ path }) => path)).toEqual(['edits.1.value', 'edits.2.name', 'edits.3.name']);
    expect(valuesOf(await load([a, b]))).toEqual([10, 10]);
  });

  it('lets one of several nodes win a race, and shows the others what won', async () => {
    const [a, b] = [declare(), declare()];
    const nodes = await Promise.all([0, 1, 2, 3].map(() => load([a, b])));
    const outcomes = await Promise.all(
      nodes.map((node, index) =>
        node.change(
          [
            { name: a.name, value: 20 + index, version: 0 },
            { name: b.name, value: 20 + index },
          ],
          'owner',
        ),
      ),
    );
    const winner = outcomes.findIndex(({ status }) => status === 'stored');
    expect(outcomes.toSpliced(winner, 1)).toEqual(Array(3).fill({ status: 'changed_meanwhile', names: [a.name] }));
    expect(nodes.flatMap(valuesOf)).toEqual(Array(8).fill(20 + winner));
  });

  it('reverts changes one after another, but never over a later value', async () => {
    const size = declare();
    const constants = await load([size]);
    await constants.set(size.name, 20, 'owner');
    await constants.set(size.name, 30, 'owner');
    const [second, first] = await changesOf(constants, size);
    expect(await constants.revert(first.id, 'owner')).toEqual({ status: 'changed_meanwhile', names: [size.name] });
    await constants.revert(second.id, 'owner');
    expect(constants.get(size)).toBe(20);
    await constants.revert(first.id, 'owner');
    expect(constants.get(size)).toBe(10);
    expect(await constants.revert(1_000_000, 'owner')).toBeNull();
  });

  it('pages through its history', async () => {
    const size = declare();
    const constants = await load([size]);
    for (const value of [3, 4, 5]) await constants.set(size.name, value, 'owner');
    const first = await constants.history({ name: size.name, limit: 2 });
    const last = await constants.history({ name: size.name, limit: 2, after: first.next });
    expect([...first.changes, ...last.changes].map(({ edits }) => edits[0].value)).toEqual([5, 4, 3]);
    expect(last.next).toBeNull();
  });

  it('logs a subscriber that throws, and still tells the next', async () => {
    const size = declare();
    const { logger, entries } = captureLog();
    const constants = await load([size], { logger });
    const next = vi.fn();
    constants.subscribe(size, () => JSON.parse('broken'));
    constants.subscribe(size, next);
    expect(await constants.set(size.name, 5, 'owner')).toBeNull();
    expect(next).toHaveBeenCalledOnce();
    expect(entries).toMatchObject([{ component: 'constants', constant: size.name }]);
  });

  it('logs a reload that fails', async () => {
    const { logger, entries } = captureLog();
    const [line, bus] = [lineTo(database()), { subscribe: vi.fn() }];
    await load([], { logger, database: line, bus });
    line.views = { selectFrom: () => JSON.parse('broken') };
    bus.subscribe.mock.calls[0][1].onHint('changed');
    await expect.poll(() => entries).toMatchObject([{ component: 'constants', err: { type: 'SyntaxError' } }]);
  });

  if (kind === 'embedded') return;

  it("reaches another node's subscribers over the bus", async () => {
    const size = declare();
    async function startNode() {
      const bus = await new PostgresBus(database(), clock, captureLog().logger).start();
      onTestFinished(() => bus.close());
      return load([size], { bus });
    }
    const [here, there] = [await startNode(), await startNode()];
    const onChange = vi.fn(() => here.get(size));
    here.subscribe(size, onChange);
    await there.set(size.name, 5, 'owner');
    await expect.poll(() => onChange).toHaveReturnedWith(5);
  });
});
