import { english } from '@parlour/messages';
import { expect, test } from 'vitest';
import { createTranslator } from '../i18n/translator.ts';
import { describeAllowance, describeRemainder, isShort } from './durations.ts';

const translator = createTranslator('en', english);

test.each([
  [0, '0:00'],
  [65, '1:05'],
  [3599, '59:59'],
  [3600, '1 h 0 min'],
  [86_399, '23 h 59 min'],
  [14 * 86_400 - 1, '13 d 23 h'],
])('%i seconds left read as %s', (seconds, text) => {
  expect(describeRemainder(seconds, translator)).toBe(text);
});

test('a time per move is worded without rounding', () => {
  const worded = [90, 60, 7200, 86_400].map((seconds) => describeAllowance(seconds, translator));
  expect(worded).toEqual(['90 seconds', '1 minute', '2 hours', '1 day']);
});

test.each([
  [2, 1],
  [10, 5],
  [60, 12],
  [14 * 86_400, 3600],
])('of %i seconds, the last %i are short', (turnSeconds, short) => {
  expect([isShort(short + 1, turnSeconds), isShort(short, turnSeconds)]).toEqual([false, true]);
});
