import { expect, test } from 'vitest';
import { parseThrows } from './throws-file.ts';

test.each([
  ['tabs', 'game\tthrows\topponent_throws\n1\tRP\tSS\n2\tS\tR\n'],
  ['commas and quotes', 'name,"throws"\n"a, ""b""","RP"\nc,S'],
  ['semicolons', 'name;throws\na,b;RP\nc;S\n'],
  ['one column', 'throws\nRP\nS\n'],
  ['a byte-order mark and CRLF', '\uFEFFthrows,game\r\nRP,1\r\nS,2\r\n'],
  ['a title and blank rows', 'Games\n\ngame,throws\n\n1,RP\n,\n2,S\n\n'],
  ['any letter case', 'game,Throws\n1,rP\n2, s \n'],
])('a file with %s reads like a clean one', (_, text) => {
  expect(parseThrows(text)).toEqual([['rock', 'paper'], ['scissors']]);
});

test.each([
  ['', 'line 1: expected a header with a "throws" column'],
  ['game,opponent_throws\n1,RP', 'line 1: expected a header with a "throws" column'],
  ['throws,throws\nR,P', 'line 1: there is more than one "throws" column'],
  ['\ngame,throws\n', 'line 2: no games follow the header'],
  ['game,throws\n\n1,RPX', 'line 3: throw 3 is "X", not R, P or S'],
  ['game,throws\n1,', 'line 2: the "throws" column is empty'],
  ['game,throws,opponent_throws\nRP,SS', 'line 2: the header has 3 columns, but this row has 2'],
  ['game,throws\n1,R,P', 'line 2: the header has 2 columns, but this row has 3'],
])('%j is refused with its line and cause', (text, malformed) => {
  expect(parseThrows(text)).toEqual({ malformed });
});
