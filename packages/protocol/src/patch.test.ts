import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './patch.ts';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const rebuild = (before, after) => applyPatch(overTheWire(before), overTheWire(makePatch(before, after)));

// Few keys and few values, so that two trees have much in common.
const key = fc.constantFrom('a', 'b', 'c', '0', '7', 'constructor', '__proto__');
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'x', true, undefined, Number.NaN),
    fc.array(tie('tree'), { maxLength: 14 }),
    fc.array(fc.tuple(key, tie('tree')), { maxLength: 5 }).map(Object.fromEntries),
  ),
}));

test('a patch gives the same JSON as the whole, with its keys in the same order', () => {
  const property = fc.property(tree, tree, (one, other) => {
    expect(JSON.stringify(rebuild({ value: one }, { value: other }))).toBe(JSON.stringify({ value: other }));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect({}.a).toBeUndefined();
});

test('a list that loses and gains items at its ends, or in one place, costs only what is new', () => {
  const item = (id) => ({ id, text: `This is report number ${id}` });
  const count = fc.integer({ min: 0, max: 5 });
  const property = fc.property(count, count, fc.nat(40), (lost, gained, place) => {
    const list = Array.from({ length: 50 }, (_, id) => item(id));
    const fresh = Array.from({ length: gained }, (_, id) => item(100 + id));
    const afters = [
      [...list.slice(lost), ...fresh],
      [...fresh, ...list.slice(0, 50 - lost)],
      list.toSpliced(place, lost, ...fresh),
    ];
    for (const after of afters.map(overTheWire)) {
      expect(rebuild(list, after)).toEqual(after);
      expect(JSON.stringify(makePatch(list, after)).length).toBeLessThan(50 + 60 * gained);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('equal values need no step, and one that has changed all through is sent whole', () => {
  const board = Array.from({ length: 20 }, (_, index) => index);
  expect(makePatch({ board }, { board: [...board] })).toEqual([]);
  expect(makePatch({ board }, { board: board.map((cell) => -1 - cell) })).toEqual([[['board'], expect.any(Array)]]);
});
