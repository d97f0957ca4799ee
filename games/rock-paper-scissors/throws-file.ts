import type { Gesture } from './circle.ts';

/** One person's throws in a game of rock-paper-scissors, in order. */
export type Recording = readonly Gesture[];

export interface Malformed {
  readonly malformed: string;
}

const gestures: Readonly<Record<string, Gesture>> = { R: 'rock', P: 'paper', S: 'scissors' };
const separators = ['\t', ';', ','];

/** A separator between double quotes is part of its cell. */
function cellsOf(line: string, separator: string): string[] {
  const cells = [''];
  for (const [index, part] of line.split('"').entries()) {
    const [first, ...rest] = index % 2 === 1 ? [part] : part.split(separator);
    cells.push(`${cells.pop()}${first}`, ...rest);
  }
  return cells.map((cell) => cell.trim().toUpperCase());
}

function readRow(cells: readonly string[], header: readonly string[]): Recording | Malformed {
  if (cells.length < header.findLastIndex(Boolean) + 1 || cells.slice(header.length).some(Boolean)) {
    return { malformed: `the header has ${header.length} columns, but this row has ${cells.length}` };
  }
  const letters = [...(cells[header.indexOf('THROWS')] ?? '')];
  if (letters.length === 0) return { malformed: 'the "throws" column is empty' };
  const bad = letters.findIndex((letter) => !(letter in gestures));
  if (bad !== -1) return { malformed: `throw ${bad + 1} is ${JSON.stringify(letters[bad])}, not R, P or S` };
  return letters.map((letter) => gestures[letter] as Gesture);
}

/** Reads a table with a game to a row, whose `throws` column holds the letters R, P and S. Titles above it are skipped. */
export function parseThrows(text: string): Recording[] | Malformed {
  const lines = text.split(/\r\n|\r|\n/);
  const separatorOf = (line: string): string | undefined =>
    separators
      .filter((separator) => cellsOf(line, separator).includes('THROWS'))
      .find((separator, index, all) => line.includes(separator) || index === all.length - 1);
  const top = lines.findIndex(separatorOf);
  const separator = separatorOf(lines[top] ?? '');
  if (separator === undefined) return { malformed: 'line 1: expected a header with a "throws" column' };

  const header = cellsOf(lines[top] ?? '', separator);
  if (header.indexOf('THROWS') !== header.lastIndexOf('THROWS')) {
    return { malformed: `line ${top + 1}: there is more than one "throws" column` };
  }
  const recordings: Recording[] = [];
  for (const [index, line] of lines.entries()) {
    const cells = cellsOf(line, separator);
    if (index <= top || !cells.some(Boolean)) continue;
    const row = readRow(cells, header);
    if ('malformed' in row) return { malformed: `line ${index + 1}: ${row.malformed}` };
    recordings.push(row);
  }
  return recordings.length > 0 ? recordings : { malformed: `line ${top + 1}: no games follow the header` };
}
