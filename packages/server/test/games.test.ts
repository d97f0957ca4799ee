import { findDifference, makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MatchBatches } from '../src/data/match-batches.ts';
import { MatchStore } from '../src/services/matches/store.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { catalogue } from './support/games.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

const rps = 'rock-paper-scissors';
const ticTacToe = catalogue.find('tic-tac-toe');
const faulty = {
  ...ticTacToe,
  id: 'faulty',
  play(state, seat, move, moment) {
    if (move.square === 'sq33') throw new Error('A bug in the rules');
    return ticTacToe.play(state, seat, move, moment);
  },
};

let server;
beforeAll(async () => {
  server = await startTestServer({ games: makeCatalogue([...catalogue.current, faulty]) });
});
afterAll(() => server.stop());

test.skipIf(!hasPostgres)('when both throw at once on two nodes, each of 200 rounds resolves once', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const nodes = await Promise.all([startTestServer({ database }), startTestServer({ database })]);
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  const { host, friend, matchId } = await seatTwo(nodes[0], { game: rps, options: { pointsToWin: 200 } });
  const sockets = [await watching(host, matchId), await watching(via(nodes[1], friend), matchId)];

  for (let turn = 0; turn < 200; turn++) {
    const replies = await Promise.all(
      ['paper', 'rock'].map((gesture, seat) =>
        sockets[seat].request('match.move', { matchId, turn, move: { gesture } }),
      ),
    );
    expect(replies.map(({ error }) => error)).toEqual([undefined, undefined]);
  }
  expect(await ok(host.call('match.get', { matchId }))).toMatchObject({
    seq: 401,
    turn: 200,
    result: { scores: [200, 0] },
  });
});

