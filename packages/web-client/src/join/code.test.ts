import { expect, test } from 'vitest';
import { parseCode } from './code.ts';

test.each([' bc df ', 'BC-DF', 'bc–df', 'ｂｃｄｆ'])('%j is read as BCDF', (typed) => {
  expect(parseCode(typed)).toBe('BCDF');
});

test.each(['', 'BCD', 'lobby', 'BCD1', 'BC/DF'])('%j is not a code', (typed) => {
  expect(parseCode(typed)).toBeNull();
});
