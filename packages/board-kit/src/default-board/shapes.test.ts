import { expect, test } from 'vitest';
import { limits, shapesOf } from './shapes.ts';

const nine = Array(9).fill(null);

test.each([
  ['scalar', { stones: 12 }],
  ['seat', { winner: 1 }],
  ['scalar', { winner: 2 }],
  ['grid', { board: nine }],
  ['grid', { cells: Array(6).fill(0), width: 3 }],
  ['grid', { land: [nine, nine, nine] }],
  ['tiles', { hand: nine }],
  ['bySeat', { scores: [3, 4] }],
  ['bySeat', { hands: [nine, nine] }],
  ['tiles', { dice: [3, 4] }],
  ['tiles', { heaps: [3, 4] }],
  ['log', { events: ['a', 'b'] }],
  ['record', { bid: { count: 2, face: 3 } }],
  ['scalar', null],
])('at a table of two, a %s is seen in %j', (kind, view) => {
  expect(shapesOf(view, 2)[0].kind).toBe(kind);
});

test('a log shows its newest lines, and counts the rest', () => {
  const [log] = shapesOf({ log: Array.from({ length: 50 }, (_, line) => line) }, 2);
  expect([log.items[0].value, log.items.length, log.more]).toEqual([49, limits.logItems, 50 - limits.logItems]);
});

test('a huge or deep view is cut short', () => {
  const wide = (depth: number) => (depth === 0 ? 'x'.repeat(2000) : Array(50).fill(wide(depth - 1)));
  const count = (shape) => 1 + (shape.items ?? []).reduce((sum, item) => sum + count(item), 0);
  const deep = JSON.parse(`${'{"in":'.repeat(2000)}1${'}'.repeat(2000)}`);
  expect(count(shapesOf({ huge: wide(4) }, 2)[0])).toBeLessThanOrEqual(limits.values);
  expect(count(shapesOf(deep, 2)[0])).toBe(limits.depth + 1);
  expect(shapesOf({ text: wide(0) }, 2)[0].value).toHaveLength(limits.characters + 1);
});
