import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createMigratedDatabase, databaseKinds, hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  let admin;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock });
    admin = await server.admin();
  });
  afterAll(() => server.stop());

  test('maintenance stops play with its message, and gives its time back to watched and unwatched clocks', async () => {
    const [watched, unwatched] = [
      await seatTwo(server, { turnSeconds: 60 }),
      await seatTwo(server, { turnSeconds: 60 }),
    ];
    const socket = await watching(watched.host, watched.matchId);
    await Promise.all([watched.play(['sq11']), unwatched.play(['sq11'])]);
    clock.advance(20_000);

    await ok(admin.call('maintenance.start', { message: 'Back at <b>six</b>' }));
    expect((await socket.nextPush('site')).maintenance.message).toBe('Back at <b>six</b>');
    expect(await socket.nextPush('match', ({ pausedFor }) => pausedFor)).toMatchObject({
      deadline: null,
      pausedFor: 'service',
    });
    const move = { matchId: watched.matchId, turn: 1, move: { square: 'sq22' } };
    expect(await watched.friend.call('match.move', move)).toMatchObject({
      status: 503,
      body: { error: { code: 'maintenance', details: { message: 'Back at <b>six</b>' } } },
    });
    expect(await errorOf(server.call('external', 'guest.start', { name: 'Late' }))).toBe('maintenance');
    clock.advance(600_000);
    expect((await ok(watched.friend.call('match.get', { matchId: watched.matchId }))).status).toBe('playing');

    await ok(admin.call('maintenance.end'));
    expect((await socket.nextPush('site')).maintenance).toBeNull();
    await socket.nextPush('match', ({ deadline }) => deadline === clock.now() + 40_000);
    expect((await ok(unwatched.host.call('match.get', { matchId: unwatched.matchId }))).deadline).toBe(
      clock.now() + 40_000,
    );
    await ok(watched.friend.call('match.move', move));
  });

  test('a notice reaches open sockets and newcomers, and comes down by itself', async () => {
    const socket = await (await server.guest()).socket();
    await ok(admin.call('notice.post', { text: 'Tournament at eight', minutes: 1 }));
    expect((await socket.nextPush('site')).notice.text).toBe('Tournament at eight');
    expect((await ok(server.call('external', 'site.get'))).notice.text).toBe('Tournament at eight');
    clock.advance(60_000);
    await ok(admin.call('operations.get'));
    expect((await socket.nextPush('site')).notice).toBeNull();
  });

  test('an administrator finds a match, sees none of its secrets while it is live, and aborts it', async () => {
    const { host, friend, matchId, code } = await seatTwo(server, { game: 'shield-lunge-counter' });
    await ok(host.call('match.move', { matchId, turn: 0, move: { gesture: 'lunge' } }));
    for (const filter of [
      { text: code.toLowerCase() },
      { text: matchId },
      { playerId: friend.player.id },
      { game: 'shield-lunge-counter', status: 'playing' },
    ]) {
      expect((await ok(admin.call('matches.search', filter))).matches).toMatchObject([
        { id: matchId, players: [host.player, friend.player] },
      ]);
    }
    const live = await ok(admin.call('matches.inspect', { matchId }));
    expect(live.inputs.map(({ type }) => type)).toEqual(['open', 'join', 'move']);

    const socket = await watching(friend, matchId);
    const { seed } = await ok(admin.call('matches.abort', { matchId }));
    expect(await socket.nextPush('match')).toMatchObject({ status: 'abandoned', result: null });
    expect(seed).toEqual(expect.any(String));
    expect(JSON.stringify(live)).not.toContain(seed);
    expect(JSON.stringify(live).replaceAll('shield-lunge-counter', '')).not.toMatch(/lunge/i);
    expect((await ok(admin.call('matches.inspect', { matchId }))).inputs[2].move).toEqual({ gesture: 'lunge' });
  });

  test('a game that is no longer offered leaves the list and opens no table, and its matches go on', async () => {
    const { host, play } = await seatTwo(server);
    await ok(admin.call('constants.set', { name: 'tic-tac-toe.offered', value: false }));
    expect((await ok(server.call('external', 'games.list'))).games.map(({ id }) => id)).not.toContain('tic-tac-toe');
    expect(await errorOf(host.call('match.create', { game: 'tic-tac-toe' }))).toBe('invalid_input');
    expect((await play(['sq11'])).turn).toBe(1);
  });
});

describe.skipIf(!hasPostgres)('on one Postgres', () => {
  async function sharedDatabase() {
    const database = await createMigratedDatabase('postgres');
    onTestFinished(() => database.drop());
    return database;
  }

  test('nobody loses on time while every node is down', async () => {
    const database = await sharedDatabase();
    const hourMs = 3_600_000;
    const first = await startTestServer({ database, clock: new ManualClock(Date.now() - hourMs) });
    const { friend, matchId, play } = await seatTwo(first, { turnSeconds: 60 });
    const { deadline } = await play(['sq11']);
    await first.stop();
    // The last heartbeat was 20 seconds into the turn, an hour ago.
    await database.query('update operations.pulse set at = $1', [deadline - 40_000]);

    const second = await startTestServer({ database });
    onTestFinished(() => second.stop());
    const { stoppages } = await ok((await second.admin()).call('operations.get'));
    expect(stoppages).toMatchObject([{ cause: 'outage', startedAt: deadline - 40_000 }]);
    const match = await ok(via(second, friend).call('match.get', { matchId }));
    expect(match).toMatchObject({ status: 'playing', deadline: stoppages[0].endedAt + 40_000 });
  });

  test('presence, maintenance and the list of nodes reach every node', async () => {
    const database = await sharedDatabase();
    const [one, two] = await Promise.all([startTestServer({ database }), startTestServer({ database })]);
    onTestFinished(() => Promise.all([one.stop(), two.stop()]));
    const { host, friend, matchId } = await seatTwo(one);
    const here = await watching(host, matchId);
    const there = await watching(via(two, friend), matchId);
    await watching(await two.guest(), matchId);
    for (const socket of [here, there])
      await socket.nextPush('presence', ({ connected, spectators }) => connected.length === 2 && spectators === 1);
    await there.close();
    await here.nextPush('presence', ({ connected, spectators }) => connected.length === 1 && spectators === 1);

    const admin = await two.admin();
    await ok(admin.call('maintenance.start'));
    await here.nextPush('match', ({ pausedFor }) => pausedFor === 'service');
    expect((await ok(admin.call('operations.get'))).nodes).toMatchObject([{ alive: true }, { alive: true }]);
  });
});
