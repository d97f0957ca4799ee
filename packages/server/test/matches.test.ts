import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { databaseKinds } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, watching, winForX } from './support/tables.ts';

const game = 'tic-tac-toe';

describe.each(databaseKinds)('on the %s database', (kind) => {
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind });
  });
  afterAll(() => server.stop());

  test('two sockets play a game by code, each change arriving once: in the reply, or as a push', async () => {
    const [host, friend] = await Promise.all([server.guest('Host'), server.guest('Friend')]);
    const sockets = [await host.socket(), await friend.socket()];
    const { data: created } = await sockets[0].request('match.create', { game });
    expect(created).toMatchObject({
      status: 'waiting',
      seat: 0,
      players: [host.player, null],
      view: null,
      waitingFor: [],
    });
    expect(created.code).toMatch(/^[A-Z]{4}$/);

    const { data: joined } = await sockets[1].request('match.join', { code: created.code });
    expect(joined).toMatchObject({ status: 'playing', seat: 1, turn: 0, waitingFor: [0] });
    for (const [turn, square] of winForX.entries()) {
      await sockets[turn % 2].request('match.move', { matchId: created.id, turn, move: { square } });
    }

    const last = await sockets[1].nextPush('match', ({ status }) => status === 'finished');
    expect(last).toMatchObject({ seat: 1, deadline: null, result: { ranks: [1, 2], reason: 'played' } });
    expect(last.view.line).toEqual([0, 1, 2]);
    const pushed = sockets.map(({ pushes }) =>
      pushes.filter(({ event }) => event === 'match').map(({ data }) => data.seq),
    );
    expect(pushed).toEqual([
      [1, 3, 5],
      [2, 4, 6],
    ]);
  });

  test('a code joins however it is typed, and joining twice gives the same seat', async () => {
    const [host, friend] = await Promise.all([server.guest('张伟'), server.guest('<b>مريم</b> 🎲')]);
    const { code } = await ok(host.call('match.create', { game }));
    const typed = ` ${code.slice(0, 2)} ${code.slice(2)} `.toLowerCase();
    const joined = await ok(friend.call('match.join', { code: typed }));
    expect(joined.players.map(({ name }) => name)).toEqual(['张伟', '<b>مريم</b> 🎲']);
    expect(await ok(friend.call('match.join', { code }))).toEqual(joined);
    expect(await ok(host.call('match.join', { code }))).toMatchObject({ seat: 0, seq: joined.seq });
    expect(await errorOf(friend.call('match.join', { code: 'AEIO' }))).toBe('match_not_found');
  });

  test('a refused move says why, in the order that the protocol gives', async () => {
    const [alone, stranger] = await Promise.all([server.guest(), server.guest()]);
    const waiting = await ok(alone.call('match.create', { game }));
    const { host, friend, matchId, play } = await seatTwo(server);
    await play(['sq22']);
    const move = (guest, turn, square, id = matchId) =>
      guest.call('match.move', { matchId: id, turn, move: { square } });

    expect(await errorOf(move(host, 0, 'sq11', 'nowhere'))).toBe('match_not_found');
    expect(await errorOf(move(stranger, 7, 'sq44'))).toBe('not_a_player');
    expect(await errorOf(move(alone, 7, 'sq44', waiting.id))).toBe('not_started');
    expect(await errorOf(move(host, 0, 'sq44'))).toBe('stale_turn');
    expect(await errorOf(move(host, 2 ** 40, 'sq11'))).toBe('stale_turn');
    expect(await errorOf(move(host, 1, 'sq44'))).toBe('not_your_turn');
    expect(await move(friend, 1, 'sq44')).toMatchObject({ status: 400, body: { error: { code: 'invalid_input' } } });
    expect(await move(friend, 1, 'sq22')).toMatchObject({
      status: 409,
      body: { error: { code: 'illegal_move', details: { reason: 'square_taken' } } },
    });
    await ok(friend.call('match.resign', { matchId }));
    expect(await errorOf(move(host, 7, 'sq44'))).toBe('match_over');
  });

  test('a resent move succeeds and changes nothing, even after the match has ended', async () => {
    const { host, matchId, play } = await seatTwo(server);
    const first = await play(['sq11']);
    expect(await play(['sq11'])).toEqual(first);
    const last = await play(winForX);
    expect(await ok(host.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }))).toEqual(last);
  });

  test("one player's requestId creates one match", async () => {
    const [one, other] = await Promise.all([server.guest(), server.guest()]);
    const create = (guest) => ok(guest.call('match.create', { game, requestId: 'same' }));
    const [a, b, c] = await Promise.all([create(one), create(one), create(other)]);
    expect(b).toEqual(a);
    expect(c.id).not.toBe(a.id);
  });

  test.each([
    [{ game: 'chess' }, /tic-tac-toe/],
    [{ game, seats: 3 }, /seats 2/],
    [{ game, options: { size: 4 } }, /size/],
    [{ game, bots: ['easy', 'easy'] }, /bots/],
    [{ game, turnSeconds: 1 }, /turnSeconds/],
  ])('creating with %j is refused with the cause', async (input, cause) => {
    const { body } = await (await server.guest()).call('match.create', input);
    expect(body.error).toMatchObject({ code: 'invalid_input', message: expect.stringMatching(cause) });
  });

  test('resigning loses, is harmless to resend, and abandons a match that has not started', async () => {
    const { host, friend, matchId } = await seatTwo(server);
    const resigned = await ok(host.call('match.resign', { matchId }));
    expect(resigned.result).toMatchObject({ ranks: [2, 1], reason: 'resigned' });
    expect(await ok(host.call('match.resign', { matchId }))).toEqual(resigned);
    expect(await errorOf(friend.call('match.resign', { matchId }))).toBe('match_over');

    const waiting = await ok(host.call('match.create', { game }));
    expect(await ok(host.call('match.resign', { matchId: waiting.id }))).toMatchObject({
      status: 'abandoned',
      result: null,
    });
    expect(await errorOf(friend.call('match.join', { code: waiting.code }))).toBe('match_over');
  });

  test('a rematch swaps the seats, keeps the code, and takes its watchers along', async () => {
    const { host, friend, matchId, code, play } = await seatTwo(server);
    expect(await errorOf(host.call('match.rematch', { matchId }))).toBe('match_not_over');
    const spectator = await watching(await server.guest(), matchId);
    await play(winForX);
    expect(await ok(host.call('match.rematch', { matchId }))).toMatchObject({ rematchAsked: [0], rematchId: null });
    const { rematchId } = await ok(friend.call('match.rematch', { matchId }));

    const next = await spectator.nextPush('match', ({ id }) => id === rematchId);
    expect(next).toMatchObject({ code, seat: null, status: 'playing', players: [friend.player, host.player] });
    expect(await ok(host.call('match.get', { code }))).toMatchObject({ id: rematchId, seat: 1 });
    await ok(friend.call('match.move', { matchId: rematchId, turn: 0, move: { square: 'sq22' } }));
    await spectator.nextPush('match', ({ id, turn }) => id === rematchId && turn === 1);
  });

  test('a player with two tabs is present until both have closed, and spectators are counted', async () => {
    const { host, friend, matchId } = await seatTwo(server);
    const [older, newer] = [await watching(host, matchId), await watching(host, matchId)];
    const observer = await watching(friend, matchId);
    await observer.nextPush('presence', ({ connected }) => connected.length === 2);
    await older.close();
    await watching(await server.guest(), matchId);
    expect(await observer.nextPush('presence', ({ spectators }) => spectators === 1)).toMatchObject({
      connected: [0, 1],
    });
    expect((await newer.request('match.move', { matchId, turn: 0, move: { square: 'sq11' } })).data.turn).toBe(1);
    await newer.close();
    expect(await observer.nextPush('presence', ({ connected }) => connected.length === 1)).toMatchObject({
      connected: [1],
    });
  });

  test('a socket hears no more of a match that it has unwatched', async () => {
    const { friend, matchId, play } = await seatTwo(server);
    const socket = await watching(friend, matchId);
    await socket.request('match.unwatch', { matchId });
    await play(['sq11']);
    await socket.request('ping');
    expect(socket.pushes.filter(({ event }) => event === 'match')).toEqual([]);
  });

  test('a bot answers with the move that prompts it, and agrees to a rematch in which it opens', async () => {
    const guest = await server.guest();
    const { id: matchId, players } = await ok(guest.call('match.create', { game, bots: ['hard'] }));
    expect(players[1]).toMatchObject({ kind: 'bot', level: 'hard' });
    const answered = await ok(guest.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
    expect(answered).toMatchObject({ turn: 2, waitingFor: [0], view: { last: 4 } });
    await ok(guest.call('match.resign', { matchId }));
    const { rematchId } = await ok(guest.call('match.rematch', { matchId }));
    expect(await ok(guest.call('match.get', { matchId: rematchId }))).toMatchObject({
      seat: 1,
      turn: 1,
      waitingFor: [1],
    });
  });
});
