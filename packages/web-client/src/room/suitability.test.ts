import { expect, test } from 'vitest';
import { table } from '../../../rooms/src/formats/table.ts';
import { split } from './suitability.ts';

test.each([
  [2, 2],
  [2, 8],
  [5, 6],
  [1, 1],
])('the host is promised the tables and byes that a game for %i to %i gets', (min, max) => {
  const seats = { min, max };
  for (let count = Math.max(min, 2); count <= 30; count++) {
    const entrants = Array.from({ length: count }, (_, place) => ({ id: `${place}`, active: true }));
    const { tables, byes } = table.pair({ seats, entrants });
    expect(split({ seats }, count)).toEqual({ tables: tables.length, seats: tables[0].length, byes: byes.length });
  }
});
