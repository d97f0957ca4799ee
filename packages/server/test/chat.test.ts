import { makeCatalogue } from '@parlour/engine';
import { SessionClient } from '@parlour/protocol/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { logIn, password, tablesHolding } from './support/accounts.ts';
import { databaseKinds, hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { runTask } from './support/states.ts';
import { errorOf, ok, seatTwo, via } from './support/tables.ts';

/** Everyone adds lines, as often as they like. */
const story = {
  id: 'story',
  version: 1,
  seats: { min: 2, max: 8 },
  freeText: ['line'],
  schemas: { move: z.strictObject({ line: z.string() }) },
  setup: ({ seats }) => ({ scores: Array(seats).fill(0), lines: [] }),
  status: ({ scores }) => ({ turn: 0, scores, waitingFor: [], mayMove: [...scores.keys()], seconds: 3600 }),
  play: (state, _seat, { line }) => ({ state: { ...state, lines: [...state.lines, line] } }),
  timeout: (state) => state,
  view: ({ lines }) => ({ lines }),
};

const say = (guest, chatId, text, more = {}) => guest.call('chat.send', { chatId, text, ...more });
const textsOf = ({ messages }) => messages.map(({ text }) => text);
const read = async (guest, chatId) => textsOf(await ok(guest.call('chat.watch', { chatId })));

async function listen(guest, chatId) {
  const socket = await guest.socket();
  expect((await socket.request('chat.watch', { chatId })).error).toBeUndefined();
  return socket;
}

describe.each(databaseKinds)('on the %s database', (kind) => {
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind, games: makeCatalogue([...catalogue.current, story]) });
  });
  afterAll(() => server.stop());

  test("a room's chat reaches its members once, and nobody else", async () => {
    const { guests, roomId, send } = await openRoom(server, 3);
    const [ann, bo, cy] = guests;
    const [stranger, screen] = [await server.guest(), await server.socket('external')];
    await screen.request('room.watch', { roomId });
    const [hears, removed] = [await listen(bo, roomId), await listen(cy, roomId)];
    await send('remove', { playerId: cy.player.id });

    const sent = await Promise.all([1, 2].map(() => ok(say(ann, roomId, ' <b>psst</b> ', { requestId: 'a' }))));
    expect(sent[0]).toEqual(sent[1]);
    const { messages } = await hears.nextPush('chatChange', ({ messages }) => messages.length > 0);
    expect(messages).toMatchObject([{ player: ann.player, text: '<b>psst</b>' }]);
    expect(await read(bo, roomId)).toEqual(['<b>psst</b>']);
    for (const outsider of [stranger, cy]) {
      expect(await errorOf(outsider.call('chat.watch', { chatId: roomId }))).toBe('chat_not_found');
      expect(await errorOf(say(outsider, roomId, 'hi'))).toBe('chat_not_found');
    }
    expect((await screen.request('chat.watch', { chatId: roomId })).error.code).toBe('unknown_command');
    await removed.request('ping');
    expect(JSON.stringify([screen.frames, removed.frames])).not.toContain('psst');
    for (const text of ['', 'a\nb', 'x'.repeat(301)])
      expect(await errorOf(say(ann, roomId, text))).toBe('invalid_input');
  });

  test.each(['room', 'table'])('the host of a %s mutes, takes down and switches', async (place) => {
    const { host, friend, chatId } =
      place === 'room'
        ? await openRoom(server, 2).then(({ host, guests, roomId }) => ({ host, friend: guests[1], chatId: roomId }))
        : await seatTwo(server).then(({ matchId, ...both }) => ({ ...both, chatId: matchId }));
    const socket = await listen(friend, chatId);
    const [own, rude] = [await ok(say(host, chatId, 'hi')), await ok(say(friend, chatId, 'shit', { requestId: 'r' }))];
    expect(await read(host, chatId)).toEqual(['hi', '****']);
    const mute = { playerId: friend.player.id, muted: true };
    for (const [command, input] of Object.entries({ set: { enabled: false }, mute, takeDown: own }))
      expect(await errorOf(friend.call(`chat.${command}`, { chatId, ...input }))).toBe('not_the_host');

    await ok(host.call('chat.report', { chatId, ...rude }));
    await ok(host.call('chat.takeDown', { chatId, ...rude }));
    await socket.nextPush('chatChange', ({ removedIds }) => removedIds.includes(rude.messageId));
    const { reports } = await ok((await server.admin()).call('reports.list', { playerId: friend.player.id }));
    expect(reports).toMatchObject([{ quote: 'shit', [place === 'room' ? 'roomId' : 'matchId']: chatId }]);

    await ok(host.call('chat.mute', { chatId, ...mute }));
    await socket.nextPush('chatChange', ({ mutedIds }) => mutedIds.includes(friend.player.id));
    expect(await errorOf(say(friend, chatId, 'but'))).toBe('muted');
    expect(await ok(say(friend, chatId, 'shit', { requestId: 'r' }))).toEqual(rude);
    await ok(host.call('chat.set', { chatId, wordFilter: false }));
    await ok(say(host, chatId, 'shit'));
    await ok(host.call('chat.set', { chatId, enabled: false }));
    await socket.nextPush('chatChange', ({ enabled }) => !enabled);
    expect(await errorOf(say(host, chatId, 'more'))).toBe('chat_off');
    expect(await read(friend, chatId)).toEqual(['hi', 'shit']);
  });

  test('a listed table has no chat, nor has a quick match or its rematch', async () => {
    const [ann, bo] = [await server.guest(), await server.guest()];
    const listed = await ok(ann.call('match.create', { game: 'four-in-a-row', listed: true }));
    const sockets = [await ann.socket(), await bo.socket()];
    for (const socket of sockets) await socket.request('queue.join', { game: 'tic-tac-toe' });
    const { id: matchId } = await sockets[0].nextPush('match');
    await ok(ann.call('match.resign', { matchId }));
    await ok(ann.call('match.rematch', { matchId }));
    const { rematchId } = await ok(bo.call('match.rematch', { matchId }));
    for (const id of [listed.id, matchId, rematchId]) expect(await errorOf(say(ann, id, 'hi'))).toBe('chat_not_found');
  });

  test('a chat keeps its newest messages, until they are old', async () => {
    const { host, matchId } = await seatTwo(server);
    const send = (text, now) => {
      const message = { chatId: matchId, playerId: host.player.id, requestId: null, unmasked: null };
      return server.components.database.call('chat.send', { ...message, text, keep: 2, now });
    };
    for (const text of ['first', 'second']) await send(text, Date.now() - 8 * 86_400_000);
    await send('third', Date.now() - 6 * 86_400_000);
    expect(await read(host, matchId)).toEqual(['second', 'third']);
    await runTask(server, 'chat.prune');
    expect(await read(host, matchId)).toEqual(['third']);
  });

  test('a filtering room masks names and answers, and still knows a resent move', async () => {
    const { host, code, roomId, send, get } = await openRoom(server, 1, { name: 'Shit show' });
    const rude = await server.guest('Big Twat');
    await ok(rude.call('room.join', { code }));
    expect(await get()).toMatchObject({ name: '**** show', members: [{}, { player: { name: 'Big ****' } }] });
    const [{ matchId }] = (await send('play', { game: 'story', format: 'table' })).contest.matches;
    const move = (line, id = matchId) => ok(rude.call('match.move', { matchId: id, turn: 0, move: { line } }));
    await move('oh bollocks');
    expect((await move('oh bollocks')).view.lines).toEqual(['oh ********']);
    // An embedded folder cannot be read beside its server.
    if (kind === 'postgres') expect(await tablesHolding(server, 'bollocks')).toEqual([]);
    const shown = [host.call('match.get', { matchId }), host.call('match.list', { status: 'live' })];
    for (const reply of await Promise.all(shown.map(ok))) expect(JSON.stringify(reply)).toContain('Big ****');
    expect((await ok(host.call('room.list'))).rooms).toMatchObject([{ id: roomId, name: '**** show' }]);

    expect((await send('set', { wordFilter: false })).name).toBe('Shit show');
    await move('oh bollocks');
    const unmasked = await move('crap shit');
    expect(unmasked.view.lines).toEqual(['oh ********', 'crap shit']);
    expect(unmasked.players).toContainEqual(rude.player);

    const table = await ok(rude.call('match.create', { game: 'story', seats: 2 }));
    await ok(host.call('match.join', { code: table.code }));
    expect(await move('shit', table.id)).toMatchObject({ view: { lines: ['shit'] }, players: [rude.player, {}] });
  });

  test('administrators find, inspect and close a room, and add words', async () => {
    const admin = await server.admin();
    const { host, code, roomId, send, get } = await openRoom(server, 1, { name: 'Zebra quiz' });
    const member = await server.guest('Okapi');
    await ok(member.call('room.join', { code }));
    for (const filter of [
      { text: code.toLowerCase() },
      { text: 'BRA Q' },
      { text: 'okapi' },
      { playerId: member.player.id },
    ])
      expect((await ok(admin.call('rooms.search', filter))).rooms).toMatchObject([{ id: roomId, people: 2 }]);

    await ok(admin.call('words.set', { masked: ['zebra'], allowed: [], version: 0 }));
    expect(await errorOf(admin.call('words.set', { masked: [], allowed: [], version: 0 }))).toBe('changed_meanwhile');
    expect(await errorOf(admin.call('words.set', { masked: ['(a+)+'], allowed: [] }))).toBe('invalid_input');
    const message = await ok(say(member, roomId, 'zebras!'));
    expect([(await get()).name, await read(host, roomId)]).toEqual(['***** quiz', ['******!']]);
    expect((await ok(admin.call('rooms.inspect', { roomId }))).room.name).toBe('Zebra quiz');
    expect(textsOf(await ok(admin.call('chats.get', { chatId: roomId })))).toEqual(['zebras!']);
    await ok(admin.call('chats.takeDown', { chatId: roomId, ...message }));
    expect(await read(host, roomId)).toEqual([]);

    await send('play', { game: 'tic-tac-toe', format: 'knockout' });
    await ok(admin.call('rooms.close', { roomId }));
    expect(await get()).toMatchObject({ endedAt: expect.any(Number), contest: { status: 'finished' } });
    expect(await errorOf(say(host, roomId, 'hello?'))).toBe('chat_off');
    expect((await ok(admin.call('rooms.search', { text: 'okapi', status: 'open' }))).rooms).toEqual([]);
    expect((await ok(admin.call('audit.list', { command: 'rooms.close' }))).entries).toHaveLength(1);
  });

  test("a guest's messages follow their log-in, are exported, and are erased from open pages", async () => {
    const { host, guests, roomId, send, playOut, until } = await openRoom(server, 2, { name: 'Friday' });
    await playOut((await send('play', { game: 'tic-tac-toe', format: 'knockout' })).contest.matches[0]);
    const { members } = await until(({ contest }) => contest.status === 'finished');
    const socket = await listen(host, roomId);
    const { messageId } = await ok(say(guests[1], roomId, 'quetzal shit'));
    await ok(host.call('chat.report', { chatId: roomId, messageId }));
    const email = 'heir@example.com';
    await ok((await server.guest()).call('account.register', { email, password, name: 'Heir' }));
    const heir = await logIn(server, email, { guestToken: guests[1].token });
    await socket.nextPush('chatChange', ({ messages }) => messages[0]?.player.name === 'Heir');

    const { points } = members[1];
    expect(await ok(heir.call('account.export'))).toMatchObject({
      messages: [{ chatId: roomId, text: 'quetzal shit' }],
      rooms: [{ name: 'Friday', points, placings: [{ game: 'tic-tac-toe', rank: points === 10 ? 1 : 2, points }] }],
    });
    await ok(heir.call('account.erase', { password }));
    await socket.nextPush('chatChange', ({ removedIds }) => removedIds.includes(messageId));
    if (kind === 'postgres') expect(await tablesHolding(server, 'quetzal')).toEqual([]);
  });
});

