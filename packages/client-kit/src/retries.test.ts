import { CommandError } from '@parlour/protocol/client';
import { beforeEach, expect, test, vi } from 'vitest';
import { Retries } from './retries.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockReturnValue(0);
});

const failure = (code, details?) => new CommandError({ code, message: '', details });

/** Null if it never retries. */
function delayAfter(error, retries = new Retries()) {
  const failedAt = Date.now();
  let delay = null;
  retries.schedule(error, () => {
    delay = Date.now() - failedAt;
  });
  vi.runAllTimers();
  return delay;
}

test('pauses double up to a limit, and start again after a quiet minute', () => {
  const retries = new Retries();
  const next = () => delayAfter(failure('unavailable'), retries);
  expect(Array.from({ length: 6 }, next)).toEqual([500, 1000, 2000, 4000, 8000, 8000]);
  vi.advanceTimersByTime(61_000);
  expect(next()).toBe(500);
});

test('the wait that the server asks for comes first', () => {
  expect(delayAfter(failure('rate_limited', { retryAfterMs: 7000 }))).toBe(7500);
});

test.each([
  failure('match_not_found'),
  failure('rate_limited', { reason: 'watches' }),
  failure('unavailable', { reason: 'closed' }),
  new TypeError('A bug'),
  null,
])('what waiting cannot mend is not tried again: %j', (error) => {
  expect(delayAfter(error)).toBeNull();
});
