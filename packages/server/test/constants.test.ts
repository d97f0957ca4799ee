import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { startPostgresBus } from '../src/system/bus/postgres-bus.ts';
import { createSolitaryBus } from '../src/system/bus/solitary-bus.ts';
import { integerConstant } from '../src/system/constants/constant.ts';
import { loadConstants } from '../src/system/constants/constants.ts';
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

  function load(declarations, parts) {
    return loadConstants({ database: database(), bus: createSolitaryBus(), clock, declarations, ...parts });
  }

  function overrides({ name }) {
    return database().views.selectFrom('constants.overrides').selectAll().where('name', '=', name).execute();
  }

  it('applies a change at once, records who made it, and keeps it over a restart', async () => {
    const size = declare();
    const constants = await load([size]);
    expect(constants.get(size)).toBe(10);
    expect(await constants.set(size.name, 100, 'owner')).toBeNull();
    expect(constants.list()).toEqual([{ ...size, value: 100 }]);
    expect(await overrides(size)).toEqual([
      { name: size.name, value: 100, changedBy: 'owner', changedAt: clock.now() },
    ]);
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

  it.each([1, 101, 2.5, '5', true, null, Number.NaN])('refuses %j, and says what is allowed', async (value) => {
    const size = declare();
    const constants = await load([size]);
    expect(await constants.set(size.name, value, 'owner')).toEqual({
      path: 'value',
      message: `${size.name} must be a whole number, at least 2 and at most 100`,
    });
    expect([constants.get(size), await overrides(size)]).toEqual([10, []]);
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

  if (kind === 'embedded') return;

  it("reaches another node's subscribers over the bus", async () => {
    const size = declare();
    async function startNode() {
      const bus = await startPostgresBus({ database: database(), clock, logger: captureLog().logger });
      onTestFinished(bus.close);
      return load([size], { bus });
    }
    const [here, there] = [await startNode(), await startNode()];
    const onChange = vi.fn(() => here.get(size));
    here.subscribe(size, onChange);
    await there.set(size.name, 5, 'owner');
    await vi.waitFor(() => expect(onChange).toHaveReturnedWith(5));
  });
});
