import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLongerThan } from './json.ts';

test('a length is judged just as it would be from the JSON', () => {
  const values = fc.anything({ withDate: true, withNullPrototype: true, stringUnit: 'binary' });
  const property = fc.property(values, fc.integer({ min: -1, max: 1 }), (value, slack) => {
    const length = JSON.stringify(value)?.length;
    expect(isLongerThan((length ?? 0) + slack, value)).toBe(length === undefined ? undefined : slack < 0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('what JSON cannot hold throws, however short it is', () => {
  const cycle = { items: [] };
  cycle.items.push(cycle, cycle);
  for (const value of [cycle, { count: 1n }]) expect(() => isLongerThan(1e6, value)).toThrow(TypeError);
});
