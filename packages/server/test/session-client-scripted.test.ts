// What a real server will not do on demand: the test plays the server, and moves the clock.
import { SessionClient } from '@parlour/protocol/client';
import { expect, test } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';

function scripted(options = {}) {
  const clock = new ManualClock();
  const sockets = [];
  const client = new SessionClient({
    url: 'https://example.org/games?x#y',
    session: 'player',
    timers: clock,
    openSocket(url, _headers, listeners) {
      const sent = [];
      const tell = (frame) => listeners.received(JSON.stringify(frame));
      const asked = (command) => sent.filter((frame) => frame.command === command);
      const answer = (command, reply) => tell({ id: asked(command).at(-1).id, ...reply });
      const watched = () => asked('match.watch').map(({ input }) => input.matchId);
      sockets.push({ ...listeners, url, at: clock.now(), tell, asked, answer, watched });
      return { send: (text) => sent.push(JSON.parse(text)), close() {} };
    },
    ...options,
  });
  function open() {
    sockets.at(-1).opened();
    return sockets.at(-1);
  }
  function reconnect() {
    sockets.at(-1).closed(1006);
    client.wake();
    return open();
  }
  return { client, clock, sockets, open, reconnect };
}

function match(id, seq, more = {}) {
  return { id, seq, status: 'playing', waitingFor: [], rematchId: null, ...more };
}

test("the socket's address keeps the site's path and its security", () => {
  expect(scripted().sockets[0].url).toBe('wss://example.org/games/api/v1/player/socket?changes=1');
});

test('reconnection slows down to once in five seconds, even if each socket opens first', () => {
  const { clock, sockets, open } = scripted();
  for (let attempt = 1; attempt <= 8; attempt++) {
    open().closed(4503);
    while (sockets.length === attempt) clock.advance(10);
  }
  const waits = sockets.slice(1).map(({ at }, index) => at - sockets[index].at);
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(Math.min(...waits.slice(5))).toBeGreaterThanOrEqual(2490);
  expect(Math.max(...waits)).toBeLessThanOrEqual(5010);
});

test('a closed client opens no more sockets, and fails its calls', async () => {
  const { client, clock, sockets } = scripted();
  const waiting = client.call('ping', {});
  client.close();
  client.wake();
  clock.advance(60_000);
  expect(sockets).toHaveLength(1);
  await expect(waiting).rejects.toMatchObject({ code: 'unavailable', details: { reason: 'closed' } });
});

test('calls wait for a limited time, in a limited queue, and one that has failed is never sent', async () => {
  const { client, clock, reconnect } = scripted({ maxPendingCalls: 1 });
  const waiting = client.call('account.get', {});
  await expect(client.call('account.get', {})).rejects.toMatchObject({ details: { reason: 'queue_full' } });
  clock.advance(30_000);
  await expect(waiting).rejects.toMatchObject({ code: 'unavailable', details: { reason: 'timeout' } });
  expect(reconnect().asked('account.get')).toEqual([]);
});

test('after `unavailable` the same request is sent again', async () => {
  const { client, clock, open } = scripted();
  const socket = open();
  const created = client.call('match.create', { game: 'tic-tac-toe' });
  socket.answer('match.create', { error: { code: 'unavailable', message: '' } });
  clock.advance(250);
  socket.answer('match.create', { data: match('a', 0) });

  expect(await created).toMatchObject({ id: 'a' });
  const [first, second] = socket.asked('match.create');
  expect(second.input).toEqual({ game: 'tic-tac-toe', requestId: first.input.requestId });
  expect(first.input.requestId).toBeTruthy();
});

test('a lower seq is never announced, and unknown frames do no harm', () => {
  const { client, open } = scripted();
  const seen = [];
  client.on('match', ({ seq }) => seen.push(seq));
  const socket = open();
  socket.received('not JSON');
  socket.tell({ event: 'fireworks', data: {} });
  for (const seq of [2, 1, 2, 3]) socket.tell({ event: 'match', data: match('a', seq) });
  expect(seen).toEqual([2, 2, 3]);
});

