import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { dayMs, LeapingClock, neverOut, newAccount } from './support/states.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

const rps = 'rock-paper-scissors';
const clock = new LeapingClock();
let server;
let admin;
beforeAll(async () => {
  server = await startTestServer({ clock, ...neverOut });
  admin = await server.admin();
});
afterAll(() => server.stop());

async function sit([host, ...others], table = {}) {
  const { id: matchId, code } = await ok(host.call('match.create', { game: 'tic-tac-toe', ...table }));
  for (const player of others) await ok(player.call('match.join', { code }));
  return { matchId, code, read: () => ok(host.call('match.get', { matchId })) };
}

const guests = (count) => Promise.all(Array.from({ length: count }, () => server.guest()));

describe('a rated game', () => {
  async function timeOutAfter(squares) {
    const players = [await newAccount(server), await newAccount(server)];
    const { matchId, read } = await sit(players, { rated: true, turnSeconds: 10 });
    for (const [turn, square] of squares.entries()) {
      await ok(players[turn % 2].call('match.move', { matchId, turn, move: { square } }));
    }
    clock.leap(10_000);
    const match = await read();
    const { ratings } = await ok(players[0].call('ratings.ofMatch', { matchId }));
    return {
      match,
      ratings: players.map(({ player }) => ratings.find(({ playerId }) => playerId === player.id).rating),
    };
  }

  test('changes no rating when time runs out on a seat that never moved', async () => {
    const { match, ratings } = await timeOutAfter(['sq11']);
    expect(match.result).toMatchObject({ ranks: [1, 2], reason: 'timeout' });
    expect(ratings).toEqual([1500, 1500]);
  });

  test('is rated when time runs out on a seat that has moved', async () => {
    expect((await timeOutAfter(['sq11', 'sq22', 'sq33'])).ratings).toEqual([1662, 1338]);
  });

  test('says whose time ran out before the first move', async () => {
    expect((await timeOutAfter([])).match.abandoned).toEqual({ seats: [0], reason: 'timeout' });
  });
});

test('a solo run waits a week, and each match states its limit', async () => {
  const [player] = await guests(1);
  const { games } = await ok(server.call('external', 'games.list'));
  expect(games.map(({ idleSeconds }) => idleSeconds)).toEqual(
    games.map(({ id }) => (id === 'memory' ? 604_800 : 1800)),
  );
  const { matchId, read } = await sit([player], { game: 'memory' });
  await ok(player.call('match.move', { matchId, turn: 0, move: { flip: 0 } }));
  clock.leap(7 * dayMs - 1);
  expect(await read()).toMatchObject({ status: 'playing', idleSeconds: 604_800 });
  clock.leap(1);
  expect((await read()).forfeits).toEqual([{ seats: [0], reason: 'idle' }]);
  admin = await server.admin();
});

describe('a waiting table', () => {
  test('lets its host, and nobody else, free a seat', async () => {
    const [host, friend] = await guests(2);
    const { matchId, read } = await sit([host, friend], { game: rps, seats: 4, bots: ['easy'] });
    const remove = (who, seat, playerId) => who.call('match.remove', { matchId, seat, playerId });
    expect(await errorOf(remove(friend, 3))).toBe('not_the_host');
    expect((await ok(remove(host, 1, 'someone-else'))).players[1]).toEqual(friend.player);
    await ok(remove(host, 1, friend.player.id));
    await ok(remove(host, 3, 'bot-easy'));
    await ok(remove(host, 3));
    expect(await read()).toMatchObject({ status: 'waiting', players: [host.player, null, null, null] });
  });

  test('accepts a resent resignation, but not a stranger’s', async () => {
    const [host, friend, stranger] = await guests(3);
    const { matchId } = await sit([host, friend], { game: rps, seats: 4 });
    const { seq } = await ok(friend.call('match.resign', { matchId }));
    expect(await ok(friend.call('match.resign', { matchId }))).toMatchObject({ seq, status: 'waiting' });
    expect(await errorOf(stranger.call('match.resign', { matchId }))).toBe('not_a_player');
  });

  test('goes on without a guest who resigns or is banned', async () => {
    const [host, resigning, banned] = await guests(3);
    const { matchId, read } = await sit([host, resigning, banned], { game: rps, seats: 4 });
    await ok(resigning.call('match.resign', { matchId }));
    await ok(admin.call('player.ban', { playerId: banned.player.id, reason: 'Spam' }));
    expect(await read()).toMatchObject({ status: 'waiting', players: [host.player, null, null, null] });
  });
});

