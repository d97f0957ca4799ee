import { expect, test } from 'vitest';
import { cellAfterKey } from './grid.ts';

const grid = { rows: 2, columns: 4 };
const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Tab'];

test.each([
  [0, [0, 1, 0, 4, 0, 3, null]],
  [3, [2, 3, 3, 7, 0, 3, null]],
  [4, [4, 5, 0, 4, 4, 7, null]],
  [6, [5, 7, 2, 6, 4, 7, null]],
])('keys lead from cell %i to its neighbours, and stop at the edges', (cell, expected) => {
  expect(keys.map((key) => cellAfterKey(key, cell, grid))).toEqual(expected);
});
