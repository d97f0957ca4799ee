import { expect, test } from 'vitest';
import { anything, describeMinutes, suits } from './wish.ts';

const party = { seats: { min: 3, max: 8 }, minutes: { min: 15, max: 30 }, bots: false };

test('a game suits those it can seat, and fewer only if the computer can fill the table', () => {
  const suited = (game) => [1, 2, 3, 8, 9].filter((people) => suits(game, { ...anything, people }));
  expect(suited(party)).toEqual([3, 8]);
  expect(suited({ ...party, bots: true })).toEqual([1, 2, 3, 8]);
});

test('a game suits those who have time for a short match, or anyone if it states no length', () => {
  const suited = (game) => [5, 15, 60, null].filter((minutes) => suits(game, { ...anything, minutes }));
  expect(suited(party)).toEqual([15, 60, null]);
  expect(suited({ ...party, minutes: null })).toEqual([5, 15, 60, null]);
});

test.each([
  [5, 5, '5 min'],
  [20, 90, '20–90 min'],
  [120, 180, '2–3 hr'],
  [20, 30_240, '20 min – 3 wks'],
])('%i to %i minutes reads "%s"', (min, max, text) => {
  expect(describeMinutes({ min, max }, 'en')).toBe(text);
});
