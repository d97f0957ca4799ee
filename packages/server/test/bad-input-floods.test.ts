import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { openSocket } from './support/socket.ts';

const clock = new ManualClock();
let server: TestServer;

beforeAll(async () => {
  server = await startTestServer({ clock, settings: { rateLimits: true, trustProxy: ['127.0.0.1'] } });
});
afterAll(() => server.stop());
beforeEach(() => clock.advance(10_000));

function times<Result>(count: number, action: () => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, action));
}

function socketFrom(address: string, token?: string) {
  const headers = { 'x-forwarded-for': address, authorization: `Bearer ${token}` };
  return openSocket(`${server.url}/api/v1/${token ? 'player' : 'external'}/socket`, { headers });
}

async function withConstant(name: string, value: number, action: () => Promise<void>) {
  const { constants } = server.components;
  const before = constants.list().find((constant) => constant.name === name);
  expect(await constants.set(name, value, 'test')).toBeNull();
  await action().finally(() => constants.set(name, before.value, 'test'));
}

it('tells a player who sends too much how long to wait, on both transports', async () => {
  const guest = await server.guest();
  const socket = await guest.socket();
  const replies = await times(310, () => socket.request('ping'));
  expect(replies.filter(({ error }) => error?.code === 'rate_limited')).toHaveLength(10);

  const headers = { authorization: `Bearer ${guest.token}` };
  const response = await fetch(`${server.url}/api/v1/player/ping`, { method: 'POST', headers });
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, '1']);
  clock.advance((await response.json()).error.details.retryAfterMs);
  expect(await socket.request('ping')).toHaveProperty('data');
});

it.each([
  ['commands', '{"id":1,"command":"ping"}'],
  ['unknown commands', '{"id":1,"command":"nothing"}'],
  ['unreadable frames', '{'],
])('closes a socket that keeps flooding with %s, and spares its neighbour', async (_what, frame) => {
  const [flooder, neighbour] = await times(2, async () => (await server.guest()).socket());
  for (let count = 0; count < 12_000; count++) flooder.ws.send(frame);
  expect(await flooder.closed).toBe(4429);
  expect((await flooder.nextPush('closing')).code).toBe('rate_limited');
  expect(await neighbour.request('ping')).toHaveProperty('data');
});

it('limits visitors without a token apart from the players at their address', async () => {
  const guest = await server.guest();
  const visitor = await server.socket('external');
  await withConstant('limits.anonymousCommands', 600, async () => {
    const replies = await times(610, () => visitor.request('ping'));
    expect(replies.at(-1).error.code).toBe('rate_limited');
    expect((await guest.call('ping')).status).toBe(200);
    expect(await (await socketFrom('192.0.2.1')).request('ping')).toHaveProperty('data');
  });
});

it('leaves room for a class of thirty behind one address, with two busy tabs each', async () => {
  const replies = await times(30, async () => {
    const pupil = await server.guest();
    const tabs = await times(2, () => pupil.socket());
    return Promise.all(tabs.map((tab) => times(50, () => tab.request('ping'))));
  });
  expect(replies.flat(2).filter((reply) => reply.data)).toHaveLength(3000);
});

it('limits all the players of one address together', async () => {
  const sockets = await times(2, async () => socketFrom('192.0.2.2', (await server.guest()).token));
  await withConstant('limits.commandsPerAddress', 20, async () => {
    const replies = await Promise.all(sockets.map((socket) => times(15, () => socket.request('ping'))));
    expect(replies.flat().filter((reply) => reply.data)).toHaveLength(20);
  });
});

it("caps a player's sockets, and counts only those still open", async () => {
  const guest = await server.guest();
  const [first] = await times(20, () => guest.socket());
  const extra = await guest.socket();
  expect(await extra.closed).toBe(4429);
  expect((await extra.nextPush('closing')).details).toEqual({ reason: 'sockets_per_player', limit: 20 });

  await first.close();
  await expect.poll(async () => (await guest.socket()).request('ping')).toHaveProperty('data');
});

it('caps the sockets of an address, taking an IPv6 network as one', async () => {
  await withConstant('limits.socketsPerAddress', 2, async () => {
    await socketFrom('2001:db8::1');
    await socketFrom('2001:db8::2');
    expect(await (await socketFrom('2001:db8::3')).closed).toBe(4429);
    expect(await (await socketFrom('2001:db8:0:1::1')).request('ping')).toHaveProperty('data');
  });
});
