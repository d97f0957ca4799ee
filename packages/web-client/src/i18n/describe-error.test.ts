import { english } from '@parlour/messages';
import { CommandError } from '@parlour/protocol/client';
import { expect, test } from 'vitest';
import { describeError } from './describe-error.ts';
import { createTranslator } from './translator.ts';

const translator = createTranslator('fr', { 'error.not_your_turn': 'Pas votre tour.' });
const describeRefusal = (code, details?) =>
  describeError(translator, new CommandError({ code, message: 'From the server', details }));

test("an error is worded in the player's language, or else in English", () => {
  expect(describeRefusal('not_your_turn')).toBe('Pas votre tour.');
  expect(describeRefusal('match_full')).toBe(english['error.match_full']);
});

test('an illegal move gives its reason, where the catalogue has it', () => {
  expect(describeRefusal('illegal_move', { reason: 'square_taken' })).toBe(english['illegal.square_taken']);
  expect(describeRefusal('illegal_move', { reason: 'new_rule' })).toBe(english['error.illegal_move']);
});

test("bad input and unknown codes keep the server's words", () => {
  expect(describeRefusal('invalid_input')).toBe('From the server');
  expect(describeRefusal('newer_than_this_page')).toBe('From the server');
});

test('a fault of the server gives the id by which its log finds it', () => {
  expect(describeRefusal('internal', { request: 'abc-123' })).toMatch(/went wrong.*abc-123/);
});

test('a limit is named, and says to wait only when waiting helps', () => {
  const describeLimit = (details) => describeRefusal('rate_limited', details);
  expect(describeLimit({ reason: 'live_matches', limit: 50 })).toMatch(/^You have 50 tables open.*close one/);
  expect(describeLimit({ reason: 'wrong_codes', retryAfterMs: 61_000 })).toMatch(/wrong codes.*in 2 minutes/);
  expect(describeLimit({ retryAfterMs: 600_000 })).toMatch(/in 10 minutes/);
  expect(describeLimit({ reason: 'commands', retryAfterMs: 200 })).toBe(english['error.rate_limited']);
});
