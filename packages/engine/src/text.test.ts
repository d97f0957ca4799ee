import { expect, test } from 'vitest';
import { tidyLine } from './text.ts';

test.each([
  ['  two\n\tlines\u0007 ', 'two lines'],
  ['\u202ebackwards', 'backwards'],
  ['\u200b\u3164 ', ''],
  ['👩\u200d🚀', '👩\u200d🚀'],
])('%j is tidied to %j', (typed, line) => {
  expect(tidyLine(typed)).toBe(line);
});
