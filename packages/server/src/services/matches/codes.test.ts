import { expect, test } from 'vitest';
import { makeCandidateCodes, parseCode } from './codes.ts';

test('codes spell nothing, and have no letters that pass for each other', () => {
  const codes = Array.from({ length: 20_000 }, () => makeCandidateCodes()[0]);
  expect(codes.filter((code) => !/^[^AEIOUYGNVLQ\W\d]{4}$/.test(code))).toEqual([]);
  expect(codes.filter((code) => /FCK|SHT|KKK|WTF/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(15_000);
});

test.each([' bc df ', 'bc-df', 'B\u00a0C\u2013D F\n', 'ｂｃｄｆ', '\u200eBCDF'])('%j reads as BCDF', (typed) => {
  expect(parseCode(typed)).toBe('BCDF');
});
