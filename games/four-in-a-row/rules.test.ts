import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { fours } from './grid.ts';
import { fourInARow as rules } from './rules.ts';

function tableAfter(columns) {
  const table = new TestTable(rules);
  for (const [turn, column] of [...columns].entries()) expect(table.move(turn % 2, { column: +column })).toBeNull();
  return table;
}

test('the numbers of positions after up to eight moves are the known ones (OEIS A212693)', () => {
  let states = [rules.setup()];
  const counts = [states.length];
  while (counts.length <= 8) {
    const reached = new Map();
    for (const state of states) {
      for (const seat of rules.status(state).waitingFor) {
        for (const move of rules.legalMoves(rules.view(state, seat), seat)) {
          const next = rules.play(state, seat, move).state;
          reached.set(next.board.join(), next);
        }
      }
    }
    states = [...reached.values()];
    counts.push(states.length);
  }
  expect(counts).toEqual([1, 7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275]);
});

test('there are 69 ways to win', () => {
  expect(new Set(fours.map(String)).size).toBe(69);
});

test.each([
  ['across', '3344556', [[38, 39, 40, 41]], [1, 2]],
  ['upwards, for the second seat', '01010121', [[15, 22, 29, 36]], [2, 1]],
  ['on a rising diagonal', '01122323363', [[17, 23, 29, 35]], [1, 2]],
  ['on a falling diagonal', '65544343303', [[17, 25, 33, 41]], [1, 2]],
  [
    'twice over, with five',
    '001133442',
    [
      [35, 36, 37, 38],
      [36, 37, 38, 39],
    ],
    [1, 2],
  ],
])('a line wins %s', (_, columns, lines, ranks) => {
  const table = tableAfter(columns);
  expect(table.view().lines).toEqual(lines);
  expect(table.match.result).toMatchObject({ ranks, reason: 'played' });
});

test('a line does not wrap round the edge', () => {
  expect(tableAfter('506602131').match.status).toBe('playing');
});

test('a full board with no line is a draw', () => {
  const table = tableAfter('010101101010232323323232454545545454666666');
  expect(table.view().board).not.toContain(null);
  expect(table.match.result).toEqual({ ranks: [1, 1], scores: [0, 0], reason: 'played' });
});

test('a full column is refused, with the reason', () => {
  expect(tableAfter('333333').move(0, { column: 3 })).toEqual({ rejected: 'illegal_move', reason: 'column_full' });
});

test.each([-1, 7, 1.5, '3'])('%j is not a column', (column) => {
  expect(tableAfter('').move(0, { column }).rejected).toBe('malformed_move');
});
