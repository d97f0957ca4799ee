import { expect, it } from 'vitest';
import { previewFile, writeFile } from './file.ts';

const size = { name: 'a.size', type: 'integer', default: 10, min: 2, max: 100, value: 20, version: 7 };
const offered = { name: 'a.offered', type: 'boolean', default: true, min: null, max: null, value: true, version: 0 };
const preview = (file) => previewFile(Buffer.from(file), [size, offered]);
const clean = writeFile([{ ...size, value: 30 }, offered]);

it.each([
  ['as exported', clean],
  ['with a byte order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['in big-endian UTF-16 without a mark', Buffer.from(clean, 'utf16le').swap16()],
])('finds what would change in a file %s', (_, file) => {
  expect(preview(file)).toEqual({ edits: [{ name: 'a.size', previous: 20, value: 30, version: 7 }], problems: [] });
});

it('reads null as the default', () => {
  expect(preview('{"a.size": null}').edits).toMatchObject([{ value: 10 }]);
});

it.each([
  [' \n', null, 'empty'],
  ['PK\x03\x04\0\0', null, 'not a text file'],
  ['{\n"a.size": 5,\n}', 3, 'not valid JSON'],
  ['[]', null, 'one flat object'],
  ['{"a": {"size": 5}}', null, 'one flat object'],
  ['{"a.offered": false,\n"a.size": 101}', 2, 'at most 100, not 101'],
  ['{"a.size": "5"}', 1, 'not the text "5"'],
  ['{"a.size": 5,\r\n\r\n"a.size": 6}', 3, 'a.size is given twice'],
  ['{"a.size": 5, "constructor": 1}', 1, 'no constant named constructor'],
])('takes nothing from %j, and names the cause', (file, line, cause) => {
  expect(preview(file)).toEqual({ edits: [], problems: [{ line, message: expect.stringContaining(cause) }] });
});
