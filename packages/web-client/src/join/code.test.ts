import { expect, test } from 'vitest';
import { parseCode, parseInvitation } from './code.ts';

test.each([' bc df ', 'BC-DF', 'bc–df', 'ｂｃｄｆ'])('%j is read as BCDF', (typed) => {
  expect(parseCode(typed)).toBe('BCDF');
});

test.each(['', 'BCD', 'lobby', 'BCD1', 'BC/DF'])('%j is not a code', (typed) => {
  expect(parseCode(typed)).toBeNull();
});

test.each([
  ['bc df', 'BCDF'],
  ['https://games.example/BCDF', 'BCDF'],
  ['games.example/parlour/bcdf/?from=chat#top', 'BCDF'],
  ['Come and play: http://localhost:3000/BCDF.', 'BCDF'],
  ['https://games.example/m/01ab-C', 'm/01ab-C'],
  ['https://games.example/m/01ab-C/replay', 'm/01ab-C/replay'],
  ['https://games.example/r/01ab-C', 'r/01ab-C'],
  ['https://games.example/lobby', null],
  ['https://games.example/', null],
])('the invitation %j leads to %j', (typed, path) => {
  expect(parseInvitation(typed)).toBe(path);
});
