import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startProxy } from './support/proxy.ts';
import { hasRedis, startRedis } from './support/redis.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

const buses = hasRedis ? ['postgres', 'redis'] : ['postgres'];

describe.runIf(hasPostgres).each(buses)('two nodes on the %s bus', (bus) => {
  let database;
  let redis;
  let nodes;
  beforeAll(async () => {
    database = await createMigratedDatabase('postgres');
    redis = bus === 'redis' ? await startRedis() : null;
    const settings = { redisUrl: redis?.url, rateLimits: true };
    nodes = await Promise.all([startTestServer({ database, settings }), startTestServer({ database, settings })]);
    // With no slow re-reading, whatever arrives has come by the bus.
    await Promise.all(nodes.map(({ components }) => components.ticker.stop()));
  });
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop()));
    await redis?.stop();
    await database.drop();
  });

  test('share moves and presence', async () => {
    const { host, friend, matchId, play } = await seatTwo(nodes[0]);
    const [here, there] = [await watching(host, matchId), await watching(via(nodes[1], friend), matchId)];
    for (const socket of [here, there]) await socket.nextPush('presence', ({ connected }) => connected.length === 2);
    await play(['sq11']);
    await there.nextPush('match', ({ turn }) => turn === 1);
    await there.request('match.move', { matchId, turn: 1, move: { square: 'sq22' } });
    await here.nextPush('match', ({ turn }) => turn === 2);
  });

  test('share constants', async () => {
    await ok((await nodes[0].admin()).call('constants.set', { name: 'memory.offered', value: false }));
    await vi.waitFor(
      async () => expect(JSON.stringify(await ok(nodes[1].call('external', 'games.list')))).not.toContain('memory'),
      10_000,
    );
  });

  test('catch up on a move whose hint one of them has missed', async () => {
    // Only this node's bus goes through the proxy. Its clock stands still, so no timer can read the move for it.
    const busUrl = redis?.url ?? database.settings.url;
    const line = await startProxy(busUrl);
    onTestFinished(line.close);
    const proxied = Object.assign(new URL(busUrl), { host: new URL(line.url).host }).href;
    const settings = redis ? { redisUrl: proxied } : { databaseDirectUrl: proxied };
    const cutOff = await startTestServer({ database, settings, clock: new ManualClock(Date.now()) });
    onTestFinished(cutOff.stop);
    const { host, friend, matchId, play } = await seatTwo(nodes[0]);
    const there = await watching(via(cutOff, friend), matchId);
    const witness = await watching(via(nodes[1], host), matchId);
    await there.nextPush('presence', ({ connected }) => connected.length === 2);
    const turnSeen = () => there.pushes.findLast(({ event }) => event === 'match')?.data.turn ?? 0;

    line.goOffline();
    await play(['sq11']);
    // The hint has been and gone.
    await witness.nextPush('match', ({ turn }) => turn === 1);
    await there.request('ping');
    expect(turnSeen()).toBe(0);

    line.restore();
    await expect.poll(turnSeen, { timeout: 20_000 }).toBe(1);
  });

  test('share moves again after the bus has dropped them all', async () => {
    const { friend, matchId, play } = await seatTwo(nodes[0]);
    const there = await watching(via(nodes[1], friend), matchId);
    await (redis?.stop() ??
      database.query(
        "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query ilike 'listen%'",
      ));
    await play(['sq11']);
    await redis?.start();
    await there.nextPush('match', ({ turn }) => turn === 1);
  });

  test.runIf(bus === 'redis')('listen only for the matches that they watch, and share every limit', async () => {
    const onlooker = new Redis(redis.url);
    onTestFinished(() => onlooker.disconnect());
    const { host, matchId } = await seatTwo(nodes[0]);
    const listeners = async () => (await onlooker.pubsub('NUMSUB', `parlour:match:${matchId}`))[1];
    const socket = await watching(host, matchId);
    await vi.waitFor(async () => expect(await listeners()).toBe(1), 10_000);
    await socket.close();
    await vi.waitFor(async () => expect(await listeners()).toBe(0), 10_000);

    await ok((await nodes[0].admin()).call('constants.set', { name: 'limits.wrongCodesPerPlayer', value: 1 }));
    expect(await errorOf(host.call('match.join', { code: 'OOPS' }))).toBe('match_not_found');
    await vi.waitFor(
      () =>
        expect(nodes[1].components.constants.list()).toContainEqual(
          expect.objectContaining({ name: 'limits.wrongCodesPerPlayer', value: 1 }),
        ),
      10_000,
    );
    expect(await errorOf(via(nodes[1], host).call('match.join', { code: 'OOPS' }))).toBe('rate_limited');
  });

  test('count failed log-ins together', async () => {
    const logIn = (node) =>
      errorOf(node.call('admin', 'admin.login', { email: 'guess@example.com', password: 'wrong' }));
    expect(await logIn(nodes[0])).toBe('bad_credentials');
    while ((await logIn(nodes[0])) === 'bad_credentials');
    expect(await logIn(nodes[1])).toBe('rate_limited');
  });
});
