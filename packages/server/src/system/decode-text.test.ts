import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './decode-text.ts';

const western = [
  '{}',
  '{"a.size":5}',
  '{"a":"è"}',
  'key,translation\na,Aller à la revanche',
  'k,L’œuvre, 5 €',
  'k,Café',
];
const unicode = [...western, '{"a":"Привет"}', `key,translation\na,${'日本語のテキストです'.repeat(40)}`];

it.each(['utf-8', 'utf-16le', 'utf-16be'])('reads %s with and without a mark, however short the text', (encoding) => {
  for (const addBOM of [true, false]) {
    expect(unicode.map((text) => decodeText(iconv.encode(text, encoding, { addBOM })))).toEqual(unicode);
  }
});

it('reads Windows-1252 unless it is given another code page', () => {
  expect(western.map((text) => decodeText(iconv.encode(text, 'cp1252')))).toEqual(western);
  expect(decodeText(iconv.encode('k,Błąd', 'cp1250'), 'cp1250')).toBe('k,Błąd');
});

it.each(['utf-8', 'cp1252'])('reads %s whose first accent comes late', (encoding) => {
  expect(decodeText(iconv.encode(`${'plain\r\n'.repeat(45_000)}déjà vu`, encoding)).slice(-9)).toBe('n\ndéjà vu');
});
