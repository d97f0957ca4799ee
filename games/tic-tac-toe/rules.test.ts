import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { ticTacToe as rules } from './rules.ts';

test('the game tree has the known figures', () => {
  const games = { '1,0': 0, '0,1': 0, '0,0': 0 };
  const positions = new Set();
  const finals = new Set();
  (function walk(state) {
    const view = rules.view(state, null);
    const { waitingFor, scores } = rules.status(state);
    positions.add(view.board.join());
    if (waitingFor.length === 0) {
      games[scores.join()]++;
      finals.add(view.board.join());
    }
    for (const seat of waitingFor) {
      for (const move of rules.legalMoves(view, seat)) walk(rules.play(state, seat, move).state);
    }
  })(rules.setup());

  expect(games).toEqual({ '1,0': 131_184, '0,1': 77_904, '0,0': 46_080 });
  expect(positions.size).toBe(5478);
  expect(finals.size).toBe(958);
});

test('squares are named by row then column, and the view shows the winning line', () => {
  const table = new TestTable(rules);
  for (const [turn, square] of ['sq13', 'sq11', 'sq23', 'sq21', 'sq33'].entries()) table.move(turn % 2, { square });
  expect(table.view()).toEqual({ board: ['O', null, 'X', 'O', null, 'X', null, null, 'X'], line: [2, 5, 8], last: 8 });
  expect(table.match.result).toMatchObject({ ranks: [1, 2], reason: 'played' });
});

test('a taken square is refused, with the reason', () => {
  const table = new TestTable(rules);
  table.move(0, { square: 'sq22' });
  expect(table.move(1, { square: 'sq22' })).toEqual({ rejected: 'illegal_move', reason: 'square_taken' });
});
