import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Throttle } from './throttle.ts';

/** A bucket of two tokens, in a store whose refusals come back sooner than its grants. */
function makeThrottle() {
  let tokens = 2;
  return new Throttle({
    enabled: true,
    async take() {
      if (tokens === 0) return 1000;
      tokens--;
      await nextTurn();
      return 0;
    },
    async refund() {
      tokens++;
    },
  });
}

const cost = {
  reason: 'guesses',
  charges: [[{ allowance: { name: 'failures' } }, 'school']],
  counts: (answer) => answer === 'wrong',
};

test.each([
  ['right', Array(5).fill('right')],
  ['wrong', ['wrong', 'wrong', 'rate_limited', 'rate_limited', 'rate_limited']],
])('of five %s guesses sent at once, only wrong ones use up the allowance', async (guess, expected) => {
  const throttle = makeThrottle();
  const answers = await Promise.all(expected.map(() => throttle.attempt(cost, async () => guess)));
  expect(answers.map((answer) => answer.code ?? answer)).toEqual(expected);
});
