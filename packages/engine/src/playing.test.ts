import { describe, expect, test } from 'vitest';
import { mustAdvance, unopened } from './advance.ts';
import { botOf } from './match.ts';
import { movesOf } from './playing.ts';
import { TestTable } from './testing/table.ts';

/** A game whose state is its status. A move is the fields to change, and each hook notes a draw. */
function scripted(first, hooks = {}) {
  const noted = (state, { random }) => ({ ...state, draws: [...state.draws, random(2 ** 32)] });
  return {
    id: 'scripted',
    version: 1,
    seats: { min: 2, max: 4 },
    setup: ({ seats }) => ({ turn: 0, waitingFor: [], scores: Array(seats).fill(0), draws: [], ...first }),
    status: (state) => state,
    play: (state, _seat, changes, moment) => ({ state: { ...noted(state, moment), ...changes } }),
    timeout: (state, late, moment) => ({ ...noted(state, moment), turn: state.turn + 1, late }),
    view: (state) => state,
    legalMoves: () => null,
    ...hooks,
  };
}

const people = (count) => Array(count).fill('person');
const resign = (table, seat) => table.submit({ type: 'forfeit', seat, reason: 'resigned' });
const end = { turn: 99, waitingFor: [], mayMove: [], seconds: null };

describe("the rules' timer", () => {
  test('runs `timeout` with those still awaited, and nobody forfeits, whatever the table’s clock', () => {
    const table = new TestTable(scripted({ waitingFor: [0, 1], seconds: 1.5 }), { turnSeconds: 30 });
    table.move(0, { waitingFor: [1] }, 1000);
    expect(table.match.deadline).toBe(1500);
    table.expire();
    expect(table.match).toMatchObject({
      status: 'playing',
      turn: 1,
      deadline: 3000,
      forfeits: [],
      game: { late: [1] },
    });
  });

  test('keeps a match alive with nobody awaited, and is counted from the start of the turn', () => {
    const table = new TestTable(scripted({ mayMove: [0], seconds: 60 }));
    table.move(0, { seconds: 20, mayMove: [] }, 5000);
    expect(table.match).toMatchObject({ status: 'playing', deadline: 20_000 });
  });

  test('stops for an outage, and not for a vacation', () => {
    const table = new TestTable(scripted({ waitingFor: [0], seconds: 10 }));
    table.submit({ type: 'pause', hold: 'p0', at: 1000 });
    expect(table.match.deadline).toBe(10_000);
    table.submit({ type: 'pause', hold: null, at: 4000 });
    table.submit({ type: 'resume', hold: null, at: 10_000_000 });
    expect(table.match.deadline).toBe(10_006_000);
    table.expire();
    expect(table.match.status).toBe('playing');
  });

  test('never runs out at once', () => {
    expect(new TestTable(scripted({ seconds: 0 })).match.deadline).toBe(50);
  });

  test('is given up once nobody has moved for the idle time', () => {
    const table = new TestTable(scripted({ mayMove: [0], seconds: 100 }));
    for (let tick = 0; tick < 10; tick++) table.expire();
    table.move(0, {});
    while (table.match.status === 'playing') table.expire();
    expect(table.match).toMatchObject({ endedAt: 2_800_000, abandoned: { seats: [], reason: 'idle' } });
  });
});

describe('free moves', () => {
  test('may be repeated, each with draws of its own, and do not restart the clock', () => {
    const table = new TestTable(scripted({ waitingFor: [0], mayMove: [1] }), { seats: people(3), turnSeconds: 30 });
    for (let count = 0; count < 3; count++) expect(table.move(1, {}, 1000)).toBeNull();
    expect(table.move(2, {})).toEqual({ rejected: 'not_your_turn' });
    expect(new Set(table.view().draws).size).toBe(3);
    expect(table.match.deadline).toBe(30_000);
    expect(
      table.inputs.reduce((match, input) => mustAdvance(table.rules, match, input), unopened(table.match.terms)),
    ).toEqual(table.match);
  });

  test('keep a table with no timer from going idle, and nobody loses when it does', () => {
    const table = new TestTable(scripted({ mayMove: [0, 1] }), { turnSeconds: 30 });
    table.move(0, {}, 1_000_000);
    table.expire();
    expect(table.match).toMatchObject({ endedAt: 2_800_000, abandoned: { seats: [], reason: 'idle' } });
  });
});

