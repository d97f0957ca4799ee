import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';
import type { MatchSummary } from './use-matches.ts';

test.each([
  [[1, 2], 'outcome.won'],
  [[2, 1], 'outcome.lost'],
  [[1, 1], 'outcome.draw'],
  [[1, 1, 3], 'outcome.won'],
  [[2, 1, 3], 'outcome.placed'],
  [[1], 'outcome.score'],
])('ranks of %j are %s for the first seat', (ranks, key) => {
  expect(outcomeOf({ status: 'finished', seat: 0, result: { ranks } } as unknown as MatchSummary)).toBe(key);
});

test.each([
  [{ ranks: [1, 1], unranked: true }, 'outcome.played'],
  [{ ranks: [3, 1, 1], teams: [0, 1, 1] }, 'outcome.lost'],
])('a result of %j is %s for the first seat', (result, key) => {
  expect(outcomeOf({ status: 'finished', seat: 0, result } as unknown as MatchSummary)).toBe(key);
});
