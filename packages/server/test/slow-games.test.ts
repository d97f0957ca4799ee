import { findDifference, makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import farms from './fixtures/farms.mjs';
import { createMigratedDatabase, databaseKinds, hasPostgres } from './support/databases.ts';
import { foundFarms, storedTicks } from './support/farms.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { dayMs, hourMs, LeapingClock, neverOut, newAccount, runTask } from './support/states.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

const games = makeCatalogue([farms, { ...farms, id: 'gardens', heavy: false }]);

/** A node whose ticker is stopped, so that the test says when each task runs. */
async function startStill(options) {
  const server = await startTestServer({ games, ...neverOut, ...options });
  await server.components.ticker.stop();
  return server;
}

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new LeapingClock();
  let server;
  let ann;
  let bo;
  beforeAll(async () => {
    server = await startStill({ kind, clock });
    [ann, bo] = [await server.guest('Ann'), await server.guest('Bo')];
  });
  afterAll(() => server.stop());

  test('an order that crosses a tick is played once, and an older one is refused', async () => {
    const { matchId, look } = await foundFarms([ann, bo]);
    const sow = (turn, count, requestId?) => ann.call('match.move', { matchId, turn, move: { sow: count }, requestId });
    await ok(sow(0, 1));
    clock.leap(hourMs);
    await Promise.all([sow(0, 1), sow(0, 10), sow(0, 10), sow(0, 100, 'a'), sow(0, 100, 'a')].map(ok));
    expect(await look()).toMatchObject({ turn: 1, view: { sown: [111, 0] } });
    await ok(sow(1, 10));

    clock.leap(hourMs);
    await Promise.all([sow(0, 10), sow(1, 10), sow(0, 100, 'a')].map(ok));
    for (const refused of [sow(0, 1000), sow(0, 100, 'b'), sow(3, 1000)])
      expect(await errorOf(refused)).toBe('stale_turn');
    expect(await look()).toMatchObject({ turn: 2, view: { sown: [121, 0] } });

    for (const guest of [ann, bo]) await ok(guest.call('match.resign', { matchId }));
    expect(findDifference(games, await ok(ann.call('match.export', { matchId })))).toBeNull();
  });

  test('a vacation reaches the rules, stops no tick, and ends when its credit is spent', async () => {
    const cy = await newAccount(server);
    const { matchId, look } = await foundFarms([ann, cy]);
    const { deadline } = await look();
    const { credit } = await ok(cy.call('vacation.start'));
    expect(await look()).toMatchObject({ onVacation: [1], pausedFor: null, deadline, view: { away: [1] } });
    expect(await errorOf(cy.call('match.move', { matchId, turn: 0, move: {} }))).toBe('on_vacation');

    clock.leap(2 * hourMs);
    expect((await ok(cy.call('vacation.end'))).credit.ms).toBe(credit.ms - 2 * hourMs);
    expect(await look()).toMatchObject({ turn: 2, onVacation: [], view: { away: [] } });

    const { until } = await ok(cy.call('vacation.start'));
    clock.leap(until - clock.now());
    await runTask(server, 'states.expire');
    expect(await ok(cy.call('state.get'))).toMatchObject({ standing: 'active', credit: { ms: 0 } });
    expect(await look()).toMatchObject({ status: 'playing', turn: credit.ms / hourMs, view: { away: [] } });
  });

  test('a world lives for weeks on an order every other day, and bots alone do not keep it', async () => {
    const { look, order } = await foundFarms([ann], ['easy']);
    for (let day = 0; day < 14; day += 2) {
      clock.leap(2 * dayMs);
      await order(ann, { sow: 1 });
    }
    expect(await look()).toMatchObject({ status: 'playing', turn: 14 * 24, view: { sown: [7, 14 * 24 + 1] } });
    clock.leap(4 * dayMs);
    expect(await look()).toMatchObject({ status: 'abandoned', turn: 17 * 24 });
  });

  test("the rules' own substitute takes over for one who leaves, from the next tick", async () => {
    const { matchId, look } = await foundFarms([ann, bo]);
    await ok(bo.call('match.resign', { matchId }));
    clock.leap(2 * hourMs);
    expect(await look()).toMatchObject({ status: 'playing', substitutes: [1], view: { sown: [0, 2] } });
  });

  test("a view that fails unchecked is logged, and keeps back nobody else's push", async () => {
    const cy = await server.guest('Cy');
    const { matchId, order } = await foundFarms([ann, bo, cy]);
    const [, seeing] = [await watching(bo, matchId), await watching(cy, matchId)];
    await order(ann, { blindSeat: 1 });
    await seeing.nextPush('match', ({ view }) => view.blindSeat === 1);
    expect(server.logs).toContainEqual(expect.objectContaining({ msg: 'A change could not be shown', viewer: 1 }));
    await order(ann, { blindSeat: null });
  });

  test('checkpoints stay few and spread out, so that a cold load is short and the replay is whole', async () => {
    const { matchId, look, order } = await foundFarms([ann], Array(7).fill('easy'));
    for (let day = 0; day < 48; day += 2) {
      clock.leap(2 * dayMs);
      await order(ann, { sow: 1 });
    }
    const { seq, view } = await look();
    const checkpoints = server.components.database.views.selectFrom('matches.checkpoints');
    const kept = await checkpoints.select('seq').where('matchId', '=', matchId).orderBy('seq').execute();
    expect(kept).toHaveLength(16);
    const gaps = kept.map((row, index) => row.seq - (kept[index - 1]?.seq ?? 0));
    expect(Math.max(...gaps)).toBeLessThan(seq / 7);

    clock.leap(3 * hourMs);
    await look();
    const timeout = vi.spyOn(games.find('farms'), 'timeout');
    onTestFinished(() => timeout.mockRestore());
    server.components.play.cache.logs.delete(matchId);
    expect((await look()).view.tick).toBe(view.tick + 3);
    expect(timeout.mock.calls.length).toBeLessThan(4);

    await ok(ann.call('match.resign', { matchId }));
    for (const fromTurn of [0, 500, view.tick]) {
      const { frames } = await ok(ann.call('match.frames', { matchId, fromTurn, limit: 1 }));
      expect([frames[0].view.tick, frames[0].view.sown[1]]).toEqual([fromTurn, fromTurn]);
    }
  });
});

