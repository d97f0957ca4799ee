import { shippedLanguages } from '@parlour/messages';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { readFile, writeFile } from './file.ts';
import { findWarnings, planImport } from './import.ts';
import { makeTranslations } from './translation.ts';

const translations = makeTranslations([{ code: 'de', name: 'Deutsch', direction: 'ltr' }], []);
const german = translations[shippedLanguages.length];
const untranslated = german.messages;
const plan = (file) => planImport(german, typeof file === 'string' ? Buffer.from(file) : file);

const clean = 'key,translation\nerror.match_over,"L’œuvre, 5 €;\ndéjà finie"\nerror.match_full,Complet\n';
const semicolons = clean.replace(/^(key|error\.\w+),/gm, '$1;');
const windows1252 = (text) =>
  Buffer.from(text.replace('’', '\x92').replace('œ', '\x9c').replace('€', '\x80'), 'latin1');

it.each([
  ['commas', clean],
  ['semicolons', semicolons],
  ['a sep= line', `sep=;\r\n${semicolons}`],
  ['a byte order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
  ['tabs in UTF-16', Buffer.from(`\ufeff${clean.replace(/^(key|error\.\w+),/gm, '$1\t')}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
  ['Windows-1252', windows1252(semicolons)],
  [
    'a title and blank rows',
    `My "best, texts\n,\n${clean.replace('\nerror.match_full', '\n\n,\nerror.match_full')},\n`,
  ],
  ['another case, and spaces, in the header', clean.replace('key,translation', ' KEY , Translation ')],
  ['JSON', '\ufeff{\r\n"error.match_over": "L’œuvre, 5 €;\\ndéjà finie", "error.match_full": "Complet"}'],
])('reads a file with %s', (_name, file) => {
  expect(plan(file)).toMatchObject({
    problems: [],
    changes: [
      { key: 'error.match_over', after: 'L’œuvre, 5 €;\ndéjà finie' },
      { key: 'error.match_full', after: 'Complet' },
    ],
  });
});

it.each([
  [`Title\n\n${clean}error.match_over,Encore`, 7, 'error.match_over: This key is on line 4 too'],
  [`${clean}\nno.such,Texte`, 6, 'no.such: No message has this key'],
  [`${clean},Texte`, 5, 'The key is empty'],
  [`${clean}error.banned,Un, deux`, 5, 'The header has 2 cells, but this row has 3'],
  [`${clean}error.banned,"Un\nerror.disabled,Deux`, 5, 'A quoted cell is not closed'],
  [`${clean}error.invalid_input,Non`, 5, 'lacks {problem}'],
  [`${clean}error.banned,???? ???`, 5, 'wrong encoding'],
  [`${clean}error.banned,dÃ©jÃ `, 5, 'wrong encoding'],
  [`${clean}error.banned,Gra sko?czona`, 5, 'wrong encoding'],
  [iconv.encode('key,translation\nerror.banned,Партия окончена', 'cp1251'), 2, 'wrong encoding'],
  [iconv.encode('key,translation\nerror.banned,Stół jest pełny', 'cp1250'), 2, 'wrong encoding'],
  [`${clean}error.banned,#NAME?`, 5, 'spreadsheet left its error'],
  ['key,translation,Translation', 1, 'Two columns'],
  ['id,text\nerror.banned,Non', null, 'names the columns "key" and "translation"'],
  ['key,translation\n', null, 'holds no messages'],
  ['PK\x03\x04\0\0', null, 'not a text file'],
  ['', null, 'empty'],
  ['{\n"error.banned": "a",\n"error.banned": "b"}', 3, 'This key is on line 2 too'],
  ['{\n"error.banned": "a"\n"error.disabled": "b"}', 3, 'not valid JSON'],
  ['{\n"error": {"banned": "a"}}', 2, 'one flat object'],
  ['{"error.banned": "a\\u0000"}', 1, 'control character'],
  ['// German\n{"error.banned": "a"}', null, 'not valid JSON'],
  ['{"__proto__": "a"}', 1, 'No message has this key'],
])('names the line and the cause (%#)', (file, line, cause) => {
  expect(plan(file).problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

it.each(['csv', 'json'] as const)('finds nothing to change in its own %s export', (format) => {
  for (const translation of translations) {
    expect(planImport(translation, Buffer.from(writeFile(translation.messages, format)))).toMatchObject({
      changes: [],
      problems: [],
    });
  }
});

it('exports no cell that a spreadsheet would run, and reads every text back as it was', () => {
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(..."''=+-@＝\",; \t\n\\"), fc.constantFrom(...'aé😀ع1')) });
  fc.assert(
    fc.property(fc.array(text, { minLength: 1, maxLength: 5 }), (texts) => {
      const messages = texts.map((text, index) => ({ ...untranslated[index], english: text, text }));
      const csv = writeFile(messages, 'csv');
      const cells = Papa.parse<string[]>(csv, { delimiter: ',', newline: '\r\n' }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@＝]|^\t/.test(cell))).toEqual([]);
      for (const file of [csv, writeFile(messages, 'json')]) {
        expect(readFile(Buffer.from(file)).rows.map((row) => row.text)).toEqual(texts);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('leaves alone the messages that a file leaves blank', () => {
  expect(plan('key,translation\nerror.banned,\n')).toEqual({ changes: [], unchanged: 0, blank: 1, problems: [] });
});

const added = (code) => makeTranslations([{ code, name: code, direction: 'ltr' }], []).at(-1);

it.each([
  ['ru', 'cp1251', 'Да'],
  ['ru', 'utf-8', 'Партия окончена'],
  ['pl', 'cp1250', 'Błąd'],
  ['sr', 'cp1251', 'Крај'],
  ['sr-Latn', 'cp1250', 'Greška u meču'],
  ['el', 'cp1253', 'Τέλος'],
  ['tr', 'cp1254', 'Yanlış'],
  ['ja', 'cp932', '対局は終了しました'],
  ['zh-TW', 'big5', '比賽結束'],
  ['de', 'cp1252', 'Wirklich???'],
  ['de', 'utf-8', 'Was??? Größe?? Siehe example.org/hilfe?lang=de'],
  ['fr-CA', 'cp1252', 'Vraiment ???'],
])('reads %s saved as %s: %s', (code, encoding, after) => {
  const file = iconv.encode(`key;translation\r\nerror.banned;${after}\r\n`, encoding);
  expect(planImport(added(code), file)).toMatchObject({ problems: [], changes: [{ after }] });
});

it('warns of a file in another language, but not of one in a kindred language', () => {
  const french = writeFile(translations[1].messages, 'csv');
  const warn = (translation, file) =>
    findWarnings(translation, planImport(translation, Buffer.from(file)).changes, translations);
  expect(warn(german, french)).toEqual(['Most of these messages are the same as in Français']);
  expect(warn(german, '{"error.banned": "Нет"}')).toEqual(['Most of these messages are not in the script of Deutsch']);
  expect(warn(german, '{"error.banned": "Gesperrt"}')).toEqual([]);
  expect(warn(added('ja'), '{"error.banned": "だめ"}')).toEqual([]);
  expect(warn(added('fr-CA'), french)).toEqual([]);
});

it('passes over any number of blank rows at the end, and stops at 10,000 rows or 100 problems', () => {
  expect(plan(clean + '\n,\n'.repeat(20_000))).toMatchObject({ problems: [], changes: { length: 2 } });
  const tooMany = [{ line: 10_002, message: expect.stringContaining('more than 10,000 rows') }];
  expect(plan(`key,translation\n${'\n'.repeat(20_000)}error.banned,Nein`).problems).toEqual(tooMany);
  expect(plan(`{\n${'"a": "b",\n'.repeat(20_000)}"a": "b"}`).problems).toEqual(tooMany);
  expect(readFile(Buffer.from(`key,translation\n${'a,b,c\n'.repeat(5000)}`)).problems).toHaveLength(100);
});
