import type { Match } from '@parlour/protocol';
import { type ClientEvents, CommandError, request, SessionClient } from '@parlour/protocol/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { startProxy } from './support/proxy.ts';
import { startTestServer, type TestServer } from './support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

function connect(url: string, token: string, timers?: ManualClock) {
  const client = new SessionClient({ url, session: 'player', token, timers });
  onTestFinished(() => client.close());
  return client;
}

function next<Name extends keyof ClientEvents>(
  client: SessionClient,
  event: Name,
  wanted: (data: ClientEvents[Name]) => boolean,
) {
  return new Promise<ClientEvents[Name]>((resolve) => client.on(event, (data) => wanted(data) && resolve(data)));
}

/** X is behind the proxy; O's network is sound. */
async function players(timers?: ManualClock) {
  const proxy = await startProxy(server.url);
  onTestFinished(proxy.close);
  const x = connect(proxy.url, (await server.guest('X')).token, timers);
  const o = connect(server.url, (await server.guest('O')).token);
  return { proxy, x, o };
}

async function table(timers?: ManualClock) {
  const { proxy, x, o } = await players(timers);
  const { id: matchId, code } = await x.call('match.create', { game: 'tic-tac-toe' });
  await o.call('match.join', { code: code as string });
  const play = (turn: number, square: string) =>
    (turn % 2 === 0 ? x : o).call('match.move', { matchId, turn, move: { square } });
  return { proxy, x, o, matchId, play };
}

test('replies and pushes both arrive as `match`', async () => {
  const { x, play } = await table();
  const seen = Promise.all([1, 2].map((turn) => next(x, 'match', (match) => match.turn === turn)));
  await play(0, 'sq11');
  await play(1, 'sq22');
  expect((await seen).map(({ waitingFor }) => waitingFor)).toEqual([[1], [0]]);
});

test('a refusal is thrown with its code and details, over a socket and over HTTP', async () => {
  const { play } = await table();
  await play(0, 'sq11');
  const error = await play(1, 'sq11').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CommandError);
  expect(error).toMatchObject({ code: 'illegal_move', details: { reason: expect.any(String) } });
  await expect(request({ url: server.url, session: 'player' }, 'account.get', {})).rejects.toMatchObject({
    code: 'unauthenticated',
  });
});

test('a request that cannot reach the server fails as `unavailable`', async () => {
  const { proxy } = await players();
  proxy.goOffline();
  await expect(request({ url: proxy.url, session: 'external' }, 'ping', {})).rejects.toMatchObject({
    code: 'unavailable',
  });
});

test('a move whose reply is lost is resent, and counts once', async () => {
  const { proxy, play } = await table();
  const lost = proxy.loseReply('"turn":1');
  expect(await play(0, 'sq11')).toMatchObject({ turn: 1, waitingFor: [1] });
  await lost;
});

test('a match.create whose reply is lost opens one table', async () => {
  const { proxy, x } = await players();
  const lost = proxy.loseReply('"status":"waiting"');
  const { id } = await x.call('match.create', { game: 'tic-tac-toe' });
  expect(await lost).toContain(id);
});

test('the board catches up with a move made while offline, and later moves are pushed', async () => {
  const { proxy, x, play } = await table();
  await play(0, 'sq11');
  proxy.goOffline();
  await next(x, 'status', (status) => status === 'reconnecting');
  await play(1, 'sq22');
  proxy.restore();
  await next(x, 'match', ({ turn }) => turn === 2);

  await play(2, 'sq12');
  const pushed = next(x, 'match', ({ turn }) => turn === 4);
  await play(3, 'sq13');
  expect(await pushed).toMatchObject({ seat: 0, waitingFor: [0] });
});

test('a rematch agreed while offline is followed', async () => {
  const { proxy, x, o, matchId } = await table();
  await x.call('match.resign', { matchId });
  await x.call('match.rematch', { matchId });
  proxy.goOffline();
  const { rematchId } = await o.call('match.rematch', { matchId });
  const followed = next(x, 'match', ({ id }: Match) => id === rematchId);
  proxy.restore();
  expect(await followed).toMatchObject({ status: 'playing', seat: 1 });
});

test('a silent death is noticed within six seconds, a hung attempt is given up, and the move gets through', async () => {
  const clock = new ManualClock();
  const { proxy, x, play } = await table(clock);
  proxy.blackHole();
  const moved = play(0, 'sq11');
  clock.advance(6000);
  expect(x.status).toBe('reconnecting');

  clock.advance(250);
  await expect.poll(() => proxy.connections()).toBe(2);
  proxy.restore();
  clock.advance(6500);
  expect(await moved).toMatchObject({ turn: 1 });
  expect(x.status).toBe('open');
});

test('wake reconnects without waiting for the back-off', async () => {
  const { proxy, x, play } = await table(new ManualClock());
  proxy.drop();
  await next(x, 'status', (status) => status === 'reconnecting');
  x.wake();
  expect(await play(0, 'sq11')).toMatchObject({ turn: 1 });
});

test("a bad token ends the client, and its calls fail with the server's reason", async () => {
  const client = connect(server.url, 'no-such-token');
  await expect(client.call('account.get', {})).rejects.toMatchObject({ code: 'unauthenticated' });
  await expect.poll(() => client.status).toBe('closed');
  await expect(client.call('ping', {})).rejects.toMatchObject({ code: 'unauthenticated' });
});

test('too large an input fails alone', async () => {
  const { x, matchId, play } = await table();
  const huge = x.call('match.move', { matchId, turn: 0, move: '棋'.repeat(22_000) });
  const sound = play(0, 'sq11');
  await expect(huge).rejects.toMatchObject({ code: 'too_large' });
  expect(await sound).toMatchObject({ turn: 1 });
});

test('after a reconnection the queue is joined again, and the lobby watched again', async () => {
  const { proxy, x, o } = await players();
  const game = 'shield-lunge-counter';
  await x.call('lobby.watch', {});
  await x.call('queue.join', { game });
  proxy.goOffline();
  await expect.poll(async () => (await o.call('lobby.watch', {})).queues, { timeout: 20_000 }).toEqual([]);
  proxy.restore();
  await next(x, 'lobby', ({ queues }) => queues.some((queue) => queue.game === game));

  const paired = next(x, 'match', (match) => match.game === game);
  await o.call('queue.join', { game });
  expect((await paired).status).toBe('playing');
  const { id } = await o.call('match.create', { game, listed: true });
  await next(x, 'lobby', ({ open }) => open.some((table) => table.id === id));
});

test('a pairing whose push is lost is found again, and ends the wait', async () => {
  const { proxy, x, o } = await players();
  await x.call('queue.join', { game: 'rock-paper-scissors' });
  const lost = proxy.loseReply('"event":"match"');
  const found = next(x, 'match', () => true);
  await o.call('queue.join', { game: 'rock-paper-scissors' });
  const { id: matchId } = await found;
  expect(await lost).toContain(matchId);
  expect((await x.call('lobby.watch', {})).queues).toEqual([]);

  const resigned = next(x, 'match', ({ status }) => status === 'finished');
  await o.call('match.resign', { matchId });
  expect((await resigned).id).toBe(matchId);
});
