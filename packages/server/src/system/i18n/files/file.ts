import { isUtf8 } from 'node:buffer';
import type { Message } from '../edition.ts';
import { readCsv, writeCsv } from './csv.ts';
import { readJson, writeJson } from './json.ts';
import { type Reading, unreadable } from './rows.ts';

/** Also behind a comment or a code fence, so that the error speaks of JSON. */
const looksLikeJson = /^\s*(\{|\[\s*[{"\]]|(\/[/*]|```).*\n\s*\{)/;

/** Reads JSON or CSV, whichever it is, in any encoding that Excel or Notepad saves. */
export function readFile(bytes: Uint8Array): Reading {
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1, and so loses œ, ’ and €.
  const decoder = new TextDecoder(encodingOf(bytes));
  const decoded = decoder.decode(bytes, { stream: true }) + decoder.decode();
  const text = decoded.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  if (text.trim() === '') return unreadable(null, 'The file is empty');
  if (text.includes('\0')) return unreadable(null, 'This is not a text file. Save a workbook as CSV UTF-8 first');
  return looksLikeJson.test(text) ? readJson(text) : readCsv(text);
}

/** A missing message is written blank, for a translator to fill. */
export function writeFile(messages: readonly Message[], format: 'json' | 'csv'): string {
  const rows = messages.map(({ key, english, text }) => ({ key, english, text: text ?? '' }));
  return format === 'json' ? writeJson(rows) : writeCsv(rows);
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second, third] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  const hasUtf8Mark = first === 0xef && second === 0xbb && third === 0xbf;
  return hasUtf8Mark || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