test.skipIf(!hasPostgres)(
  'a client hears other nodes, misses nothing over a restart, and is rate-limited',
  async () => {
    const here = await startTestServer({ settings: { rateLimits: true } });
    let there = await startTestServer({ database: here.database });
    const { host, guests, roomId } = await openRoom(here, 2);
    const client = new SessionClient({ url: there.url, session: 'player', token: guests[1].token });
    onTestFinished(async () => {
      client.close();
      await there.stop();
      await here.stop();
    });
    let texts: string[] = [];
    client.on('chat', (chat) => {
      texts = textsOf(chat);
    });
    await client.call('chat.watch', { chatId: roomId });
    const first = await ok(say(host, roomId, 'one'));
    await ok(say(via(there, host), roomId, 'two'));
    await expect.poll(() => texts).toEqual(['one', 'two']);

    await there.stop();
    await ok(say(host, roomId, 'three'));
    await ok(host.call('chat.takeDown', { chatId: roomId, ...first }));
    there = await startTestServer({ database: here.database, settings: { port: Number(new URL(there.url).port) } });
    client.wake();
    await expect.poll(() => texts).toEqual(['two', 'three']);

    await ok((await here.admin()).call('constants.set', { name: 'limits.chatPerMinute', value: 1 }));
    await ok(say(guests[1], roomId, 'four'));
    expect((await say(guests[1], roomId, 'five')).body).toMatchObject({ error: { code: 'rate_limited' } });
    await expect.poll(() => texts).toEqual(['two', 'three', 'four']);
  },
);
