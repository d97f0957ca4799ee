import Papa from 'papaparse';
import { decodeText } from '../decode-text.ts';
import type { Message } from './translation.ts';

export const maxProblems = 100;
/** Many times the number of messages. Blank rows count, unless they are at the end. */
const maxRows = 10_000;
const tooManyRows = `The file has more than ${maxRows.toLocaleString('en')} rows. Delete those that hold no message`;

export interface FileProblem {
  /** Null for the file as a whole. */
  readonly line: number | null;
  readonly message: string;
}

/** What could be read of a file, and what could not. */
interface ParsedFile {
  readonly rows: { readonly line: number; readonly key: string; readonly text: string }[];
  readonly problems: FileProblem[];
}

/** Also behind a comment or a code fence, so that the error speaks of JSON. */
const looksLikeJson = /^\s*(\{|\[\s*[{"\]]|(\/[/*]|```).*\n\s*\{)/;

/** Reads JSON or CSV, whichever it is, in Unicode or the given code page. */
export function readFile(bytes: Uint8Array, codePage?: string): ParsedFile {
  const text = decodeText(bytes, codePage);
  if (text.trim() === '') return unreadable(null, 'The file is empty');
  if (text.includes('\0')) return unreadable(null, 'This is not a text file. Save a workbook as CSV UTF-8 first');
  return looksLikeJson.test(text) ? readJson(text) : readCsv(text);
}

/** A missing message is written blank, for a translator to fill. */
export function writeFile(messages: readonly Message[], format: 'json' | 'csv'): string {
  const rows = messages.map(({ key, english, text }) => ({ key, english, text: text ?? '' }));
  return format === 'json' ? writeJson(rows) : writeCsv(rows);
}

const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s:,"{}[\]]+|[{}[\]]/g;

function writeJson(rows: readonly { key: string; text: string }[]): string {
  return `${JSON.stringify(Object.fromEntries(rows.map(({ key, text }) => [key, text])), null, 2)}\n`;
}

/** Reads one object of texts by key. */
function readJson(text: string): ParsedFile {
  try {
    if (Array.isArray(JSON.parse(text))) return unreadable(1, 'Expected one object of messages by key, not a list');
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position === undefined ? null : 1 + countLineBreaks(text.slice(0, Number(position)));
    return unreadable(line, `The file is not valid JSON: ${message.replace(/( in JSON)? at position.*/, '')}`);
  }
  return readMembers(text);
}

/** Walks valid JSON, since parsing it forgets the lines, and all but the last of a repeated key. */
function readMembers(text: string): ParsedFile {
  const rows: ParsedFile['rows'] = [];
  let line = 1;
  let counted = 0;
  let key: string | null = null;
  for (const { 0: token, index } of text.replace('{', ' ').matchAll(tokens)) {
    if (token === '}') break;
    line += countLineBreaks(text.slice(counted, index));
    counted = index;
    if (rows.length === maxRows) return unreadable(line, tooManyRows);
    if (key === null) key = JSON.parse(token) as string;
    else if (token === 'null' || token.startsWith('"')) {
      rows.push({ line, key, text: (JSON.parse(token) as string | null) ?? '' });
      key = null;
    } else return unreadable(line, 'Expected a message in quotes. The file is one flat object of messages by key');
  }
  return { rows, problems: [] };
}

const delimiters = [',', ';', '\t', '|'];
const maxHeaderLine = 50;
const maxHeaderLength = 2000;

/** An apostrophe goes before a cell that could be a formula, or that already looks escaped. */
const needsGuard = /^'*[\s=+\-@＝＋－＠]/;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** With the byte order mark by which Excel knows UTF-8. */
function writeCsv(rows: readonly { key: string; english: string; text: string }[]): string {
  const data = rows.map(({ key, english, text }) => [key, english, text]);
  const csv = Papa.unparse({ fields: ['key', 'english', 'translation'], data }, { escapeFormulae: needsGuard });
  return `\ufeff${csv}\r\n`;
}

/** Reads the columns `key` and `translation`. Other columns, and whatever is above the header, are passed over. */
function readCsv(text: string): ParsedFile {
  const lines = text.split('\n', maxHeaderLine);
  const header = findHeader(lines);
  if (!header) {
    return unreadable(null, `None of the first ${maxHeaderLine} lines names the columns "key" and "translation"`);
  }
  const repeated = ['key', 'translation'].find((name) => header.names.indexOf(name) !== header.names.lastIndexOf(name));
  if (repeated) return unreadable(header.line, `Two columns are named "${repeated}"`);
  const body = text.slice(lines.slice(0, header.line).join('\n').length + 1);
  return readRows(dropBlankEnd(body, header.delimiter), header);
}

/** A spreadsheet can save a million blank rows below the last message. */
function dropBlankEnd(body: string, delimiter: string): string {
  const blanks = `\n ${delimiter}`;
  let end = body.length;
  while (end > 0 && blanks.includes(body.charAt(end - 1))) end -= 1;
  const lineEnd = body.indexOf('\n', end);
  return lineEnd === -1 ? body : body.slice(0, lineEnd);
}

/** The header also settles the delimiter, which counting could not: messages are full of commas. */
function findHeader(lines: readonly string[]): Header | null {
  for (const [index, line] of lines.entries()) {
    for (const delimiter of delimiters) {
      const [cells = []] = Papa.parse<string[]>(line.slice(0, maxHeaderLength), { delimiter }).data;
      const names = cells.map((cell) => cell.trim().toLowerCase());
      if (names.includes('key') && names.includes('translation')) return { line: index + 1, delimiter, names };
    }
  }
  return null;
}

function readRows(body: string, { delimiter, names, line: headerLine }: Header): ParsedFile {
  const reading: ParsedFile = { rows: [], problems: [] };
  const [keyColumn, textColumn] = [names.indexOf('key'), names.indexOf('translation')];
  const width = names.findLastIndex((name) => name !== '') + 1;
  let nextLine = headerLine + 1;
  let rowCount = 0;

  function step({ data: cells, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    const line = nextLine;
    nextLine += 1 + countLineBreaks(cells.join(''));
    const used = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    rowCount += 1;
    if (rowCount > maxRows) {
      reading.problems.push({ line, message: tooManyRows });
      parser.abort();
    } else if (errors.length > 0) {
      reading.problems.push({ line, message: 'A quoted cell is not closed, or a quote inside it is not doubled' });
      parser.abort();
    } else if (used > width || (used > 0 && cells.length <= Math.max(keyColumn, textColumn))) {
      const hint = used > width ? '. Put quotes round a text that holds the delimiter' : '';
      reading.problems.push({
        line,
        message: `The header has ${width} cells, but this row has ${cells.length}${hint}`,
      });
      if (reading.problems.length === maxProblems) parser.abort();
    } else if (used > 0) {
      reading.rows.push({ line, key: cells[keyColumn] ?? '', text: unguard(cells[textColumn] ?? '') });
    }
  }

  // The fast mode would split the whole file into lines first.
  Papa.parse<string[]>(body, { delimiter, newline: '\n', fastMode: false, step });
  return reading;
}

function unguard(cell: string): string {
  return cell.startsWith("'") && needsGuard.test(cell) ? cell.slice(1) : cell;
}

function unreadable(line: number | null, message: string): ParsedFile {
  return { rows: [], problems: [{ line, message }] };
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === '\n') count += 1;
  return count;
}