describe('all that others receive', () => {
  /** Tries every way to learn of a live match, and gives what came back as text. */
  async function pry(socket, matchId) {
    for (const command of ['match.get', 'match.frames', 'match.export', 'match.rematch'])
      await socket.request(command, { matchId });
    await socket.request('match.move', { matchId, turn: 0, move: { nonsense: true } });
    await socket.request('match.list', { status: 'live' });
    return JSON.stringify(socket.frames);
  }

  test('holds no pending throw and no live seed', async () => {
    const { host, friend, matchId } = await seatTwo(server, { game: 'shield-lunge-counter' });
    const sockets = [await watching(friend, matchId), await watching(await server.guest(), matchId)];
    await ok(host.call('match.move', { matchId, turn: 0, move: { gesture: 'lunge' } }));
    const heard = await Promise.all(sockets.map((socket) => pry(socket, matchId)));
    const { seed } = await ok(host.call('match.resign', { matchId }));
    expect(seed).toEqual(expect.any(String));
    for (const text of heard) {
      expect(text).toContain('"thrown":[true,false]');
      // The game's name lists all three gestures, and so does the refusal of a malformed move.
      expect(text.replaceAll(/shield-lunge-counter|shield\W+counter\W+lunge/g, '')).not.toMatch(/lunge/i);
      expect(text).not.toContain(seed);
    }
  });

  test('holds no card that was not turned', async () => {
    const player = await server.guest();
    const { id: matchId } = await ok(player.call('match.create', { game: 'memory' }));
    const sockets = [await watching(player, matchId), await watching(await server.guest(), matchId)];
    await ok(player.call('match.move', { matchId, turn: 0, move: { flip: 2 } }));
    for (const socket of sockets) {
      expect(await pry(socket, matchId)).not.toMatch(/deck|"seed":"/);
      const views = socket.frames.flatMap(({ data }) => data?.view ?? []);
      expect(new Set(views.map(({ cards }) => cards.map((card) => card !== null).join()))).toEqual(
        new Set(['false,false,false,false', 'false,false,true,false']),
      );
    }
  });
});

test('rules that throw fail that command, once in the log, and touch no match', async () => {
  const [broken, sound] = [await seatTwo(server, { game: 'faulty' }), await seatTwo(server)];
  const [error] = await Promise.all([
    errorOf(broken.host.call('match.move', { matchId: broken.matchId, turn: 0, move: { square: 'sq33' } })),
    sound.play(['sq33']),
  ]);
  expect(error).toBe('internal');
  expect(
    server.logs.filter(({ err }) => err?.message === 'The rules of faulty threw: A bug in the rules'),
  ).toMatchObject([{ match: broken.matchId }]);
  expect(await broken.play(['sq11'])).toMatchObject({ seq: 2, turn: 1 });
});

test('a host fills a seat with a bot and starts early, and a guest may leave before that', async () => {
  const { host, friend, matchId, code } = await seatTwo(server, { game: rps, seats: 5 });
  expect(await errorOf(friend.call('match.start', { matchId }))).toBe('not_the_host');
  expect(await ok(friend.call('match.leave', { matchId }))).toMatchObject({ seat: null, status: 'waiting' });
  expect((await ok(friend.call('match.list', { status: 'live' }))).matches).toEqual([]);
  expect(await errorOf(host.call('match.start', { matchId }))).toBe('too_few_players');

  const addBot = (seat, level) => host.call('match.addBot', { matchId, seat, level });
  expect(await ok(addBot(1, 'hard'))).toEqual(await ok(addBot(1, 'hard')));
  expect(await errorOf(addBot(1, 'easy'))).toBe('seat_taken');
  await ok(addBot(4, 'easy'));
  await ok(friend.call('match.join', { code }));
  const started = await ok(host.call('match.start', { matchId }));
  expect(started.players.map(({ level, name }) => level ?? name)).toEqual(['Host', 'hard', 'Friend', 'easy']);
  expect(started).toMatchObject({ status: 'playing', waitingFor: [0, 2] });
  expect(await errorOf(friend.call('match.leave', { matchId }))).toBe('already_started');
});

describe('memory', () => {
  /** Clears level 1 in at most eight flips, and ends the run. */
  async function playLevelOne(player, options) {
    let match = await ok(player.call('match.create', { game: 'memory', options }));
    const flip = async (index) => {
      match = await ok(player.call('match.move', { matchId: match.id, turn: match.turn, move: { flip: index } }));
    };
    for (const other of [1, 2, 3]) {
      if (match.view.stats.found > 0) break;
      await flip(0);
      await flip(other);
    }
    for (const [index, card] of match.view.cards.entries()) if (card === null) await flip(index);
    return ok(player.call('match.resign', { matchId: match.id }));
  }

  test('keeps a personal best for each difficulty', async () => {
    const player = await server.guest();
    const runs = [];
    for (const difficulty of [5, 5, 5, 9]) runs.push((await playLevelOne(player, { difficulty })).view.score);
    const { bests } = await ok(player.call('match.bests', { game: 'memory' }));
    expect(bests).toMatchObject([
      { options: { difficulty: 5 }, score: Math.max(...runs.slice(0, 3)) },
      { options: { difficulty: 9 }, score: runs[3] },
    ]);
  });

  test('scores a run by the constants that it began with', async () => {
    const player = await server.guest();
    const { id: matchId } = await ok(player.call('match.create', { game: 'memory' }));
    await ok((await server.admin()).call('constants.set', { name: 'memory.matchPoints', value: 999 }));
    await ok(player.call('match.resign', { matchId }));
    const earlier = await ok(player.call('match.export', { matchId }));
    const later = await ok(player.call('match.export', { matchId: (await playLevelOne(player)).id }));
    expect([earlier, later].map(({ terms }) => terms.tuning.matchPoints)).toEqual([10, 999]);
    expect(findDifference(catalogue, later)).toBeNull();
  });

  test('loads a long run from a checkpoint and a short tail, and replays it from any turn', async () => {
    const socket = await (await server.guest()).socket();
    let match;
    const flip = async (index) => {
      match = (await socket.request('match.move', { matchId: match.id, turn: match.turn, move: { flip: index } })).data;
    };
    do {
      match = (await socket.request('match.create', { game: 'memory' })).data;
      await flip(0);
      await flip(1);
    } while (match.view.stats.misses === 0);
    while (match.turn < 1100) await flip(match.turn % 2);

    const { database, clock } = server.components;
    const batches = new MatchBatches(database);
    const readTail = vi.spyOn(batches, 'readTail');
    const loaded = await new MatchStore(database, batches, catalogue, null, clock).load(match.id);
    expect(readTail.mock.calls).toEqual([[{ matchId: match.id, afterSeq: 999 }]]);
    expect(loaded.rules.view(loaded.state.game, 0)).toEqual(match.view);

    await socket.request('match.resign', { matchId: match.id });
    for (const fromTurn of [499, 500, 501, 1099]) {
      const { frames } = (await socket.request('match.frames', { matchId: match.id, fromTurn, limit: 2 })).data;
      expect(frames.map(({ turn, view }) => [turn, view.stats.misses])).toEqual(
        [fromTurn, fromTurn + 1].map((turn) => [turn, turn >> 1]),
      );
    }
    expect(findDifference(catalogue, (await socket.request('match.export', { matchId: match.id })).data)).toBeNull();
  });
});
