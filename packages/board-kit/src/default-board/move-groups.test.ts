import { expect, test } from 'vitest';
import { groupMoves, pick, placeMoves } from './move-groups.ts';

const bids = [2, 3].flatMap((count) => [1, 2, 3].map((face) => ({ bid: { count, face } }))).slice(2);

test('moves are grouped by their keys, and by a word that names their kind', () => {
  const moves = [...bids, { call: true }, { type: 'buy', item: 1 }, { type: 'sell', item: 1 }, 7, 8];
  expect(groupMoves(moves).map(({ options }) => options.length)).toEqual([4, 1, 1, 1, 2]);
});

test('menus narrow each other, so that only a legal move can be picked', () => {
  const [group] = groupMoves(bids);
  expect(pick(group, { 1: '1' })).toMatchObject({ choices: [[2, 3], [3]], option: { move: bids[0] } });
  expect(pick(group, { 0: '3', 1: '2' }).option.move).toEqual({ bid: { count: 3, face: 2 } });
});

test.each([
  [
    [2, 5],
    [2, 5],
  ],
  [
    [{ square: 3 }, { square: 6 }],
    [2, 5],
  ],
  [
    [{ square: 'c1' }, { square: 'c2' }],
    [2, 5],
  ],
  [
    [
      { y: 0, x: 2 },
      { y: 1, x: 2 },
    ],
    [2, 5],
  ],
  [[{ column: 2 }], [2]],
  [[{ square: 'f1' }], null],
  [[{ square: 'a1' }], null],
  [[{ take: 2 }], null],
])('%j is played on the cells %j', (moves, cells) => {
  const placed = placeMoves(groupMoves(moves)[0], { columns: 3, cells: ['X', 'O', null, 'O', 'X', null] });
  expect(placed && [...placed.keys()]).toEqual(cells);
});
