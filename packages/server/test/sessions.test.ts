import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { createMigratedDatabase, databaseKinds, hasPostgres } from './support/databases.ts';
import { startTestServer, type TestServer } from './support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());
afterEach(() => vi.restoreAllMocks());

/** Holds every `account.get` until `release`, and gives the spy that counts them. */
function holdAccountReads({ components: { players } }: TestServer) {
  const get = players.profile.get.bind(players.profile);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(players.profile, 'get').mockImplementation(async (id) => released.then(() => get(id)));
  return { spy, release };
}

describe('tokens', () => {
  it.each([undefined, 'not-a-token'])('refuse HTTP and close a socket for good when the token is %s', async (token) => {
    const { status, body } = await server.call('player', 'account.get', {}, token);
    expect([status, body.error.code]).toEqual([401, 'unauthenticated']);
    const socket = await server.socket('player', token);
    expect(await socket.closed).toBe(4401);
    expect(socket.pushes).toEqual([{ event: 'closing', data: body.error }]);
  });

  it('open only their own kind of session', async () => {
    const [guest, admin] = [await server.guest(), await server.admin()];
    expect((await server.call('admin', 'ping', {}, guest.token)).status).toBe(401);
    expect((await server.call('player', 'ping', {}, admin.token)).status).toBe(401);
  });

  it('are read from the database once for a socket, however many commands follow', async () => {
    const guest = await server.guest();
    const authenticate = vi.spyOn(server.components.players.sessions, 'authenticate');
    const socket = await guest.socket();
    await Promise.all(Array.from({ length: 50 }, () => socket.request('ping')));
    expect(authenticate).toHaveBeenCalledTimes(1);
  });

  it.each(databaseKinds)('outlive a restart on %s, and are not stored as they are', async (kind) => {
    const database = await createMigratedDatabase(kind);
    onTestFinished(() => database.drop());
    const first = await startTestServer({ database });
    const [guest, admin] = [await first.guest('Ada'), await first.admin()];
    await first.stop();

    for (const [schema, token] of Object.entries({ accounts: guest.token, administrators: admin.token })) {
      const rows = await database.query(`select s::text as row from ${schema}.session s`);
      expect(rows).toEqual([{ row: expect.not.stringContaining(token) }]);
    }
    const second = await startTestServer({ database });
    onTestFinished(() => second.stop());
    expect((await second.call('player', 'account.get', {}, guest.token)).body).toMatchObject(guest.player);
    expect((await second.call('admin', 'constants.list', {}, admin.token)).status).toBe(200);
  });
});

describe.runIf(hasPostgres)('a change to a connected player', () => {
  it.each([
    ['banned', 'banned'],
    ['disabled', 'disabled'],
    ['vacation', 'on_vacation'],
  ])('to %s refuses play with %s, and still allows account.get', async (state, code) => {
    const guest = await server.guest();
    const earlier = await guest.socket();
    await server.database.query('update accounts.player set state = $1 where id = $2', [state, guest.player.id]);
    await server.components.sessions.refresh('player', guest.player.id);
    // A ban closes the sockets that were open. A new one is let in, for what a banned player may still do.
    if (state === 'banned') expect(await earlier.closed).toBe(4403);
    const socket = state === 'banned' ? await guest.socket() : earlier;

    expect((await socket.request('match.create', { game: 'tic-tac-toe' })).error.code).toBe(code);
    expect(await guest.call('match.join', { code: 'BCDF' })).toMatchObject({ status: 403, body: { error: { code } } });
    expect((await socket.request('account.get')).data.state).toBe(state);
  });

  it('closes their sockets when it revokes their token', async () => {
    const guest = await server.guest();
    const socket = await guest.socket();
    await server.database.query('delete from accounts.session where player_id = $1', [guest.player.id]);
    await server.components.sessions.refresh('player', guest.player.id);
    expect(await socket.closed).toBe(4401);
    expect((await guest.call('ping')).status).toBe(401);
  });
});

