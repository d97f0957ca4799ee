import { describe, expect, test } from 'vitest';
import { mustAdvance, unopened } from './advance.ts';
import { carriesOver } from './match.ts';
import { readNotices } from './notices.ts';
import { sizeLimits, submit } from './submit.ts';
import { TestTable } from './testing/table.ts';

const hourMs = 3_600_000;

/** A world that ticks every hour. Its state notes each move and each vacation. */
function world(hooks = {}, status = {}) {
  return {
    id: 'world',
    version: 1,
    seats: { min: 2, max: 4 },
    setup: ({ seats }) => ({ tick: 0, scores: Array(seats).fill(0), moves: [], told: [] }),
    status: ({ tick, scores }) => ({
      turn: tick,
      waitingFor: [],
      mayMove: [...scores.keys()],
      seconds: 3600,
      scores,
      ...status,
    }),
    play: (state, seat, move) => ({ state: { ...state, moves: [...state.moves, [seat, move]] } }),
    timeout: (state) => ({ ...state, tick: state.tick + 1 }),
    vacation: (state, seat, isAway) => ({ ...state, told: [...state.told, [seat, isAway]] }),
    view: (state) => state,
    legalMoves: () => null,
    ...hooks,
  };
}

function countTicksUntilAbandoned(table, most = 100) {
  let ticks = 0;
  for (; ticks < most && table.match.status === 'playing'; ticks++) table.expire();
  return ticks;
}

describe('the vacation hook', () => {
  test('hears of each going and coming once, and stops no clock, even on an awaited seat', () => {
    const table = new TestTable(world({}, { waitingFor: [1], seconds: undefined }), { turnSeconds: 3600 });
    table.vacation(1, true);
    table.move(0, 'a');
    expect(table.match).toMatchObject({ away: [1], deadline: hourMs, game: { told: [[1, true]] } });
    table.vacation(1, false);
    expect(table.match.away).toEqual([]);
    expect(table.match.game.told.at(-1)).toEqual([1, false]);
  });

  test('hears at the start of one who went while the table waited, but not of one who has left it', () => {
    const table = new TestTable(world(), { seats: ['person', 'person', 'person', null] });
    for (const seat of [1, 2]) table.vacation(seat, true);
    table.submit({ type: 'leave', seat: 2 });
    for (const player of ['p2', 'p3']) table.submit({ type: 'join', occupant: { player } });
    expect(table.match.game.told).toEqual([[1, true]]);
  });

  test('hears that the vacation is over when a bot takes the seat', () => {
    const table = new TestTable(world({ substitute: 'easy' }));
    table.vacation(1, true);
    table.submit({ type: 'forfeit', seat: 1, reason: 'resigned' });
    expect(table.match).toMatchObject({ status: 'playing', substitutes: [1], away: [] });
    expect(table.match.game.told.at(-1)).toEqual([1, false]);
  });
});

describe('an idle world', () => {
  test('is abandoned after three ticks, or after the time that its status asks for', () => {
    expect(countTicksUntilAbandoned(new TestTable(world()))).toBe(3);
    expect(countTicksUntilAbandoned(new TestTable(world({}, { idleSeconds: 48 * 3600 })))).toBe(48);
  });

  test('counts from the end of the last vacation', () => {
    const table = new TestTable(world({}, { idleSeconds: 10 * 3600 }));
    table.vacation(0, true);
    expect(countTicksUntilAbandoned(table)).toBe(100);
    table.vacation(0, false);
    expect(countTicksUntilAbandoned(table)).toBe(10);
  });
});

test('a move carries over from `freeSince` on, and only for a seat that may move freely', () => {
  const { match } = new TestTable(world({}, { turn: 5, freeSince: 3, waitingFor: [1], mayMove: [0] }));
  expect([2, 3, 4, 5, 6].filter((sentFor) => carriesOver(match, 0, sentFor))).toEqual([3, 4]);
  expect(carriesOver(match, 1, 4)).toBe(false);
  expect(carriesOver(new TestTable(world({}, { turn: 5 })).match, 0, 4)).toBe(false);
});

test.each([{ freeSince: -1 }, { freeSince: 0.5 }, { idleSeconds: -1 }, { idleSeconds: 1e9 }])(
  'a status with %o is a fault that names the field',
  (status) => expect(() => new TestTable(world({}, status))).toThrow(Object.keys(status)[0]),
);

describe('bots that move once a turn', () => {
  const seats = ['person', 'easy', 'hard'];
  const withBot = (choose, hooks = {}) => world({ bot: { oncePerTurn: true, choose }, ...hooks });

  test('choose from the same state as each turn begins, and replay from the log', () => {
    const rules = withBot(({ view }) => view.moves.length);
    const table = new TestTable(rules, { seats });
    table.move(0, 'mine');
    table.expire();
    expect(table.match.game.moves.join(' ')).toBe('1,0 2,0 0,mine 1,3 2,3');
    const replayed = table.inputs.reduce(
      (match, input) => mustAdvance(rules, match, input),
      unopened(table.match.terms),
    );
    expect(replayed).toEqual(table.match);
  });

  test("pass when an earlier bot's move has made theirs illegal", () => {
    const play = (state, seat) =>
      state.moves.length > 0 ? { illegal: 'taken' } : { state: { ...state, moves: [seat] } };
    expect(
      new TestTable(
        withBot(() => 'grab', { play }),
        { seats },
      ).match.game.moves,
    ).toEqual([1]);
  });

  test('are reported when they fail, and keep neither the tick nor the other bots back', () => {
    const rules = withBot(({ seat, view }) => (view.tick === 1 && seat === 1 ? view.missing.field : 'go'));
    const { match } = new TestTable(rules, { seats });
    const failed = [];
    const steps = submit(rules, match, { type: 'expire', at: hourMs }, (_fault, seat) => failed.push(seat));
    expect(failed).toEqual([1]);
    expect(steps.map(({ input }) => input.seat ?? input.type)).toEqual(['expire', 2]);
    expect(() => submit(rules, match, { type: 'expire', at: hourMs })).toThrow('The bot in seat 1 has failed');
  });
});

test.each([1, 2])('a heavy state that outgrows its limit is a fault within four ticks, at %i turns a tick', (turns) => {
  const timeout = (state) => ({ ...state, tick: state.tick + turns, junk: 'x'.repeat(sizeLimits.state) });
  const table = new TestTable(world({ heavy: true, timeout, view: () => null }, { idleSeconds: 1e6 }));
  expect(() => countTicksUntilAbandoned(table, 4)).toThrow('The state has grown past its limit');
});

describe('notices', () => {
  function read(notices) {
    const table = new TestTable(world({ notices: () => notices, messages: { en: { raid: '{ships} ships' } } }));
    const before = table.match;
    table.expire();
    return readNotices(table.rules, before, table.match);
  }

  test('are one for each seat, the first', () => {
    const notices = [1, 0, 1].map((seat, ships) => ({ seat, key: 'raid', values: { ships } }));
    expect(read(notices)).toEqual(notices.slice(0, 2));
  });

  test.each([
    [{ seat: 2, key: 'raid' }, 'a seat below 2'],
    [{ seat: 0, key: 'rain' }, 'English messages'],
    [{ seat: 0, key: 'raid', values: { ships: [] } }, 'strings or numbers'],
    [{ seat: 0, key: 'raid', values: { ships: 'x'.repeat(2000) } }, 'at most 2000 characters'],
  ])('that make no sense are a fault (%#)', (notice, flaw) => expect(() => read([notice])).toThrow(flaw));
});
