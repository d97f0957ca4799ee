import { english } from '@parlour/messages';
import { CommandError } from '@parlour/protocol/client';
import { expect, test } from 'vitest';
import { describeError, explainRefusal } from './describe-error.ts';
import { createTranslator } from './translator.ts';

const translator = createTranslator('fr', {
  'error.not_your_turn': 'Pas votre tour.',
  'nim.illegal.too_many': 'Trop.',
});
const describeRefusal = (code, details?) =>
  describeError(translator, new CommandError({ code, message: 'From the server', details }));

test("an error is worded in the player's language, or else in English", () => {
  expect(describeRefusal('not_your_turn')).toBe('Pas votre tour.');
  expect(describeRefusal('match_full')).toBe(english['error.match_full']);
});

test("an illegal move gives the game's message for its reason, or a reason that is a sentence", () => {
  const explain = (reason) => {
    const error = new CommandError({ code: 'illegal_move', message: 'From the server', details: { reason } });
    return describeError(translator, explainRefusal(translator, error, 'nim.'));
  };
  expect(explain('too_many')).toBe('Trop.');
  expect(explain('Take {1} or <2>.')).toBe('Take {1} or <2>.');
  expect(explain('new_rule')).toBe(english['error.illegal_move']);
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