test('with no move schema, only a listed move is played, in any order of keys', () => {
  const listed = { turn: 1, waitingFor: [1] };
  const table = new TestTable(scripted({ waitingFor: [0] }, { legalMoves: () => [listed] }));
  expect([0, 1, null].map((seat) => movesOf(table.rules, table.match, seat))).toEqual([[listed], [], []]);
  expect(table.move(0, { ...listed, scores: [9, 0] })).toEqual({ rejected: 'illegal_move', reason: 'not_listed' });
  expect(table.move(0, { waitingFor: [1], turn: 1 })).toBeNull();
});

test('with neither a schema nor a list, no move is played', () => {
  const table = new TestTable(scripted({ waitingFor: [0] }, { legalMoves: undefined }));
  expect(table.move(0, { turn: 1 })).toEqual({ rejected: 'illegal_move', reason: 'not_listed' });
});

describe('a latecomer', () => {
  const join = (state) =>
    state.closed ? { illegal: 'closed' } : { state: { ...state, scores: [...state.scores, 0] } };
  const arrive = (table, player) => table.submit({ type: 'join', occupant: { player } });

  test('gets the next seat, up to the most that the game seats', () => {
    const table = new TestTable(scripted({ waitingFor: [0] }, { join }));
    expect(['a', 'b', 'c'].map((player) => arrive(table, player))).toEqual([null, null, { rejected: 'match_full' }]);
    expect(table.match.occupants.slice(2)).toEqual([{ player: 'a' }, { player: 'b' }]);
  });

  test('is told why the rules say no', () => {
    const table = new TestTable(scripted({ waitingFor: [0], closed: true }, { join }));
    expect(arrive(table, 'a')).toEqual({ rejected: 'match_full', reason: 'closed' });
  });
});

describe('the result', () => {
  test("has the rules' ranks and teams", () => {
    const table = new TestTable(scripted({ waitingFor: [0], teams: ['x', 'y', 'x'] }), { seats: people(3) });
    table.move(0, { ...end, ranks: [1, 2, 1], scores: [0, 5, 0] });
    expect(table.match.result).toEqual({
      ranks: [1, 2, 1],
      scores: [0, 5, 0],
      teams: ['x', 'y', 'x'],
      reason: 'played',
    });
  });

  test('goes against the team of a leaver who cuts the match short', () => {
    const table = new TestTable(scripted({ waitingFor: [0], teams: [0, 1, 0, 1], ranks: [1, 2, 1, 2] }), {
      seats: people(4),
    });
    resign(table, 0);
    expect(table.match.result.ranks).toEqual([4, 1, 3, 1]);
  });

  test('of an unranked game has no winner, even after a forfeit', () => {
    const table = new TestTable(scripted({ waitingFor: [0] }, { unranked: true }));
    resign(table, 0);
    expect(table.match.result).toMatchObject({ ranks: [1, 1], unranked: true });
  });

  describe('of a knock-out', () => {
    const toldBy = (field) => ({
      ...scripted({ out: [] }),
      status({ out, turn }) {
        const alive = [0, 1, 2, 3].filter((seat) => !out.includes(seat));
        const lasted = [0, 1, 2, 3].map((seat) => (out.includes(seat) ? out.indexOf(seat) : 3));
        const told = field === 'scores' ? lasted : lasted.map((place) => 4 - place);
        return { turn, waitingFor: alive.length > 1 ? alive.slice(0, 1) : [], scores: [0, 0, 0, 0], [field]: told };
      },
      drop: (state, seats) => ({ ...state, out: [...new Set([...state.out, ...seats])] }),
    });

    test.each(['scores', 'ranks'])('told by %s keeps the rank of a seat that was out before it resigned', (field) => {
      const table = new TestTable(toldBy(field), { seats: people(4) });
      table.move(0, { turn: 1, out: [3, 2] });
      resign(table, 2);
      table.move(0, { turn: 2, out: [3, 2, 1] });
      expect(table.match.result.ranks).toEqual([1, 2, 3, 4]);
    });

    test('told by ranks keeps the order of going out when all but one resign', () => {
      const table = new TestTable(toldBy('ranks'), { seats: people(4) });
      table.move(0, { turn: 1, out: [3, 2] });
      for (const seat of [2, 3, 1]) resign(table, seat);
      expect(table.match.result.ranks).toEqual([1, 2, 3, 4]);
    });
  });
});

