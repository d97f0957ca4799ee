import { decodeText } from '../../decode-text.ts';
import type { Message } from '../edition.ts';
import { readCsv, writeCsv } from './csv.ts';
import { readJson, writeJson } from './json.ts';
import { type Reading, unreadable } from './rows.ts';

/** Also behind a comment or a code fence, so that the error speaks of JSON. */
const looksLikeJson = /^\s*(\{|\[\s*[{"\]]|(\/[/*]|```).*\n\s*\{)/;

/** Reads JSON or CSV, whichever it is, in any encoding that Excel or Notepad saves. */
export function readFile(bytes: Uint8Array): Reading {
  const text = decodeText(bytes);
  if (text.trim() === '') return unreadable(null, 'The file is empty');
  if (text.includes('\0')) return unreadable(null, 'This is not a text file. Save a workbook as CSV UTF-8 first');
  return looksLikeJson.test(text) ? readJson(text) : readCsv(text);
}

/** A missing message is written blank, for a translator to fill. */
export function writeFile(messages: readonly Message[], format: 'json' | 'csv'): string {
  const rows = messages.map(({ key, english, text }) => ({ key, english, text: text ?? '' }));
  return format === 'json' ? writeJson(rows) : writeCsv(rows);
}
