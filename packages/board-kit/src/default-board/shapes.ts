import { isRecord, isScalar, type Scalar } from '../labels.ts';

/** What a value looks like, as far as its key and its contents tell. `key` is the nearest key above it. */
export type Shape = { readonly key: string } & (
  | { readonly kind: 'scalar'; readonly value: Scalar }
  | { readonly kind: 'seat'; readonly seat: number }
  | { readonly kind: 'die'; readonly pips: number }
  | { readonly kind: 'grid'; readonly columns: number; readonly cells: readonly Scalar[] }
  | { readonly kind: 'tiles' | 'lines' | 'record'; readonly items: readonly Shape[]; readonly more: number }
  | { readonly kind: 'log'; readonly items: readonly Shape[]; readonly more: number }
  | { readonly kind: 'bySeat'; readonly items: readonly Shape[] }
  | { readonly kind: 'omitted' }
);

export type Grid = Extract<Shape, { kind: 'grid' }>;

/** What is past these is left out, and the board says so. */
export const limits = { depth: 5, items: 60, logItems: 20, characters: 500, gridSide: 26, values: 3000 };

const longestTile = 12;

const gridKeys = /(board|grid|cells|squares|field|map)$/i;
const diceKeys = /(dice|^die|rolls?)$/i;
const logKeys = /(log|history|events|messages)$/i;
const seatKeys = /^(seat|player|current|toMove|winner|loser|owner|dealer|bidder|author|by)s?$|(Seat|Player)s?$/;
/** Plurals that are things on the table, even when there happen to be as many as there are seats. */
const thingKeys = /^(my|own)|(cards|tiles|heaps|piles|rows|columns|moves|rounds|words|letters|options|choices|rolls)$/i;

export function isSeat(key: string, value: unknown, seats: number): value is number {
  return seatKeys.test(key) && Number.isInteger(value) && Number(value) >= 0 && Number(value) < seats;
}

/** The top-level parts of a view. */
export function shapesOf(view: unknown, seats: number): readonly Shape[] {
  let budget = limits.values;

  function shapeOf(value: unknown, key: string, depth: number, width?: unknown): Shape {
    if (--budget < 0) return { kind: 'omitted', key };
    if (isScalar(value)) return scalarShape(value, key, seats);
    if (depth > limits.depth) return { kind: 'omitted', key };
    if (isRecord(value)) return recordShape(value, key, depth);
    const list = value as readonly unknown[];
    const grid = gridOf(list, key, seats, width);
    budget -= grid?.cells.length ?? 0;
    return grid ?? listShape(list, key, depth);
  }

  function recordShape(record: Readonly<Record<string, unknown>>, key: string, depth: number): Shape {
    const entries = Object.entries(record);
    const width = record.width ?? record.columns ?? record.cols;
    const items = take(entries, limits.items, ([name, value]) => shapeOf(value, name, depth + 1, width));
    return { kind: 'record', key, items, more: entries.length - items.length };
  }

  function listShape(list: readonly unknown[], key: string, depth: number): Shape {
    const shapeOfItem = (item: unknown): Shape => shapeOf(item, key, depth + 1);
    if (depth <= 2 && isBySeat(list, key, seats)) {
      // A hand of as many cards as there are seats is not by seat again.
      return { kind: 'bySeat', key, items: list.map((item) => shapeOf(item, key, 3)) };
    }
    const isLog = logKeys.test(key);
    const items = isLog ? take(list.toReversed(), limits.logItems, shapeOfItem) : take(list, limits.items, shapeOfItem);
    const small = list.every((item) => isScalar(item) && String(item).length <= longestTile);
    return { kind: isLog ? 'log' : small ? 'tiles' : 'lines', key, items, more: list.length - items.length };
  }

  function take<Item>(items: readonly Item[], most: number, shape: (item: Item) => Shape): Shape[] {
    return items.slice(0, most).flatMap((item) => (budget > 0 ? shape(item) : []));
  }

  const whole = shapeOf(view, Array.isArray(view) ? 'board' : '', 0);
  if (whole.kind !== 'record') return [{ ...whole, key: '' }];
  return whole.more > 0 ? [...whole.items, { kind: 'omitted', key: '' }] : whole.items;
}

function scalarShape(value: Scalar, key: string, seats: number): Shape {
  if (isSeat(key, value, seats)) return { kind: 'seat', key, seat: value };
  if (diceKeys.test(key) && typeof value === 'number' && [1, 2, 3, 4, 5, 6].includes(value))
    return { kind: 'die', key, pips: value };
  const tooLong = typeof value === 'string' && value.length > limits.characters;
  return { kind: 'scalar', key, value: tooLong ? `${value.slice(0, limits.characters)}…` : value };
}

function isBySeat(list: readonly unknown[], key: string, seats: number): boolean {
  if (list.length !== seats || seats < 2) return false;
  if (/BySeat$/.test(key) || list.every((item) => typeof item === 'boolean')) return true;
  if (diceKeys.test(key)) return list.some(Array.isArray);
  if (list.every((item) => isSeat(key, item, seats))) return false;
  return /(s|score)$/i.test(key) && !thingKeys.test(key) && !logKeys.test(key);
}

function gridOf(list: readonly unknown[], key: string, seats: number, width: unknown): Grid | null {
  const named = gridKeys.test(key);
  const [first] = list;
  const nested = Array.isArray(first) && list.every((row) => Array.isArray(row) && row.length === first.length);
  const cells = nested ? list.flat() : list;
  const columns = nested ? first.length : typeof width === 'number' ? width : Math.sqrt(list.length);
  const fits = (side: number): boolean => Number.isInteger(side) && side <= limits.gridSide && side >= (named ? 2 : 3);
  const likely = named || (nested && list.length !== seats && !logKeys.test(key));
  if (!likely || !fits(columns) || !fits(cells.length / columns) || !cells.every(isScalar)) return null;
  return { kind: 'grid', key, columns, cells };
}
