import fc from 'fast-check';
import { makeRandom, pick } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { expect, test, vi } from 'vitest';
import { openColumns } from './grid.ts';
import { Position } from './position.ts';
import { fourInARow as rules } from './rules.ts';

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

test('hard looks at no more than 8,000 positions for a move', () => {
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
