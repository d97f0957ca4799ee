import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, time } from '../fields.ts';
import { siteStatusSchema } from '../site.ts';

const operator = { states: ['signed_in'], privilege: 'operations', errors: [] } as const;
const text = z.string().trim().max(500);

export const operationCommands = {
  'operations.get': {
    ...operator,
    summary: 'Read the state of maintenance, the notice, the nodes and the latest stoppages.',
    readOnly: true,
    input: nothing,
    output: siteStatusSchema.extend({
      nodes: z.array(
        z.object({
          id,
          host: z.string(),
          version: z.string(),
          startedAt: time,
          seenAt: time,
          sockets: z.int(),
          alive: z.boolean(),
        }),
      ),
      stoppages: z.array(
        z.object({ cause: z.enum(['maintenance', 'outage']), startedAt: time, endedAt: time.nullable() }),
      ),
    }),
  },
  'maintenance.start': {
    ...operator,
    summary: 'Stop play and pause every clock, or change the message that players see meanwhile.',
    input: z.strictObject({ message: text.default('') }),
    output: nothing,
  },
  'maintenance.end': { ...operator, summary: 'Let play go on.', input: nothing, output: nothing },
  'notice.post': {
    ...operator,
    summary: 'Show a notice to all players for a time, in place of any other.',
    input: z.strictObject({ text: text.min(1), minutes: z.int().min(1).max(43_200).default(60) }),
    output: nothing,
  },
  'notice.clear': { ...operator, summary: 'Take the notice down.', input: nothing, output: nothing },
} as const satisfies CommandTable;
