import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { finalScores, squares } from './grid.ts';
import { reversi } from './rules.ts';
import { terminal } from './terminal.ts';

function after(line: string) {
  const table = new TestTable(reversi);
  for (const square of line.split(' ')) expect(table.move(table.match.waitingFor[0], { square })).toBeNull();
  return table;
}

/** A pass counts as a ply, and a game that ends early as one line. */
function countLines(state, plies: number): number {
  const { toMove, passed } = state;
  if (plies === 0 || toMove === null) return 1;
  if (passed !== null) return countLines({ ...state, passed: null }, plies - 1);
  const moves = reversi.legalMoves(state, toMove);
  return moves.reduce((sum, move) => sum + countLines(reversi.play(state, toMove, move).state, plies - 1), 0);
}

test('the lines of play number as Aart Bik published', () => {
  // Raise it to check them all, which takes some seconds. The first passes come at nine plies.
  const plies = 7;
  const published = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288].slice(0, plies);
  expect(published.map((_, index) => countLines(reversi.setup(), index + 1))).toEqual(published);
});

test('black opens, on an empty square that turns a disc', () => {
  const table = new TestTable(reversi);
  expect(reversi.legalMoves(table.view(), 0).map(({ square }) => square)).toEqual(['d3', 'c4', 'f5', 'e6']);
  expect(JSON.stringify(table.move(0, { square: 'd4' }))).toContain('square_taken');
  expect(JSON.stringify(table.move(0, { square: 'c5' }))).toContain('nothing_to_flip');

  table.move(0, { square: 'f5' });
  expect(table.view()).toMatchObject({ toMove: 1, last: squares.indexOf('f5'), flipped: [squares.indexOf('e5')] });
  expect(reversi.status(table.view()).scores).toEqual([4, 1]);
});

test('a seat with no move is passed over', () => {
  const table = after('d3 c3 b3 b2 f5 a3 a1 c1');
  expect(table.match.waitingFor).toEqual([1]);
  expect(table.view().passed).toBe(0);
  table.move(1, { square: 'e3' });
  expect(table.view()).toMatchObject({ toMove: 0, passed: null });
});

test('the game ends when neither can move, and the winner gets the empty squares', () => {
  const table = after('e6 f4 e3 f6 g5 d6 e7 f5 c5');
  expect(table.match.result).toMatchObject({ ranks: [1, 2], scores: [64, 0] });
  expect(table.view()).toMatchObject({ toMove: null, passed: null });
});

test.each([
  [20, 41, [20, 44]],
  [31, 31, [32, 32]],
  [33, 31, [33, 31]],
])('%i discs against %i score %j', (black, white, scores) => {
  const board = squares.map((_, cell) => (cell < black ? 0 : cell < black + white ? 1 : null));
  expect(finalScores(board)).toEqual(scores);
});

test('the text board marks the legal squares, and reads their names', () => {
  const screen = { seat: 1, names: ['Ann', 'Bo'], paint: (_style, text) => text };
  const lines = terminal.draw(after('f5').view(), screen).split('\n');
  expect(lines[1]).toContain('X: Ann, 4');
  expect(lines[4]).toBe('  4 ·  ·  ·  O  X  +  ·  · ');
  expect(['F4', 'i1'].map(terminal.parse)).toEqual([{ square: 'f4' }, null]);
});
