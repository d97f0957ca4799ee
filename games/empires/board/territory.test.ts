import { expect, test } from 'vitest';
import { cellsOf } from './territory.ts';

test('neighbours share one border, halfway between them, and a far place has none', () => {
  const cells = cellsOf(
    [0, 100, 900].map((x) => ({ x, y: 0 })),
    70,
  );
  const borders = cells.map((cell) => cell.filter(({ neighbour }) => neighbour !== null));
  expect(borders).toMatchObject([
    [{ neighbour: 1, x: expect.closeTo(50) }],
    [{ neighbour: 0, x: expect.closeTo(50) }],
    [],
  ]);
  expect(Math.max(...cells[0].map(({ x }) => x))).toBeCloseTo(50);
});
