import { plain } from './text.ts';

const maxMovesShown = 200;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSimple(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

function inLine(value: unknown): string {
  if (value === null) return '·';
  return plain(isSimple(value) ? String(value) : JSON.stringify(value));
}

/** A list of lists, or a list whose length is a square, is most likely a grid. */
function rowsOf(value: unknown): unknown[][] | null {
  if (!Array.isArray(value) || value.length === 0) return null;
  if (value.every((row) => Array.isArray(row) && row.every(isSimple))) return value;
  const side = Math.sqrt(value.length);
  if (side < 3 || !Number.isInteger(side) || !value.every(isSimple)) return null;
  return Array.from({ length: side }, (_, row) => value.slice(row * side, (row + 1) * side));
}

function describeField([key, value]: [string, unknown]): string {
  const rows = rowsOf(value)?.map((row) => row.map(inLine));
  if (!rows) return `  ${plain(key)}: ${Array.isArray(value) ? value.map(inLine).join(', ') : inLine(value)}`;
  const width = rows.flat().reduce((widest, cell) => Math.max(widest, cell.length), 0);
  return [`  ${plain(key)}:`, ...rows.map((row) => `    ${row.map((cell) => cell.padStart(width)).join(' ')}`)].join(
    '\n',
  );
}

export function describeView(view: unknown): string {
  return `\n${Object.entries(isRecord(view) ? view : { view })
    .map(describeField)
    .join('\n')}\n`;
}

/** What to type for each move: its one value where that tells them apart, as in `{take: 2}`, and otherwise its number. */
function label(moves: readonly unknown[]): { names: string[]; areValues: boolean } {
  const values = moves.map((move) =>
    isRecord(move) && Object.keys(move).length === 1 ? Object.values(move)[0] : move,
  );
  const names = values.map((value) => inLine(value).toLowerCase());
  const fields = new Set(moves.map((move) => (isRecord(move) ? Object.keys(move).join() : '')));
  const canBeTyped = (name: string): boolean => /^[\w-]+$/.test(name) && !['quit', 'resign', 'rematch'].includes(name);
  const areValues = fields.size === 1 && names.every(canBeTyped) && new Set(names).size === moves.length;
  return { names: areValues ? names : moves.map((_, index) => String(index + 1)), areValues };
}

export function offerMoves(moves: readonly unknown[] | null): string {
  if (moves === null) return 'These moves cannot be listed. Type one as JSON.';
  const { names, areValues } = label(moves);
  const more =
    moves.length > maxMovesShown ? `\n  and ${moves.length - maxMovesShown} more, which can be typed as JSON` : '';
  const shown = names.slice(0, maxMovesShown);
  if (!areValues) return shown.map((name, index) => `  ${name}  ${inLine(moves[index])}`).join('\n') + more;
  return `  ${isRecord(moves[0]) ? plain(Object.keys(moves[0]).join()) : 'move'}: ${shown.join(', ')}${more}`;
}

export function pickMove(line: string, moves: readonly unknown[] | null): unknown {
  const index = label(moves ?? []).names.indexOf(line.toLowerCase());
  if (index !== -1) return moves?.[index];
  try {
    // A number that is not on the list is a slip.
    return moves && /^\d+$/.test(line) ? undefined : JSON.parse(line);
  } catch {
    return undefined;
  }
}
