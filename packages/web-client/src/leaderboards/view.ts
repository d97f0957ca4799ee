import type { Scalar } from '@parlour/board-kit/labels.ts';
import type { Field } from '@parlour/board-kit/schema-form/fields.ts';
import type { GameListing } from '../games/listing.tsx';
import { optionsOf } from '../games/options.ts';

/** An option of a game for one, which has a leaderboard for each of its values. */
export interface Filter {
  readonly field: Field;
  readonly values: readonly Scalar[];
}

/** One leaderboard, as its address names it. */
export interface View {
  readonly game: string;
  /** A value for each of the game's filters, in their order. Other options are at their defaults. */
  readonly options: Readonly<Record<string, Scalar>>;
  readonly period: 'week' | 'all';
  /** The bots' board, in place of the people's. */
  readonly botAccounts?: boolean;
}

const mostValues = 12;

export function filtersOf(game: GameListing): Filter[] {
  const filters = game.seats.max === 1 ? optionsOf(game).map((field) => ({ field, values: valuesOf(field) })) : [];
  return filters.filter(({ values }) => values.length > 0 && values.length <= mostValues);
}

function valuesOf(field: Field): Scalar[] {
  if (field.kind === 'boolean') return [false, true];
  if (field.kind === 'choice') return field.choices.map(({ value }) => value);
  if (field.kind !== 'number' || !field.whole) return [];
  const { min = Number.NaN, max = Number.NaN } = field;
  return max - min < mostValues ? Array.from({ length: max - min + 1 }, (_, step) => min + step) : [];
}

export function usualView(game: GameListing, period: View['period']): View {
  const options = filtersOf(game).map(({ field, values }) => [
    field.name,
    values.find((value) => value === field.default) ?? values[0],
  ]);
  return { game: game.id, period, options: Object.fromEntries(options) };
}

/** Reads what follows the game's id in an address, such as `7/week`. */
export function parseView(game: GameListing, steps: readonly string[]): View | null {
  const filters = filtersOf(game);
  const weekly = steps.at(-1) === 'week' && [1, filters.length + 1].includes(steps.length);
  const view = usualView(game, weekly ? 'week' : 'all');
  const options = { ...view.options };
  for (const [place, step] of (weekly ? steps.slice(0, -1) : steps).entries()) {
    const filter = filters[place];
    const value = filter?.values.find((candidate) => stepOf(candidate) === step);
    if (!filter || value === undefined) return null;
    options[filter.field.name] = value;
  }
  return { ...view, options };
}

export function pathOf({ game, options, period, botAccounts }: View): string {
  return [
    botAccounts ? 'bot-leaderboards' : 'leaderboards',
    game,
    ...Object.values(options).map(stepOf),
    ...(period === 'week' ? [period] : []),
  ].join('/');
}

/** A dot in an address would make it a file's. */
function stepOf(value: Scalar): string {
  return encodeURIComponent(String(value)).replaceAll('.', '_') || '_';
}
