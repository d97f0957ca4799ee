import { expect, test } from 'vitest';
import { checkMessage } from './check.ts';

const original = '{name} has <b>{count, plural, one {# pair} other {# pairs}}</b>';

test.each([
  '<b>{count}</b> : {name}',
  '{count, plural, one {{name} ma <b>parę</b>} few {{name} ma # pary} other {{name} ma # par}}',
])('a translation may reorder placeholders, and have plurals of its own (%#)', (text) => {
  expect(checkMessage(text, original)).toBeNull();
});

test.each([
  [' ', 'is empty'],
  ['x'.repeat(4001), 'longer than 4000'],
  ['{name} <b>{count}</b> {', 'at character 23: a brace is not closed'],
  ['{name} <b>{count, plural, one {#}}</b>', 'no "other" case'],
  ['{name} <b>{count}', 'unclosed tag'],
  ['{name} {count}', 'lacks <b>'],
  ['{nom} <b>{count}</b>', 'lacks {name} and has {nom}'],
  ['{name} {b} {count}', 'lacks <b> and has {b}'],
  ["<b>{count}</b> d'{name}", 'An apostrophe'],
  ['{name, date} <b>{count}</b>', '{name} is not a date'],
  ['{name} <b>{count, number, ::currency}</b>', 'Currency code'],
])('a translation that could not be shown is refused with the cause (%#)', (text, cause) => {
  expect(checkMessage(text, original)).toContain(cause);
});