describe.skipIf(!hasPostgres)('on one Postgres', () => {
  async function sharedDatabase() {
    const database = await createMigratedDatabase('postgres');
    onTestFinished(() => database.drop());
    return database;
  }

  async function startNode(options) {
    const node = await startStill(options);
    onTestFinished(() => node.stop());
    return node;
  }

  test('three nodes that sweep and take orders as each tick falls play every tick and order once', async () => {
    const [database, clock] = [await sharedDatabase(), new LeapingClock()];
    const nodes = await Promise.all([0, 1, 2].map(() => startNode({ database, clock })));
    const ann = await nodes[0].guest('Ann');
    const { matchId, look } = await foundFarms([ann], ['easy']);
    const dueAt = Array.from({ length: 12 }, (_, tick) => clock.now() + (tick + 1) * hourMs);
    for (const turn of dueAt.keys()) {
      clock.leap(hourMs);
      const sow = (node, index) =>
        ok(via(node, ann).call('match.move', { matchId, turn, move: { sow: 1 }, requestId: `${turn} ${index}` }));
      await Promise.all([...nodes.map((node) => runTask(node, 'matches.expire')), ...nodes.map(sow)]);
    }
    expect(await storedTicks({ database }, matchId)).toEqual(dueAt);
    for (const node of nodes) expect((await look(via(node, ann))).view).toMatchObject({ tick: 12, sown: [36, 13] });
  });

  test('after a week with every node down, a world goes on from the time that its tick had left', async () => {
    const database = await sharedDatabase();
    const first = await startStill({ database, clock: new ManualClock(Date.now() - 7 * dayMs) });
    const ann = await first.guest('Ann');
    const { matchId, look } = await foundFarms([ann], ['easy']);
    const { deadline } = await look();
    await first.stop();
    await database.query('update operations.pulse set at = $1', [deadline - hourMs / 2]);

    const second = await startNode({ database, outageAfterMs: hourMs });
    await runTask(second, 'matches.expire');
    expect(await storedTicks(second, matchId)).toEqual([]);
    const { stoppages } = await ok((await second.admin()).call('operations.get'));
    const resumed = { status: 'playing', turn: 0, deadline: stoppages[0].endedAt + hourMs / 2 };
    expect(await look(via(second, ann))).toMatchObject(resumed);
  });

  test('one sweep ticks every cold world, keeps 200 of them at most, and serves light games first', async () => {
    const clock = new LeapingClock();
    const node = await startNode({ database: await sharedDatabase(), clock });
    const worlds = [];
    for (let host = 0; host < 26; host++) {
      const guest = await node.guest();
      worlds.push(...(await Promise.all(Array.from({ length: 10 }, () => foundFarms([guest], ['easy'])))));
    }
    clock.leap(1);
    const { matchId: light } = await seatTwo(node, { game: 'gardens' });
    const { cache } = node.components.play;
    cache.logs.clear();
    const ticked = [];
    cache.on('change', ({ id }) => ticked.push(id));

    clock.leap(hourMs);
    await runTask(node, 'matches.expire');
    expect(ticked[0]).toBe(light);
    expect(ticked.slice(1).sort()).toEqual(worlds.map(({ matchId }) => matchId).sort());
    expect(cache.logs.size).toBeLessThanOrEqual(200);
  });
});
