import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, watching } from './support/tables.ts';

/** Everyone taps as often as they like, for three rounds of ten seconds. Its turns count in hundreds. */
const taps = {
  id: 'taps',
  version: 1,
  seats: { min: 2, max: 100 },
  setup: ({ seats }) => ({ round: 1, scores: Array(seats).fill(0), notes: { zebra: 0, ant: 0 } }),
  status: ({ round, scores }) => ({
    turn: 100 * round,
    waitingFor: [],
    scores,
    ...(round <= 3 && { mayMove: [...scores.keys()], seconds: 10 }),
  }),
  play(state, seat, move) {
    const notes = move.note ? { ...state.notes, [Object.keys(move.note)[0]]: 1 } : state.notes;
    return { state: { ...state, notes, size: move.size, scores: state.scores.with(seat, state.scores[seat] + 1) } };
  },
  timeout: (state) => ({ ...state, round: state.round + 1 }),
  join: (state) => ({ state: { ...state, scores: [...state.scores, 0] } }),
  drop: (state) => state,
  legalMoves: () => null,
  view({ scores, notes, size = 0 }, seat) {
    if (size < 0 && seat === 1) throw new Error('A bug in the view');
    return { scores, notes: Object.keys(notes).join(), padding: 'x'.repeat(Math.max(0, size)) };
  },
};

const nim = {
  id: 'nim',
  version: 1,
  seats: { min: 2, max: 2 },
  setup: () => ({ turn: 0, left: 4 }),
  status: ({ turn, left }) => ({ turn, waitingFor: left > 0 ? [turn % 2] : [], scores: [turn % 2, 1 - (turn % 2)] }),
  play: ({ turn, left }, _seat, take) => ({ state: { turn: turn + 1, left: left - take } }),
  view: ({ left }) => left,
  legalMoves: (left) => [1, 2, 3].filter((take) => take <= left),
};

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new ManualClock();
  let server;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock, games: makeCatalogue([taps, nim]) });
    await server.components.ticker.stop();
  });
  afterAll(() => server.stop());

  async function seatTappers(table = {}) {
    const seated = await seatTwo(server, { game: 'taps', ...table });
    const { host, matchId } = seated;
    return {
      ...seated,
      tap: (fields = {}, guest = host) => guest.call('match.move', { matchId, turn: 100, move: {}, ...fields }),
      reload() {
        server.components.play.cache.logs.delete(matchId);
        return ok(host.call('match.get', { matchId }));
      },
    };
  }

  test("a seat's requestId counts once, for ever, and equal moves without one count once in a turn", async () => {
    const { friend, tap, reload } = await seatTappers();
    await Promise.all(['a', 'a', 'b'].map((requestId) => ok(tap({ requestId }))));
    await ok(tap({ requestId: 'a' }, friend));
    await Promise.all([1, 1, 2].map((size) => ok(tap({ move: { size } }))));
    expect((await reload()).view.scores).toEqual([4, 1]);

    clock.advance(10_000);
    await ok(tap({ requestId: 'a' }));
    await ok(tap({ requestId: 'a', turn: 200 }));
    await ok(tap({ move: { size: 2 } }));
    expect(await errorOf(tap({ requestId: 'c' }))).toBe('stale_turn');
    expect(await errorOf(tap({ move: { size: 3 } }))).toBe('stale_turn');
    expect(await reload()).toMatchObject({ turn: 200, mayMove: [0, 1], seconds: 10, view: { scores: [4, 1] } });
  });

  test('timers play a match to its end, which its replay reaches', async () => {
    const { host, matchId, tap } = await seatTappers();
    const socket = await watching(host, matchId);
    await ok(tap());
    clock.advance(30_000);
    const ended = await socket.nextPush('match', ({ status }) => status !== 'playing');
    expect(ended.result).toEqual({ ranks: [1, 2], scores: [1, 0], reason: 'played' });
    const { frames } = await ok(host.call('match.frames', { matchId, fromTurn: 200 }));
    expect(frames.map(({ turn }) => turn)).toEqual([200, 300, 400]);
  });

  test('a latecomer takes a seat, and finds the match among their own', async () => {
    const { code, matchId, tap, reload } = await seatTappers();
    const late = await server.guest('Late');
    for (let count = 0; count < 2; count++) expect((await ok(late.call('match.join', { code }))).seat).toBe(2);
    await ok(tap({}, late));
    expect(await reload()).toMatchObject({ players: [{}, {}, { name: 'Late' }], view: { scores: [0, 0, 1] } });
    expect((await ok(late.call('match.list', { status: 'live' }))).matches).toMatchObject([{ id: matchId, seat: 2 }]);
  });

  test('the order of keys is the same after a reload, in moves and past a checkpoint', async () => {
    const { host, matchId, tap, reload } = await seatTappers();
    const socket = await host.socket();
    for (let batch = 0; batch < 25; batch++) {
      const send = (_, index) =>
        socket.request('match.move', { matchId, turn: 100, move: {}, requestId: `${batch}.${index}` });
      await Promise.all(Array.from({ length: 20 }, send));
    }
    const { view } = await ok(tap({ move: { note: { yak: 0, aardvark: 0 } } }));
    expect(view).toMatchObject({ scores: [501, 0], notes: 'zebra,ant,aardvark' });
    expect((await reload()).view).toEqual(view);
  });

  test("a move is not stored if an opponent's view of it throws, or is too large", async () => {
    const { tap, reload } = await seatTappers();
    expect(await errorOf(tap({ move: { size: -1 } }))).toBe('internal');
    expect((await tap({ move: { size: 1_000_000 } })).body.error).toMatchObject({
      code: 'too_large',
      details: { reason: 'view', limit: 1_000_000 },
    });
    expect((await reload()).seq).toBe(1);
  });

  test('`match.moves` lists what the caller may play, and nothing else reaches rules with no schema', async () => {
    const { host, friend, matchId } = await seatTwo(server, { game: 'nim' });
    await ok(host.call('match.move', { matchId, turn: 0, move: 2 }));
    expect(await ok(friend.call('match.moves', { matchId }))).toEqual({ turn: 1, moves: [1, 2] });
    expect(await ok(host.call('match.moves', { matchId }))).toEqual({ turn: 1, moves: [] });
    expect(await errorOf(friend.call('match.move', { matchId, turn: 1, move: 3 }))).toBe('illegal_move');
    const tappers = await seatTappers();
    expect((await ok(tappers.host.call('match.moves', { matchId: tappers.matchId }))).moves).toBeNull();
  });

  test('a seat that timed out may resign while the match goes on, and cannot move for its substitute', async () => {
    const { host, friend, matchId } = await seatTwo(server, { game: 'nim', turnSeconds: 5, substitute: 'easy' });
    await ok(host.call('match.move', { matchId, turn: 0, move: 1 }));
    clock.advance(5000);
    expect(await ok(friend.call('match.resign', { matchId }))).toMatchObject({
      status: 'playing',
      substitutes: [1],
      forfeits: [{ seats: [1], reason: 'timeout' }],
    });
    expect(await errorOf(friend.call('match.move', { matchId, turn: 1, move: 1 }))).toBe('not_your_turn');
  });
});
