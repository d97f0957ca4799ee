/** @module-tag long */
import { expect, onTestFinished, test } from 'vitest';
import { mailedToken, password } from './support/accounts.ts';
import { ManualClock } from './support/manual-clock.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';
import { errorOf, ok } from './support/tables.ts';

const crowd = Array.from({ length: 300 }, (_, index) => ({ name: `Pupil ${index}`, email: `${index}@example.com` }));

/** Its clock stands still, so no allowance refills, however slow the machine is. */
async function startSite(settings = {}) {
  const server = await startTestServer({ clock: new ManualClock(), settings: { rateLimits: true, ...settings } });
  onTestFinished(() => server.stop());
  return server;
}

async function arriveAndRegister(server, { name, email }) {
  const socket = await server.socket('external');
  const replies = await Promise.all(Array.from({ length: 9 }, () => socket.request('site.get')));
  expect(replies.filter(({ error }) => error)).toEqual([]);
  const guest = await server.guest(name);
  await ok(guest.call('account.register', { email, password }));
}

test('300 people at one address arrive and register at once, but may not probe for accounts', async () => {
  const server = await startSite();
  await Promise.all(crowd.map((pupil) => arriveAndRegister(server, pupil)));

  const prober = await server.guest('Prober');
  const probes = crowd.slice(0, 122).map(({ email }) => errorOf(prober.call('account.register', { email, password })));
  expect((await Promise.all(probes)).sort()).toEqual([
    ...Array(120).fill('email_taken'),
    'rate_limited',
    'rate_limited',
  ]);
}, 120_000);

test('with mail, each of them gets a link and confirms it', async () => {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const server = await startSite({ smtpUrl: smtp.url });
  await Promise.all(crowd.map((pupil) => arriveAndRegister(server, pupil)));

  const tokens = [];
  for (const { email } of crowd) tokens.push(await mailedToken(smtp, email));
  await Promise.all(tokens.map((token) => ok(server.call('external', 'account.confirm', { token }))));
}, 120_000);

test('200 people at one address join a room at once and play a round, and none is refused', async () => {
  const server = await startSite();
  const game = 'tic-tac-toe';
  const { code, roomId, send, until } = await openRoom(server, 1, { plays: false });
  const refusals = [];
  async function ask(socket, command, input) {
    const { data, error } = await socket.request(command, input);
    if (error && error.details?.reason !== 'room') refusals.push([command, error]);
    return data;
  }
  async function arrive(_, index) {
    const visitor = await server.socket('external');
    for (const [command, input] of [['site.load'], ['site.get'], ['match.get', { code }], ['room.get', { code }]])
      await ask(visitor, command, input);
    const phone = await (await server.guest(`Pupil ${index}`)).socket();
    await ask(phone, 'match.watchMine');
    for (const command of ['match.join', 'room.get', 'room.join']) await ask(phone, command, { code });
    await ask(phone, 'room.watch', { roomId });
    return phone;
  }
  async function playSeat(phone) {
    const { id: matchId, seat } = await phone.nextPush('match');
    await ask(phone, 'match.watch', { matchId });
    if (seat === 0) return ask(phone, 'match.move', { matchId, turn: 0, move: { square: 'sq22' } });
    await phone.nextPush('match', ({ turn }) => turn === 1);
    await ask(phone, 'match.resign', { matchId });
  }
  const phones = await Promise.all(Array.from({ length: 200 }, arrive));
  expect(refusals).toEqual([]);
  await send('play', { game, format: 'swiss', rounds: 1 });
  await Promise.all(phones.map(playSeat));
  expect(refusals).toEqual([]);
  const { contest } = await until(({ contest }) => contest.status === 'finished');
  expect(contest.standings.map(({ score }) => score)).toEqual([...Array(100).fill(1), ...Array(100).fill(0)]);
  expect(await errorOf((await server.guest()).call('room.join', { code }))).toBe('room_full');
}, 120_000);
