import { arena } from './arena.ts';
import type { Format, FormatName } from './format.ts';
import { knockout } from './knockout.ts';
import { roundRobin } from './round-robin.ts';
import { swiss } from './swiss.ts';
import { table } from './table.ts';

export { bracketOf } from './knockout.ts';

export const formats: Record<FormatName, Format> = { table, knockout, 'round-robin': roundRobin, swiss, arena };
