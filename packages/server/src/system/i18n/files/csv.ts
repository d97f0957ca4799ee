import Papa from 'papaparse';
import { countLineBreaks, type Reading, unreadable } from './rows.ts';

const delimiters = [',', ';', '\t', '|'];
const maxHeaderLine = 50;

/** A cell that a spreadsheet could run gets an apostrophe in front. So does one that looks as if it had been given one. */
const needsGuard = /^'*[\s=+\-@＝＋－＠]/;

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
}

/** With the byte order mark by which Excel knows UTF-8. */
export function writeCsv(rows: readonly { key: string; english: string; text: string }[]): string {
  const data = rows.map(({ key, english, text }) => [key, english, text]);
  const csv = Papa.unparse({ fields: ['key', 'english', 'translation'], data }, { escapeFormulae: needsGuard });
  return `\ufeff${csv}\r\n`;
}

/** Reads the columns `key` and `translation`. Other columns, and whatever is above the header, are passed over. */
export function readCsv(text: string): Reading {
  const lines = text.split('\n');
  const header = findHeader(lines);
  if (!header) {
    return unreadable(null, `None of the first ${maxHeaderLine} lines names the columns "key" and "translation"`);
  }
  const repeated = ['key', 'translation'].find((name) => header.names.indexOf(name) !== header.names.lastIndexOf(name));
  if (repeated) return unreadable(header.line, `Two columns are named "${repeated}"`);
  return readRows(lines.slice(header.line).join('\n'), header);
}

/** The header also settles the delimiter, which counting could not: messages are full of commas. */
function findHeader(lines: readonly string[]): Header | null {
  for (const [index, line] of lines.slice(0, maxHeaderLine).entries()) {
    for (const delimiter of delimiters) {
      const [cells = []] = Papa.parse<string[]>(line, { delimiter }).data;
      const names = cells.map((cell) => cell.trim().toLowerCase());
      if (names.includes('key') && names.includes('translation')) return { line: index + 1, delimiter, names };
    }
  }
  return null;
}

function readRows(body: string, { delimiter, names, line: headerLine }: Header): Reading {
  const reading: Reading = { rows: [], problems: [] };
  const [keyColumn, textColumn] = [names.indexOf('key'), names.indexOf('translation')];
  const width = names.findLastIndex((name) => name !== '') + 1;
  let nextLine = headerLine + 1;

  function step({ data: cells, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    const line = nextLine;
    nextLine += 1 + countLineBreaks(cells.join(''));
    const used = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (errors.length > 0) {
      reading.problems.push({ line, message: 'A quoted cell is not closed, or a quote inside it is not doubled' });
      parser.abort();
    } else if (used > width || (used > 0 && cells.length <= Math.max(keyColumn, textColumn))) {
      const hint = used > width ? '. Put quotes round a text that holds the delimiter' : '';
      reading.problems.push({
        line,
        message: `The header has ${width} cells, but this row has ${cells.length}${hint}`,
      });
    } else if (used > 0) {
      reading.rows.push({ line, key: cells[keyColumn] ?? '', text: unguard(cells[textColumn] ?? '') });
    }
  }

  Papa.parse<string[]>(body, { delimiter, newline: '\n', step });
  return reading;
}

function unguard(cell: string): string {
  return cell.startsWith("'") && needsGuard.test(cell) ? cell.slice(1) : cell;
}