describe('a request for a rematch', () => {
  async function ended(players, table) {
    const { matchId, read } = await sit(players, table);
    for (const player of players.slice(1)) await ok(player.call('match.resign', { matchId }));
    return { matchId, read, ask: (player, more) => player.call('match.rematch', { matchId, ...more }) };
  }

  test('can be withdrawn, twice over, and made again', async () => {
    const [ann, bo] = await guests(2);
    const { matchId, ask } = await ended([ann, bo]);
    await ok(ask(ann));
    await Promise.all([1, 2].map(() => ok(ann.call('match.withdrawRematch', { matchId }))));
    expect(await ok(ask(bo))).toMatchObject({ rematchAsked: [1], rematchId: null });
    expect((await ok(ask(ann))).rematchId).toEqual(expect.any(String));
  });

  test('lapses when its maker leaves the last of their tabs', async () => {
    const [ann, bo] = await guests(2);
    const { matchId, ask, read } = await ended([ann, bo]);
    const [first, second, opponent] = await Promise.all([ann, ann, bo].map((player) => watching(player, matchId)));
    const { seq } = await ok(ask(ann));
    await first.request('match.unwatch', { matchId });
    expect((await read()).rematchAsked).toEqual([0]);
    await second.request('match.unwatch', { matchId });
    expect((await opponent.nextPush('match', (match) => match.seq > seq)).rematchAsked).toEqual([]);
  });

  test('outlasts a reconnection, but not a closed tab', async () => {
    const [ann, bo] = await guests(2);
    const { matchId, ask, read } = await ended([ann, bo]);
    const opponent = await watching(bo, matchId);
    async function close(socket) {
      await opponent.nextPush('presence', ({ connected }) => connected.includes(0));
      const from = opponent.pushes.length;
      await socket.close();
      await expect.poll(() => opponent.pushes.slice(from).at(-1)?.data.connected).toEqual([1]);
    }
    const dropped = await watching(ann, matchId);
    const { seq } = await ok(ask(ann));
    await close(dropped);
    const back = await watching(ann, matchId);
    clock.advance(3000);
    expect((await read()).rematchAsked).toEqual([0]);
    await close(back);
    clock.advance(3000);
    expect((await opponent.nextPush('match', (match) => match.seq > seq)).rematchAsked).toEqual([]);
  });

  test.each(['vacation.start', 'account.erase'])('is refused against someone who has sent %s', async (command) => {
    const [ann] = await guests(1);
    const bo = command === 'account.erase' ? await server.guest() : await newAccount(server);
    const { ask } = await ended([ann, bo]);
    await ok(ask(bo));
    await ok(bo.call(command));
    expect(await errorOf(ask(ann))).toBe('player_unavailable');
  });

  test('can start a larger table without the rest', async () => {
    const [ann, bo, cy] = await guests(3);
    const { ask } = await ended([ann, bo, cy], { game: rps, seats: 3 });
    expect(await errorOf(ask(ann, { withoutRest: true }))).toBe('too_few_players');
    await ok(ask(ann));
    expect((await ok(ask(cy))).rematchId).toBeNull();
    const [{ rematchId }, again] = await Promise.all([ann, cy].map((player) => ok(ask(player, { withoutRest: true }))));
    expect(again.rematchId).toBe(rematchId);
    expect((await ok(ann.call('match.get', { matchId: rematchId }))).players).toEqual([cy.player, ann.player]);
  });

  test('is refused once the game is withdrawn', async () => {
    const [ann, bo] = await guests(2);
    const { ask } = await ended([ann, bo], { game: 'four-in-a-row' });
    await ok(ask(ann));
    await ok(admin.call('constants.set', { name: 'four-in-a-row.offered', value: false }));
    expect(await errorOf(ask(bo))).toBe('not_offered');
  });
});

describe('a socket that follows my matches', () => {
  async function followsAGame(here, there) {
    const [host, friend] = [await there.guest('Host'), await there.guest('Friend')];
    const socket = await via(here, friend).socket();
    expect((await socket.request('match.watchMine')).data).toEqual({ matches: [] });
    const { id: matchId, code } = await ok(host.call('match.create', { game: 'tic-tac-toe' }));
    const next = async () => (await socket.nextPush('myMatches')).matches;
    await ok(friend.call('match.join', { code }));
    expect(await next()).toMatchObject([{ id: matchId, status: 'playing', myTurn: false }]);
    await ok(host.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
    expect(await next()).toMatchObject([{ id: matchId, myTurn: true, unseenTurn: null }]);
    await ok(host.call('match.resign', { matchId }));
    expect(await next()).toEqual([]);
  }

  test('hears of a start, a turn and an end', () => followsAGame(server, server));

  test.runIf(hasPostgres)('hears of them from another node', async () => {
    const here = await startTestServer();
    const there = await startTestServer({ database: here.database });
    onTestFinished(() => there.stop().then(here.stop));
    await followsAGame(here, there);
  });

  test('is not told again of the quick game that it watches', async () => {
    const { host, matchId, play } = await seatTwo(server);
    const socket = await watching(host, matchId);
    await socket.request('match.watchMine');
    await play(winForX);
    await socket.nextPush('match', ({ status }) => status === 'finished');
    expect(socket.pushes.filter(({ event }) => event === 'myMatches')).toEqual([]);
  });
});