describe('a bot', () => {
  const rules = scripted({ waitingFor: [0] });

  test('takes over a seat that is left, where the table says so, and its leaver still comes last', () => {
    const table = new TestTable(rules, { substitute: 'easy' });
    resign(table, 0);
    expect([table.match.status, botOf(table.match, 0)]).toEqual(['playing', 'easy']);
    table.move(0, { ...end, ranks: [1, 2] });
    expect(table.match.result.ranks).toEqual([2, 1]);
  });

  test('does not play on once no person is left', () => {
    const table = new TestTable(rules, { substitute: 'easy' });
    for (const seat of [0, 1]) resign(table, seat);
    expect(table.match.result).toMatchObject({ ranks: [2, 1], reason: 'resigned' });
  });

  test('never loses on time', () => {
    const table = new TestTable(rules, { seats: ['person', 'easy'], turnSeconds: 5 });
    table.move(0, { turn: 1, waitingFor: [1] });
    table.expire();
    expect(table.match).toMatchObject({ status: 'playing', waitingFor: [1], deadline: 10_000 });
  });
});

describe('faulty rules are stopped before anything is stored', () => {
  const next = (state) => ({ ...state, turn: 1 });
  const giving = (changes) => ({ play: (state) => ({ state: { ...next(state), ...changes } }) });
  const circle = {};
  circle.self = circle;

  test.each([
    ['a state that is changed in place', { play: (state) => state.draws.push(1) }, /threw/],
    ['a bare state', { play: next }, /play must return/],
    ['a Set', giving({ hand: [{ cards: new Set() }] }), /state\.hand\[0\]\.cards is a Set/],
    ['NaN', giving({ pot: Number.NaN }), /state\.pot is NaN/],
    ['a circle', giving({ circle }), /levels deep/],
    ['a turn that falls', giving({ turn: -1 }), /status\.turn/],
    ['a turn that stands still', giving({ turn: 0 }), /status\.turn must rise/],
    ['a seat that is not there', giving({ waitingFor: [2] }), /status\.waitingFor/],
    ['too few scores', giving({ scores: [1] }), /status\.scores must be 2 numbers/],
    ['a rank of 0', giving({ ranks: [0, 1] }), /status\.ranks/],
    ['a negative time', giving({ seconds: -1 }), /status\.seconds/],
    ['a timer with no timeout', { ...giving({ seconds: 1 }), timeout: undefined }, /no timeout/],
    [
      "an opponent's view that throws",
      { ...giving({}), view: ({ turn }, seat) => (turn && seat ? turn.no.such : {}) },
      /threw/,
    ],
  ])('%s', (_, hooks, message) => {
    const table = new TestTable(scripted({ waitingFor: [0] }, hooks));
    const fault = { name: 'RulesFault', message: expect.stringMatching(message) };
    expect(() => table.move(0, {})).toThrow(expect.objectContaining(fault));
  });

  test.each([
    ['state', 8_000_000],
    ['view', 1_000_000],
  ])('a %s past its limit', (reason, limit) => {
    const table = new TestTable(scripted({ waitingFor: [0] }));
    expect(table.move(0, { turn: 1, text: 'x'.repeat(limit - 200) })?.reason).not.toBe(reason);
    expect(table.move(0, { turn: 2, text: 'x'.repeat(limit) })).toEqual({ rejected: 'too_large', reason, limit });
  });
});
