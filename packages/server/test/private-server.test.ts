import { type Command, commands } from '@parlour/protocol';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { reach } from '../src/services/access/reach.ts';
import { logIn, password, register, type TestAccount } from './support/accounts.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestGuest, type TestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

const names = (text: string) => text.trim().split(/\s+/);

/** All that is not closed to them. Add a command here only if it is safe in the hands of someone off the street. */
const expected = {
  stranger: {
    anywhere: names(`
      ping site.load site.get games.list languages.list languages.messages pages.get
      guest.start registration.get registration.start oidc.start oidc.finish
      account.login account.confirm account.requestReset account.reset account.unsubscribe
      lobby.unwatch match.unwatch room.unwatch
    `),
    inPlace: names('match.get match.watch room.get room.watch room.results'),
  },
  guest: {
    anywhere: names(`
      ping guest.enter language.choose state.get state.reactivate report.file report.list
      account.get account.register account.rename account.setPreferences account.devices account.revokeDevice
      account.logout account.export account.erase
      match.list match.watchMine match.bests profile.habits room.list
      lobby.unwatch match.unwatch room.unwatch chat.unwatch queue.leave
    `),
    inPlace: names(`
      match.get match.watch match.join match.leave match.addBot match.remove match.start match.move match.moves
      match.resign match.react match.written match.takeDown match.rematch match.withdrawRematch match.seen
      match.frames match.export
      room.get room.watch room.results room.join room.leave room.sitOut room.takeOver room.handOver room.remove
      room.mute room.addBot room.set room.play room.startRound room.endContest room.close
      chat.watch chat.send chat.report chat.takeDown chat.set chat.mute
    `),
  },
};

const placeFields = ['matchId', 'roomId', 'chatId', 'code'];
const samples = {
  ...{ seat: 1, turn: 0, round: 1, messageId: 1, move: {}, muted: false, sittingOut: false },
  ...{ playerId: 'nobody', itemId: 'none', contestId: 'none', text: 'Hello' },
  ...{ level: 'easy', reaction: 'hello', game: 'tic-tac-toe', format: 'table' },
};

/** Each way in which a command can name this table or room, with samples for its other required fields. */
function inputsAbout({ input }: Command, place: Record<string, string>): object[] {
  return (input.options ?? [input]).flatMap(({ shape }) => {
    const required = Object.keys(shape).filter((field) => !shape[field].isOptional() || field === 'move');
    const filled = Object.fromEntries(required.map((field) => [field, { ...samples, ...place }[field]]));
    return required.some((field) => placeFields.includes(field)) && input.safeParse(filled).success ? [filled] : [];
  });
}

it.each(['external', 'player'] as const)('has a decision on every %s command', (kind) => {
  expect(Object.keys(reach[kind]).sort(), 'See services/access/reach.ts').toEqual(Object.keys(commands[kind]).sort());
});

