import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, seenVersion, time, version } from '../fields.ts';
import { siteStatusSchema } from '../site.ts';

const operator = { states: ['signed_in'], privilege: 'operations', errors: [] } as const;
const editor = { ...operator, errors: ['changed_meanwhile'] } as const;
const versioned = z.strictObject({ version: seenVersion });
const text = z.string().trim().max(500);
const setting = z.string().nullable();

export const operationCommands = {
  'operations.get': {
    ...operator,
    summary: 'Read the state of maintenance, the notice, the nodes and the latest stoppages.',
    readOnly: true,
    input: nothing,
    output: siteStatusSchema.extend({
      versions: z.object({ maintenance: version, notice: version }),
      nodes: z.array(
        z.object({
          id,
          host: z.string(),
          version: z.string(),
          startedAt: time,
          seenAt: time,
          sockets: z.int(),
          alive: z.boolean(),
          settings: z.record(z.string(), setting).describe('Those that every node should have alike, without secrets'),
        }),
      ),
      disagreements: z
        .array(z.object({ name: z.string(), values: z.array(z.object({ value: setting, nodeIds: z.array(id) })) }))
        .describe('The settings in which the living nodes differ'),
      stoppages: z.array(
        z.object({ cause: z.enum(['maintenance', 'outage']), startedAt: time, endedAt: time.nullable() }),
      ),
    }),
  },
  'maintenance.start': {
    ...editor,
    summary: 'Stop play and pause every clock, or change the message that players see meanwhile.',
    input: versioned.extend({ message: text.default('') }),
    output: nothing,
  },
  'maintenance.end': { ...editor, summary: 'Let play go on.', input: versioned, output: nothing },
  'notice.post': {
    ...editor,
    summary: 'Show a notice to all players for a time, in place of any other.',
    input: versioned.extend({ text: text.min(1), minutes: z.int().min(1).max(43_200).default(60) }),
    output: nothing,
  },
  'notice.clear': { ...editor, summary: 'Take the notice down.', input: versioned, output: nothing },
} as const satisfies CommandTable;
