import fc from 'fast-check';
import { makeRandom, pick } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { expect, test, vi } from 'vitest';
import { openColumns } from './grid.ts';
import { Position } from './position.ts';
import { fourInARow as rules } from './rules.ts';
import { Solver } from './solver.ts';

const moverOf = (state) => state.turn % 2;
const after = (state, column, seat = moverOf(state)) => rules.play(state, seat, { column }).state;
const winsFor = (state, seat) => openColumns(state.board).filter((column) => after(state, column, seat).lines.length);

function choose(level, state, seed = 0) {
  const sight = { level, seat: moverOf(state), view: rules.view(state), memory: null };
  return rules.bot.choose(sight, makeRandom(String(seed), 'test')).column;
}

/** Every position of a random game that is still to be decided. */
const games = fc.nat().map((seed) => {
  const random = makeRandom(String(seed), 'game');
  const states = [];
  for (let state = rules.setup(); rules.status(state).waitingFor.length > 0; ) {
    states.push(state);
    state = after(state, pick(openColumns(state.board), random));
  }
  return states;
});

function everywhere(numRuns, check) {
  fc.assert(
    fc.property(games, (states) => states.forEach(check)),
    { seed: 1, numRuns },
  );
}

test.each(['medium', 'hard'])('%s takes every win in one, and otherwise blocks every loss in one', (level) => {
  const met = { wins: 0, blocks: 0 };
  everywhere(200, (state) => {
    const [wins, blocks] = [winsFor(state, moverOf(state)), winsFor(state, 1 - moverOf(state))];
    if (wins.length + blocks.length === 0) return;
    met[wins.length > 0 ? 'wins' : 'blocks']++;
    expect(wins.length > 0 ? wins : blocks).toContain(choose(level, state));
  });
  expect(Math.min(met.wins, met.blocks)).toBeGreaterThan(200);
});

test('hard finds every win in two', () => {
  const forcesWin = (state, column) => {
    const next = after(state, column);
    const replies = openColumns(next.board).map((reply) => after(next, reply));
    return replies.length > 0 && replies.every((end) => !end.lines.length && winsFor(end, moverOf(state)).length > 0);
  };
  let met = 0;
  everywhere(60, (state) => {
    if (winsFor(state, moverOf(state)).length > 0) return;
    const winning = openColumns(state.board).filter((column) => forcesWin(state, column));
    if (winning.length === 0) return;
    met++;
    expect(winning).toContain(choose('hard', state));
  });
  expect(met).toBeGreaterThan(20);
});

test.each([0, 1])('hard beats medium in at least 90 of 100 games from seat %i', (seat) => {
  const seats = ['medium', 'medium'].with(seat, 'hard');
  const results = Array.from({ length: 100 }, (_, seed) => new TestTable(rules, { seats, seed }).match.result);
  expect(results.filter(({ scores }) => scores[seat] === 1).length).toBeGreaterThanOrEqual(90);
});

/** By the rules alone: 1, 0 or -1 for the mover, with best play after a drop in this column. */
function outcomeOf(state, column, known = new Map()) {
  const next = after(state, column);
  if (next.lines.length > 0) return 1;
  const [key, open] = [next.board.join(), openColumns(next.board)];
  if (open.length > 0 && !known.has(key)) {
    const best = open.reduce((most, reply) => (most === 1 ? 1 : Math.max(most, outcomeOf(next, reply, known))), -1);
    known.set(key, -best);
  }
  return known.get(key) || 0;
}

/** The position with this many discs of each seeded game between medium bots that lasts so long. */
function positionsAt(discs, seeds) {
  return Array.from({ length: seeds }, (_, seed) => {
    let state = rules.setup();
    while (state.turn < discs && !state.lines.length)
      state = after(state, choose('medium', state, `${seed}.${state.turn}`));
    return state;
  }).filter(({ lines }) => lines.length === 0);
}

function deeper(state, share) {
  const sight = { level: 'hard', seat: moverOf(state), view: rules.view(state), memory: null };
  return (rules.bot.deeper.hard(sight, makeRandom('0', 'test'), share) ?? { column: choose('hard', state) }).column;
}

test('the solver agrees with a plain search by the rules, and says when it has not finished', () => {
  const solver = new Solver(100_000);
  const met = new Set();
  for (const state of [29, 30, 41].flatMap((discs) => positionsAt(discs, 60))) {
    for (const column of openColumns(state.board)) {
      const outcome = outcomeOf(state, column);
      met.add(outcome);
      expect([0, 1].map((aim) => solver.reaches(state.board, column, aim))).toEqual([outcome >= 0, outcome === 1]);
    }
  }
  expect(met.size).toBe(3);
  expect(new Solver(1000).reaches(rules.setup().board, 3, 1)).toBeNull();
});

test('thinking deeper keeps the wins and draws that the quick search throws away', () => {
  const solver = new Solver(20_000_000);
  const worth = ({ board }, column) => solver.reaches(board, column, 0) + solver.reaches(board, column, 1);
  const missed = positionsAt(20, 120).flatMap((state) => {
    const best = Math.max(...openColumns(state.board).map((column) => worth(state, column)));
    return worth(state, choose('hard', state)) < best ? [best - worth(state, deeper(state, 1))] : [];
  });
  expect(new Set(missed)).toEqual(new Set([0]));
});

test("on the server's own thread, hard looks at no more than 8,000 positions for a move", () => {
  const drop = vi.spyOn(Position.prototype, 'drop');
  choose('hard', rules.setup());
  expect(drop.mock.calls.length).toBe(8000);
  drop.mockRestore();
});

test("hard's games vary with the seed, and with nothing else", () => {
  const game = (seed) => JSON.stringify(new TestTable(rules, { seats: ['hard', 'hard'], seed }).inputs);
  expect(game(1)).toBe(game(1));
  expect(new Set([1, 2, 3, 4].map(game)).size).toBeGreaterThan(1);
});

test('easy may take any open column, even with a win at hand', () => {
  const state = [3, 3, 3, 3, 3, 3, 0, 1, 0, 1, 0, 1].reduce((now, column) => after(now, column), rules.setup());
  const chosen = Array.from({ length: 60 }, (_, seed) => choose('easy', state, seed));
  expect(new Set(chosen)).toEqual(new Set([0, 1, 2, 4, 5, 6]));
});
