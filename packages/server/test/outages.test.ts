/** @module-tag long */
import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../src/db/postgres/connect.ts';
import { StartupError } from '../src/startup-error.ts';
import { createTestDatabase, type TestDatabase } from './support/databases.ts';
import { patiently, readiness } from './support/node-calls.ts';
import { canStartCluster, type PostgresCluster, startCluster } from './support/postgres-cluster.ts';
import { startProxy } from './support/proxy.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via } from './support/tables.ts';

const outageAfterMs = 2000;

/** Holds a fault for a second or more, during a turn. `begin` gives the way to end it. */
async function expectOutage(server: TestServer, cause: RegExp, begin: () => Promise<() => unknown>) {
  const { friend, matchId, play } = await seatTwo(server, { turnSeconds: 60 });
  const { deadline } = await play(['sq11']);
  const move = () => friend.call('match.move', { matchId, turn: 1, move: { square: 'sq22' } });
  const { clock } = server.components;
  const logged = server.logs.length;
  const lines = () => server.logs.slice(logged).filter(({ msg }) => /outage/.test(msg));

  const end = await begin();
  try {
    expect(await errorOf(move())).toBe('unavailable');
    const since = clock.now();
    while (clock.now() < since + 1500) expect(await readiness(server.url)).toBe(503);
  } finally {
    await end();
  }
  await expect.poll(() => readiness(server.url), patiently).toBe(200);
  expect(lines().filter(({ reason = '' }) => cause.test(reason))).toHaveLength(1);
  expect(lines().at(-1).msg).toBe('The outage is over');
  expect((await ok(friend.call('match.get', { matchId }))).deadline).toBeGreaterThanOrEqual(deadline + 1500);
  await ok(move());
}

test('a nearly full disk under the embedded database is an outage', async () => {
  const server = await startTestServer({ kind: 'embedded', outageAfterMs });
  onTestFinished(server.stop);
  await expectOutage(server, /nearly full/, async () => {
    const space = vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail: 15, bsize: 2 ** 20, blocks: 1000 });
    return () => space.mockRestore();
  });
});

describe.skipIf(!canStartCluster)('on Postgres', () => {
  let cluster: PostgresCluster;
  let database: TestDatabase;
  let proxy;
  let server: TestServer;
  const through = (url) => Object.assign(new URL(database.settings.url), { port: new URL(url).port }).href;
  const startNode = (databaseUrl) => startTestServer({ database, outageAfterMs, settings: { databaseUrl } });
  beforeAll(async () => {
    cluster = await startCluster({ fsync: 'off' });
    database = await createTestDatabase('postgres', cluster.url);
    proxy = await startProxy(cluster.url);
    server = await startNode(through(proxy.url));
  });
  afterAll(async () => {
    await server.stop();
    await proxy.close();
    await database.drop();
    await cluster.remove();
  });

  test('an address that leads to a standby is an outage, and stops a start', async () => {
    const standby = await startCluster({ fsync: 'off' }, cluster.url);
    onTestFinished(standby.remove);
    await expectOutage(server, /standby/, async () => {
      proxy.leadTo(standby.url);
      proxy.drop();
      return () => proxy.leadTo(cluster.url);
    });
    const failure = await startNode(through(standby.url)).catch((thrown) => thrown);
    expect(failure).toBeInstanceOf(StartupError);
    expect(failure.message).toContain('read-only standby');
  });

  test('a database that is read-only is an outage, though its connections would stay so', async () => {
    const name = new URL(database.settings.url).pathname.slice(1);
    const superuser = connect(cluster.url, { max: 1 });
    onTestFinished(() => superuser.end());
    await expectOutage(server, /read-only/, async () => {
      await superuser.unsafe(`alter database ${name} set default_transaction_read_only = on`);
      proxy.drop();
      return async () => {
        await superuser.unsafe(`alter database ${name} reset default_transaction_read_only`);
        // These open new connections beside the read-only ones. Once one has written, none may be refused.
        const first = await Promise.allSettled(Array.from({ length: 20 }, () => server.guest()));
        if (first.some(({ status }) => status === 'fulfilled'))
          await Promise.all(Array.from({ length: 20 }, () => server.guest()));
      };
    });
  });

  test('a disk with room for a heartbeat but not for a move is an outage', async () => {
    await database.query(`create function public.fill() returns trigger language plpgsql
      as $$ begin raise disk_full using message = 'No space left on device'; end $$`);
    await expectOutage(server, /No space left/, async () => {
      await database.query('create trigger fill before insert on matches.input execute function public.fill()');
      return () => database.query('drop trigger fill on matches.input');
    });
  });

  test('a lock that holds up every move drops readiness', async () => {
    const owner = connect(database.settings.url, { max: 1 });
    onTestFinished(() => owner.end());
    await owner.begin(async (transaction) => {
      await transaction.unsafe('lock table matches.input');
      expect(await readiness(server.url)).toBe(503);
    });
    await expect.poll(() => readiness(server.url), patiently).toBe(200);
  });

  test("a jump of Postgres's clock changes no game's clock, then or after a start", async () => {
    const [{ text }] = await database.query(`select pg_get_viewdef('clock.readings') as text`);
    async function setError(error) {
      const shifted = text.replace('clock_timestamp()', `(clock_timestamp() + interval '${error}')`);
      await database.query(`create or replace view clock.readings as ${shifted}`);
      await server.components.admin.heartbeat.confirm();
    }
    for (const error of ['1 hour', '0']) {
      await setError(error);
      expect(Math.abs(server.components.clock.now() - Date.now())).toBeLessThan(2000);
    }
    expect(server.logs.filter(({ msg }) => /Postgres's clock has jumped/.test(msg))).toHaveLength(1);
    const next = await startNode(database.settings.url);
    onTestFinished(next.stop);
    const { friend, matchId, play } = await seatTwo(next, { turnSeconds: 60 });
    await play(['sq11']);
    expect((await ok(via(server, friend).call('match.get', { matchId }))).deadline).toBeLessThan(Date.now() + 62_000);
  });
});

test('a sleep of the machine is given back to a clock, which then shows the time that is left', async () => {
  const server = await startTestServer({ kind: 'embedded', outageAfterMs });
  onTestFinished(server.stop);
  const { friend, matchId, play } = await seatTwo(server, { turnSeconds: 20 });
  await play(['sq11']);
  // The embedded Postgres reads the wall clock too.
  const { now } = Date;
  const wall = vi.spyOn(Date, 'now').mockImplementation(() => now() + 45_000);
  onTestFinished(() => wall.mockRestore());
  await server.components.admin.heartbeat.confirm();
  const { status, deadline } = await ok(friend.call('match.get', { matchId }));
  expect(status).toBe('playing');
  expect(Math.abs(server.components.clock.now() - Date.now())).toBeLessThan(1000);
  expect(deadline - server.components.clock.now()).toBeLessThanOrEqual(21_000);
});