test('a lower seq in a reply is taken for a restore only if the higher was held before asking', () => {
  const { client, open, reconnect } = scripted();
  const seen = [];
  client.on('match', ({ seq }) => seen.push(seq));
  open().tell({ event: 'match', data: match('a', 8) });
  const overtaken = reconnect();
  overtaken.tell({ event: 'match', data: match('a', 9) });
  overtaken.answer('match.watch', { data: match('a', 8) });
  const restored = reconnect();
  restored.answer('match.watch', { data: match('a', 1) });
  restored.tell({ event: 'match', data: match('a', 2) });
  expect(seen).toEqual([8, 9, 1, 2]);
});

test('a place that the server has ended, or will not give again, is announced and not asked for again', () => {
  const { client, open, reconnect } = scripted();
  const reasons = [];
  client.on('dequeued', ({ game, reason }) => reasons.push(`${game} ${reason}`));
  const first = open();
  for (const game of ['go', 'chess']) {
    void client.call('queue.join', { game });
    first.answer('queue.join', { data: { since: 0, botOfferAt: null } });
  }
  first.tell({ event: 'dequeued', data: { game: 'go', reason: 'withdrawn', matchId: null } });
  const second = reconnect();
  second.answer('match.list', { data: { matches: [] } });
  second.answer('queue.join', { error: { code: 'on_vacation', message: '' } });
  expect(reasons).toEqual(['go withdrawn', 'chess vacation']);
  expect(reconnect().asked('match.list')).toEqual([]);
});

test('a resubscription that is turned down is tried again', () => {
  const { open, reconnect } = scripted();
  open().tell({ event: 'match', data: match('a', 1) });
  const socket = reconnect();
  socket.answer('match.watch', { error: { code: 'rate_limited', message: '' } });
  socket.answer('ping', { data: { now: 0 } });
  expect(socket.watched()).toEqual(['a', 'a']);
});

test('a push that crosses match.unwatch does not renew the subscription', () => {
  const { client, open, reconnect } = scripted();
  const socket = open();
  client.call('match.unwatch', { matchId: 'a' });
  socket.tell({ event: 'match', data: match('a', 1) });
  socket.answer('match.unwatch', { data: {} });
  expect(reconnect().watched()).toEqual([]);
});

test('old finished matches are let go, and a live one never is', () => {
  const { open, reconnect } = scripted();
  const socket = open();
  socket.tell({ event: 'match', data: match('live', 1) });
  for (let n = 0; n < 100; n++) socket.tell({ event: 'match', data: match(`over-${n}`, 9, { status: 'finished' }) });

  expect(socket.asked('match.unwatch')).toHaveLength(84);
  expect(reconnect().watched()).toEqual(['live', ...Array.from({ length: 16 }, (_, n) => `over-${84 + n}`)]);
});

test("serverNow follows the server's clock, trusting the quickest ping", () => {
  const { client, clock, open } = scripted();
  const socket = open();
  const ahead = 3_600_000;
  clock.advance(100);
  socket.answer('ping', { data: { now: clock.now() - 50 + ahead } });
  client.wake();
  clock.advance(2000);
  socket.answer('ping', { data: { now: clock.now() + ahead } });
  expect(client.serverNow()).toBe(clock.now() + ahead);
});

const pairing = match('paired', 1, { game: 'tic-tac-toe', seat: 0, players: [{ kind: 'guest' }, { kind: 'guest' }] });

test('a pairing that overtakes a lost reply is watched again, and the queue is not joined twice', async () => {
  const { client, open, reconnect } = scripted();
  const first = open();
  const joined = client.call('queue.join', { game: 'tic-tac-toe' });
  first.tell({ event: 'match', data: pairing });
  const second = reconnect();
  expect(await joined).toMatchObject({ botOfferAt: null });
  expect(second.watched()).toEqual(['paired']);
  expect([...second.asked('match.list'), ...second.asked('queue.join')]).toEqual([]);
});