describe.each(databaseKinds)('a private server, on %s', (kind) => {
  const clock = new ManualClock();
  let server: TestServer;
  let host: TestAccount;
  let other: TestAccount;
  const allowGuests = (value: boolean) => server.components.constants.set('access.guests', value, 'test');

  beforeAll(async () => {
    server = await startTestServer({ kind, clock });
    host = await register(server, 'Host');
    other = await register(server, 'Other');
  });
  beforeEach(() => allowGuests(false));
  afterAll(() => server.stop());

  const stranger = (command, input = {}) => server.call('external', command, input);
  const knock = (code?: string) => stranger('guest.start', { name: 'Gus', code });
  const invited = async (code: string) => via(server, await ok(knock(code)));
  const openTable = (more = {}) => ok(host.call('match.create', { game: 'tic-tac-toe', ...more }));

  /** A room in which two accounts are playing. */
  async function busyRoom() {
    const { id: roomId, code } = await ok(host.call('room.create'));
    await ok(other.call('room.join', { code }));
    const { contest } = await ok(host.call('room.play', { roomId, game: 'tic-tac-toe', format: 'table' }));
    return { roomId, code, matchId: contest.matches[0].matchId };
  }

  async function fullTable() {
    const { id: matchId, code } = await openTable();
    await ok(other.call('match.join', { code }));
    return { matchId, code, chatId: matchId };
  }

  async function playOut(matchId: string, players: TestGuest[]) {
    for (const [turn, square] of winForX.entries())
      await ok(players[turn % 2].call('match.move', { matchId, turn, move: { square } }));
  }

  /** Sorts the commands of a session by what they answer: about nothing, about their own place, and about others. */
  async function walk(table: object, send, own: Record<string, string>, elsewhere: Record<string, string>[]) {
    const found = { anywhere: [], inPlace: [] };
    const isForbidden = async (name, input) => (await errorOf(send(name, input))) === 'forbidden';
    for (const [name, command] of Object.entries<Command>(table)) {
      // No command takes this, so one that is let through does nothing.
      if (await isForbidden(name, { noSuchField: true })) continue;
      const foreign = name === 'guest.enter' ? [] : elsewhere.flatMap((place) => inputsAbout(command, place));
      const refusals = await Promise.all(foreign.map((input) => isForbidden(name, input)));
      const isKept = refusals.length > 0 && !refusals.includes(false);
      found[isKept ? 'inPlace' : 'anywhere'].push(name);
      if (isKept)
        for (const input of inputsAbout(command, own)) expect(await isForbidden(name, input), name).toBe(false);
    }
    return found;
  }

  const sorted = ({ anywhere, inPlace }) => ({ anywhere: anywhere.toSorted(), inPlace: inPlace.toSorted() });

  it('shows a stranger the ways in and a shared screen, and nothing else in the command table', async () => {
    const { roomId: closedId, matchId } = await busyRoom();
    await ok(host.call('room.close', { roomId: closedId }));
    clock.skip(3_599_000);
    await ok(stranger('room.results', { roomId: closedId }));
    clock.skip(1000);
    const elsewhere = [await fullTable(), { roomId: closedId, matchId }];
    expect(sorted(await walk(commands.external, stranger, await busyRoom(), elsewhere))).toEqual(
      sorted(expected.stranger),
    );
  });

  it('gives an invited guest their place and their own record, and nothing else in the command table', async () => {
    const [own, room, waiting] = [await busyRoom(), await busyRoom(), await openTable()];
    const elsewhere = [
      { ...room, chatId: room.roomId },
      await fullTable(),
      { matchId: waiting.id, code: waiting.code },
    ];
    const guest = await invited(own.code);
    expect(sorted(await walk(commands.player, guest.call, { ...own, chatId: own.roomId }, elsewhere))).toEqual(
      sorted(expected.guest),
    );
  });

  it('closes nothing to an account', async () => {
    for (const name of Object.keys(commands.player))
      expect(await errorOf(host.call(name, { noSuchField: true })), name).toBe('invalid_input');
    const { id: matchId } = await ok(other.call('match.create', { game: 'tic-tac-toe' }));
    await ok(host.call('match.get', { matchId }));
  });

  it('starts a guest only for the code of a table or room that is open', async () => {
    const [ended, locked, closed] = [await openTable(), await busyRoom(), await busyRoom()];
    await ok(host.call('match.leave', { matchId: ended.id }));
    await ok(host.call('room.set', { roomId: locked.roomId, locked: true }));
    await ok(host.call('room.close', { roomId: closed.roomId }));
    const inRoom = await ok(host.call('match.get', { matchId: locked.matchId }));
    const shut = [{ code: 'AAAA' }, ended, locked, closed, inRoom, await fullTable(), await openTable({ rated: true })];
    for (const { code } of shut)
      expect(await knock(code)).toMatchObject({ status: 403, body: { error: { details: { reason: 'code' } } } });
    expect((await knock()).body.error).toMatchObject({ code: 'forbidden', details: { reason: 'private' } });

    const { code, id } = await openTable();
    expect(await ok(stranger('match.get', { code }))).toMatchObject({ id });
    expect(await errorOf(stranger('match.get', { matchId: id }))).toBe('forbidden');
    expect(await errorOf(stranger('room.get', { code: 'AAAA' }))).toBe('room_not_found');
    await ok(knock(` ${code.toLowerCase()} `));
    expect((await ok(stranger('site.get'))).access).toEqual({ guests: false, registration: true });
  });

  it('lets a guest play at their table, chat, look back and play the rematch', async () => {
    const { id: matchId, code } = await openTable();
    const guest = await invited(code);
    await ok(guest.call('match.join', { code }));
    await ok(guest.call('chat.send', { chatId: matchId, text: 'Good evening' }));
    await playOut(matchId, [host, guest]);
    expect((await ok(guest.call('match.frames', { matchId }))).frames).toHaveLength(6);
    await ok(host.call('match.rematch', { matchId }));
    const { rematchId } = await ok(guest.call('match.rematch', { matchId }));
    await playOut(rematchId, [guest, host]);
    expect((await ok(guest.call('match.get', { matchId: rematchId }))).status).toBe('finished');
  });

  it('seats a guest at the tables of their room', async () => {
    const { id: roomId, code } = await ok(host.call('room.create'));
    const guest = await invited(code);
    const socket = await guest.socket();
    await socket.request('room.join', { code });
    await ok(host.call('room.play', { roomId, game: 'tic-tac-toe', format: 'table' }));
    const { id, seat } = await socket.nextPush('match');
    await playOut(id, seat === 0 ? [guest, host] : [host, guest]);
    await socket.nextPush('room', ({ contest }) => contest?.status === 'finished');
  });

  it('lets a guest into another place with its code, and exports and erases their admissions', async () => {
    const [first, second] = [await openTable(), await openTable()];
    const guest = await invited(first.code);
    expect(await errorOf(guest.call('guest.enter', { code: (await fullTable()).code }))).toBe('forbidden');
    await ok(guest.call('guest.enter', { code: second.code }));
    await ok(guest.call('match.join', { code: second.code }));
    await ok(guest.call('guest.enter', { code: second.code }));
    const { admissions } = await ok(guest.call('account.export'));
    expect(admissions.map(({ placeId }) => placeId).sort()).toEqual([first.id, second.id].sort());

    await ok(guest.call('account.erase'));
    const places = server.components.database.views.selectFrom('access.places').select('placeId');
    expect(await places.where('playerId', '=', guest.player.id).execute()).toEqual([{ placeId: second.id }]);
  });

  it('opens everything to a guest who registers or logs in', async () => {
    const guest = await invited((await openTable()).code);
    await ok(guest.call('account.register', { email: 'gus@example.com', password }));
    await ok(guest.call('lobby.watch'));
    await ok((await logIn(server, 'gus@example.com')).call('room.create'));
  });

  it('lets earlier guests finish their games on their open sockets, and ends what else was being watched', async () => {
    await allowGuests(true);
    const { host: early, friend, matchId } = await seatTwo(server);
    const [playing, spectating, member] = [
      await watching(early, matchId),
      await watching(await server.guest(), matchId),
      await watching(other, matchId),
    ];
    const [visiting, screen] = [await server.socket('external'), await server.socket('external')];
    await visiting.request('match.watch', { matchId });
    await screen.request('room.watch', { roomId: (await busyRoom()).roomId });
    const [inLobby, inQueue] = [await friend.socket(), await friend.socket()];
    await inLobby.request('lobby.watch');
    await inQueue.request('queue.join', { game: 'reversi' });

    await allowGuests(false);
    for (const socket of [spectating, visiting, inLobby, inQueue]) {
      expect(await socket.nextPush('closing')).toMatchObject({ code: 'unavailable', details: { reason: 'private' } });
      await socket.closed;
    }
    await playOut(matchId, [early, friend]);
    for (const socket of [playing, member]) await socket.nextPush('match', ({ status }) => status === 'finished');
    expect(await screen.request('ping')).toHaveProperty('data');
    expect((await playing.request('match.create', { game: 'tic-tac-toe' })).error.code).toBe('forbidden');

    await allowGuests(true);
    expect(await playing.request('match.create', { game: 'tic-tac-toe' })).toHaveProperty('data');
  });
});

it('counts the wrong codes of those who would be guests', async ({ onTestFinished }) => {
  const server = await startTestServer({ clock: new ManualClock(), settings: { rateLimits: true } });
  onTestFinished(server.stop);
  await server.components.constants.set('access.guests', false, 'test');
  expect(await server.components.constants.set('limits.wrongCodesPerPlayer', 3, 'test')).toBeNull();
  const errors = [];
  for (let guess = 0; guess < 4; guess++)
    errors.push(await errorOf(server.call('external', 'guest.start', { name: 'Gus', code: 'AAAA' })));
  expect(errors).toEqual(['forbidden', 'forbidden', 'forbidden', 'rate_limited']);
});
