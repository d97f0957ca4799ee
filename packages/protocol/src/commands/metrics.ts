import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { time } from '../fields.ts';
import { siteStatusSchema } from '../site.ts';

const figure = z.number().nullable().describe('Null where nothing was measured');
const rates = { movesPerMinute: figure, errorsPerMinute: figure, p50Ms: figure, p99Ms: figure };

export const metricCommands = {
  'metrics.get': {
    summary: "Read the dashboard's figures, for all nodes together: now, and over a range of time.",
    states: ['signed_in'],
    readOnly: true,
    input: z.strictObject({ range: z.enum(['hour', 'day', 'week']).default('hour') }),
    output: z.object({
      now: z.object({ players: z.int(), sockets: z.int(), matches: z.int(), ...rates }),
      site: siteStatusSchema,
      stepMs: z.int(),
      points: z.array(z.object({ at: time, players: figure, matches: figure, ...rates })),
    }),
    errors: [],
  },
} as const satisfies CommandTable;
