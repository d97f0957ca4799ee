import { isRecord, type Scalar } from '../labels.ts';
import type { Grid } from './shapes.ts';

/** A legal move, with its values in the order of its group's `paths`. */
export interface Option {
  readonly move: unknown;
  readonly values: readonly unknown[];
}

/** Moves of one kind, such as all the bids. */
export interface MoveGroup {
  readonly id: string;
  /** The keys that lead to each value. A move that is a bare value has one empty path. */
  readonly paths: readonly (readonly string[])[];
  readonly options: readonly Option[];
}

/** A word under one of these says what kind of move it is. */
export const kindKeys = ['type', 'kind', 'action'];

export function groupMoves(moves: readonly unknown[]): MoveGroup[] {
  const groups = new Map<string, MoveGroup & { options: Option[] }>();
  for (const move of moves) {
    const leaves = leavesOf(move, []);
    const paths = leaves.map(({ path }) => path);
    const kind = isRecord(move) && leaves.length > 1 ? kindKeys.map((key) => move[key]) : null;
    const id = JSON.stringify([paths, kind]);
    const group = groups.get(id) ?? { id, paths, options: [] };
    group.options.push({ move, values: leaves.map(({ value }) => value) });
    groups.set(id, group);
  }
  return [...groups.values()];
}

function leavesOf(value: unknown, path: readonly string[]): { path: readonly string[]; value: unknown }[] {
  if (!isRecord(value) || Object.keys(value).length === 0) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

export interface Picked {
  /** For each path, the values that fit what is picked before it. */
  readonly choices: readonly (readonly unknown[])[];
  readonly option: Option;
}

/** Narrows a group one value at a time. A wish that no longer fits gives way to the first value that does. */
export function pick({ paths, options }: MoveGroup, wishes: Readonly<Record<number, string>>): Picked {
  let left = options;
  const choices = paths.map((_, index) => {
    const keyOf = ({ values }: Option): string => JSON.stringify(values[index]);
    const offered = new Map(left.map((option) => [keyOf(option), option.values[index]]));
    const chosen = [wishes[index], ...offered.keys()].find((key) => key !== undefined && offered.has(key));
    left = left.filter((option) => keyOf(option) === chosen);
    return [...offered.values()];
  });
  return { choices, option: left[0] as Option };
}

export function isEmpty(cell: Scalar | undefined): boolean {
  return cell === null || cell === '' || cell === ' ' || cell === '.' || cell === false;
}

/** The move for each cell, if every move of the group names an empty cell of its own. */
export function placeMoves({ paths, options }: MoveGroup, grid: Grid): ReadonlyMap<number, unknown> | null {
  const keys = paths.map((path) => path.at(-1) ?? '');
  const free = grid.cells.some(isEmpty) ? isEmpty : (cell: Scalar | undefined) => cell === 0;
  for (const origin of [0, 1]) {
    const placed = new Map(options.map(({ move, values }) => [cellOf(keys, values, grid, origin), move]));
    if (placed.size === options.length && [...placed.keys()].every((cell) => free(grid.cells[cell]))) return placed;
  }
  return null;
}

/** Reads `4`, `{cell: 4}`, `{square: 'b2'}` or `{row: 1, column: 1}`, counted from `origin`. Anything else is -1. */
function cellOf(keys: readonly string[], values: readonly unknown[], { columns }: Grid, origin: number): number {
  const at = (row: number, column: number): number => (column >= 0 && column < columns ? row * columns + column : -1);
  const find = (pattern: RegExp): unknown => values[keys.findIndex((key) => pattern.test(key))];
  const [row, column] = [find(/^(row|y)$/), find(/^(column|col|x)$/)];
  if (keys.length === 2 && typeof row === 'number' && typeof column === 'number')
    return at(row - origin, column - origin);

  // A move that names only a column is played at its top.
  if (keys.length === 1 && typeof column === 'number') return at(0, column - origin);

  const named = keys.length === 1 ? find(/^(|cell|square|index|position|place|at)$/) : undefined;
  if (typeof named === 'number') return named - origin;
  const [, letter, digits] = /^([a-z])(\d+)$/.exec(typeof named === 'string' ? named : '') ?? [];
  return letter ? at(Number(digits) - 1, letter.charCodeAt(0) - 'a'.charCodeAt(0)) : -1;
}

/** A cell's name, with a1 at the top left. */
export function cellName(cell: number, { columns }: Grid): string {
  return `${String.fromCharCode('a'.charCodeAt(0) + (cell % columns))}${Math.floor(cell / columns) + 1}`;
}
