import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createMigratedDatabase, databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

const game = 'tic-tac-toe';
const idleMs = 1_800_000;

const runTask = (server, name) =>
  server.components.schedule.tasks.find((task) => task.name === name).run(new AbortController().signal);

/** A server whose ticker is stopped, so that the test says when each task runs. */
async function startStill(options) {
  const server = await startTestServer(options);
  await server.components.ticker.stop();
  return server;
}

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  beforeAll(async () => {
    server = await startStill({ kind, clock });
  });
  afterAll(() => server.stop());

  const stored = (id) =>
    server.components.database.views.selectFrom('matches.matches').selectAll().where('id', '=', id).executeTakeFirst();

  test('a match left alone ends by itself, and its players are told', async () => {
    const { host, matchId, play } = await seatTwo(server);
    const socket = await watching(host, matchId);
    clock.advance(60_000);
    await play(['sq11']);
    clock.advance(idleMs);
    const ended = await socket.nextPush('match', ({ status }) => status !== 'playing');
    expect(ended.result).toMatchObject({ ranks: [1, 2], reason: 'idle' });
  });

  test('a clock is enforced when nobody is connected, as of its deadline', async () => {
    const { matchId, play } = await seatTwo(server, { turnSeconds: 10 });
    clock.advance(9000);
    const { deadline } = await play(['sq11']);
    clock.advance(9000);
    await runTask(server, 'matches.expire');
    expect(await stored(matchId)).toMatchObject({ status: 'playing' });
    clock.advance(50_000);
    await runTask(server, 'matches.expire');
    expect(await stored(matchId)).toMatchObject({ endedAt: deadline, result: { ranks: [1, 2], reason: 'timeout' } });
  });

  test('a late move is refused even before the sweep has come', async () => {
    const { friend, matchId, play } = await seatTwo(server, { turnSeconds: 2 });
    await play(['sq11']);
    clock.advance(2000);
    expect(await errorOf(friend.call('match.move', { matchId, turn: 1, move: { square: 'sq22' } }))).toBe('match_over');
  });

  test('a running match keeps the idle time that it began with', async () => {
    const { play } = await seatTwo(server);
    const admin = await server.admin();
    await ok(admin.call('constants.set', { name: 'match.idleSeconds', value: 2 }));
    onTestFinished(() => ok(admin.call('constants.set', { name: 'match.idleSeconds', value: idleMs / 1000 })));
    expect((await play(['sq11'])).deadline).toBe(clock.now() + idleMs);
    expect((await seatTwo(server)).match.deadline).toBe(clock.now() + 2000);
  });

  test('a code is held for ten minutes after the end, and a later rematch gets a new one', async () => {
    const { host, friend, matchId, code, play } = await seatTwo(server);
    await play(winForX);
    clock.advance(599_999);
    expect(await ok(host.call('match.get', { code }))).toMatchObject({ id: matchId, code });
    clock.advance(1);
    expect(await errorOf(host.call('match.get', { code }))).toBe('match_not_found');
    await ok(host.call('match.rematch', { matchId }));
    const { rematchId, code: shown } = await ok(friend.call('match.rematch', { matchId }));
    const next = await ok(host.call('match.get', { matchId: rematchId }));
    expect(shown).toBeNull();
    expect(await ok(host.call('match.get', { code: next.code }))).toMatchObject({ id: rematchId });
  });
});

test.each(databaseKinds)(
  'a thousand matches that nobody joins expire after a restart, on %s',
  { tags: ['long'] },
  async (kind) => {
    const clock = new ManualClock();
    const database = await createMigratedDatabase(kind);
    onTestFinished(() => database.drop());
    const first = await startStill({ database, clock });
    const guest = await first.guest();
    const socket = await guest.socket();
    const codes = new Set();
    for (let batch = 0; batch < 40; batch++) {
      const replies = await Promise.all(Array.from({ length: 25 }, () => socket.request('match.create', { game })));
      for (const { data } of replies) codes.add(data.code);
    }
    expect(codes.size).toBe(1000);
    await first.stop();

    const second = await startTestServer({ database, clock });
    onTestFinished(() => second.stop());
    const { play, database: open } = second.components;
    clock.advance(idleMs);
    await vi.waitFor(
      async () => {
        clock.advance(1000);
        expect((await ok(via(second, guest).call('match.list', { status: 'live' }))).matches).toEqual([]);
      },
      { timeout: 30_000 },
    );
    await second.components.ticker.stop();
    clock.advance(600_000);
    await runTask(second, 'matches.freeCodes');
    await runTask(second, 'matches.forget');
    expect(await open.views.selectFrom('matches.codes').selectAll().execute()).toEqual([]);
    expect(await open.views.selectFrom('matches.matches').select('status').distinct().execute()).toEqual([
      { status: 'abandoned' },
    ]);
    expect(play.cache.logs.size).toBe(0);
  },
);
