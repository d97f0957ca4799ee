import { expect, test } from 'vitest';
import { think } from './think.ts';

test('a bot that loops for ever is interrupted', () => {
  const choose = () => {
    for (;;);
  };
  const question = {
    sight: { level: 'hard', seat: 0, view: null, memory: null },
    seed: '',
    purpose: '',
    at: 0,
    share: 1,
  };
  expect(() => think({ bot: { choose } }, question, 10)).toThrow('timed out');
});