describe('a socket', () => {
  it('answers a quick command while a slow one runs', async () => {
    const socket = await (await server.guest()).socket();
    const { release } = holdAccountReads(server);
    const slow = socket.request('account.get');
    expect(await socket.request('ping')).toHaveProperty('data');
    release();
    expect(await slow).toHaveProperty('data');
  });

  it('runs 32 commands at a time, and the rest afterwards', async () => {
    const socket = await (await server.guest()).socket();
    const { spy, release } = holdAccountReads(server);
    const replies = Array.from({ length: 200 }, () => socket.request('account.get'));
    await expect.poll(() => spy.mock.calls.length).toBeGreaterThanOrEqual(32);
    await server.call('external', 'ping');
    expect(spy).toHaveBeenCalledTimes(32);
    release();
    expect((await Promise.all(replies)).filter((reply) => reply.data)).toHaveLength(200);
    expect(await socket.request('ping')).toHaveProperty('data');
  });

  it('starts commands in the order they came, even if the limiter is slower for earlier ones', async () => {
    const limited = await startTestServer({ settings: { rateLimits: true } });
    onTestFinished(() => limited.stop());
    const socket = await (await limited.guest()).socket();
    let turns = 200;
    vi.spyOn(limited.components.limits, 'take').mockImplementation(async () => {
      for (let left = turns--; left > 0; left--) await new Promise(setImmediate);
      return 0;
    });
    await Promise.all(Array.from({ length: 50 }, () => socket.request('ping')));
    expect(socket.frames.map(({ id }) => id)).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  });
});

describe('a command that throws', () => {
  it.each([
    [new Error('secret cause'), 500, 'internal'],
    [new DatabaseUnavailable('secret cause'), 503, 'unavailable'],
  ])('%s answers %i without the cause, and is logged once', async (thrown, status, code) => {
    const guest = await server.guest();
    vi.spyOn(server.components.play.watching, 'watch').mockRejectedValue(thrown);
    const logged = server.logs.length;
    const reply = await guest.call('match.get', { matchId: 'm1' });

    expect(reply).toMatchObject({ status, body: { error: { code } } });
    expect(JSON.stringify(reply)).not.toContain('secret cause');
    const { request } = reply.body.error.details;
    expect(server.logs.slice(logged)).toMatchObject([
      { request, command: 'match.get', player: guest.player.id, match: 'm1', err: { message: 'secret cause' } },
    ]);
  });

  it('does not tell a player that their token is bad when the database could not be asked', async () => {
    const guest = await server.guest();
    vi.spyOn(server.components.players.sessions, 'authenticate').mockRejectedValue(new DatabaseUnavailable('down'));
    expect((await guest.call('ping')).status).toBe(503);
    await expect(guest.socket()).rejects.toThrow('503');
    vi.restoreAllMocks();
    expect((await guest.call('ping')).status).toBe(200);
  });

  it('includes, in tests, one whose answer breaks its schema', async () => {
    const guest = await server.guest();
    vi.spyOn(server.components.players.profile, 'get').mockResolvedValue({ id: 7 });
    expect((await guest.call('account.get')).body.error.code).toBe('internal');
  });
});

describe('closing', () => {
  it('drops readiness, finishes the commands in flight, then tells sockets to reconnect', async () => {
    const closing = await startTestServer();
    const guest = await closing.guest();
    const socket = await guest.socket();
    const { spy, release } = holdAccountReads(closing);
    const [overSocket, overHttp] = [socket.request('account.get'), guest.call('account.get')];
    await expect.poll(() => spy).toHaveBeenCalledTimes(2);

    const stopped = closing.stop();
    expect((await fetch(`${closing.url}/readyz`)).status).toBe(503);
    expect((await fetch(`${closing.url}/healthz`)).status).toBe(200);
    expect((await socket.request('ping')).error.code).toBe('unavailable');
    release();

    expect((await overSocket).data).toMatchObject(guest.player);
    expect((await overHttp).body).toMatchObject(guest.player);
    expect((await socket.nextPush('closing')).code).toBe('unavailable');
    expect(await socket.closed).toBe(4503);
    await stopped;
  });
});
