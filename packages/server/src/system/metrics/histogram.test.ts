import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bucketCount, bucketOf, mergeCounts, quantileMs } from './histogram.ts';

function count(durations: number[]) {
  const counts = Array(bucketCount).fill(0);
  for (const duration of durations) counts[bucketOf(duration)]++;
  return counts;
}

it("gives the quantiles of several nodes' commands to within a tenth", () => {
  const node = fc.array(fc.double({ min: 0.1, max: 100_000, noNaN: true }), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(fc.array(node, { minLength: 1 }), fc.constantFrom(0.5, 0.99), (nodes, quantile) => {
      const all = nodes.flat().sort((a, b) => a - b);
      const truth = all[Math.ceil(quantile * all.length) - 1];
      expect(Math.abs(quantileMs(mergeCounts(nodes.map(count)), quantile) / truth - 1)).toBeLessThan(0.1);
    }),
    { seed: 1 },
  );
});

it('counts durations beyond its range in the buckets at the ends', () => {
  expect([bucketOf(0), bucketOf(1e9)]).toEqual([0, bucketCount - 1]);
});