test('neither an older match nor one against a bot passes for a pairing, and a refused rejoining is tried again', () => {
  const { client, open, reconnect } = scripted();
  const first = open();
  client.call('queue.join', { game: 'tic-tac-toe' });
  first.answer('queue.join', { data: { since: 100 } });
  first.tell({ event: 'match', data: { ...pairing, id: 'bot', players: [{ kind: 'guest' }, { kind: 'bot' }] } });

  const second = reconnect();
  second.answer('match.list', { data: { matches: [{ ...pairing, createdAt: 99 }] } });
  second.answer('queue.join', { error: { code: 'maintenance', message: '' } });
  second.answer('ping', { data: { now: 0 } });
  second.answer('match.list', { data: { matches: [] } });
  expect(second.asked('queue.join')).toHaveLength(2);
});

test('a queue that was left or refused, and a lobby that was unwatched, are not taken up again', async () => {
  const { client, open, reconnect } = scripted();
  const first = open();
  const refused = client.call('queue.join', { game: 'memory' });
  first.answer('queue.join', { error: { code: 'invalid_input', message: '' } });
  await expect(refused).rejects.toMatchObject({ code: 'invalid_input' });
  client.call('queue.join', { game: 'tic-tac-toe' });
  client.call('queue.leave', { game: 'tic-tac-toe' });
  client.call('lobby.watch', {});
  client.call('lobby.unwatch', {});
  for (const command of ['queue.leave', 'lobby.unwatch', 'lobby.watch']) first.answer(command, { data: {} });

  const second = reconnect();
  expect(['match.list', 'queue.join', 'lobby.watch'].flatMap(second.asked)).toEqual([]);
});

const room = (id, seq) => ({ id, seq, hostId: 'host', members: [] });

test('a room never goes back on one socket, and a new socket watches it again and takes it as it is', () => {
  const { client, open, reconnect } = scripted();
  const heard = [];
  client.on('room', ({ seq }) => heard.push(seq));
  const first = open();
  void client.call('room.join', { code: 'BCDF' });
  first.answer('room.join', { data: room('a', 5) });
  for (const seq of [7, 6]) first.tell({ event: 'room', data: room('a', seq) });
  const second = reconnect();
  expect(second.asked('room.watch')).toMatchObject([{ input: { roomId: 'a' } }]);
  second.answer('room.watch', { data: room('a', 3) });
  expect(heard).toEqual([5, 7, 3]);
});

test('a room is asked for again after a refusal, but not once it has gone', () => {
  const { client, clock, open, reconnect } = scripted();
  const first = open();
  void client.call('room.watch', { roomId: 'a' });
  first.answer('room.watch', { data: room('a', 1) });
  const second = reconnect();
  second.answer('room.watch', { error: { code: 'rate_limited' } });
  for (let ms = 0; ms < 30_000 && second.asked('room.watch').length === 1; ms += 100) {
    second.answer('ping', { data: { now: clock.now() } });
    clock.advance(100);
  }
  expect(second.asked('room.watch')).toHaveLength(2);
  second.answer('room.watch', { error: { code: 'room_not_found' } });
  expect(reconnect().asked('room.watch')).toEqual([]);
});

test('a room that was only read, or was unwatched before its reply came, is not watched again', () => {
  const { client, open, reconnect } = scripted();
  const socket = open();
  for (const command of ['room.get', 'room.watch', 'room.unwatch']) void client.call(command, { roomId: 'a' });
  socket.answer('room.watch', { data: room('a', 1) });
  socket.answer('room.unwatch', { data: {} });
  socket.answer('room.get', { data: room('a', 1) });
  expect(reconnect().asked('room.watch')).toEqual([]);
});

test("a room's chat, which has the room's id and host, is not taken for the room", () => {
  const { client, open } = scripted();
  const heard = [];
  for (const event of ['room', 'chat']) client.on(event, ({ seq }) => heard.push(`${event} ${seq}`));
  const socket = open();
  void client.call('room.watch', { roomId: 'a' });
  void client.call('chat.watch', { chatId: 'a' });
  socket.answer('room.watch', { data: room('a', 1) });
  socket.answer('chat.watch', { data: { id: 'a', seq: 9, hostId: 'host', messages: [] } });
  socket.tell({ event: 'room', data: room('a', 2) });
  expect(heard).toEqual(['room 1', 'chat 9', 'room 2']);
});
