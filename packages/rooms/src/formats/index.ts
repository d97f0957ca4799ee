import type { Rules } from '@parlour/engine';
import { arena } from './arena.ts';
import { type Format, type FormatName, formatNames } from './format.ts';
import { knockout } from './knockout.ts';
import { roundRobin } from './round-robin.ts';
import { swiss } from './swiss.ts';
import { table } from './table.ts';

export { bracketOf } from './knockout.ts';

export const formats: Record<FormatName, Format> = { table, knockout, 'round-robin': roundRobin, swiss, arena };

/** The formats that suit a game, and the fewest entrants for each. One that nobody wins can only be played as a table. */
export function formatsFor({ seats, unranked }: Rules): Partial<Record<FormatName, number>> {
  const fewest = (unranked ? (['table'] as const) : formatNames).map((name) => [name, formats[name].fewest(seats)]);
  return Object.fromEntries(fewest.filter(([, count]) => count !== null));
}
