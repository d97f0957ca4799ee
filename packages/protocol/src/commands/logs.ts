import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, time } from '../fields.ts';

const level = z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal']);

const filter = z
  .string()
  .min(1)
  .max(200)
  .refine((text) => !text.includes('\0'), 'Expected text without a NUL character');

const entrySchema = z.object({
  id: z.int(),
  at: time,
  level,
  message: z.string(),
  node: id,
  component: z.string().nullable(),
  request: z.string().nullable(),
  player: z.string().nullable(),
  match: z.string().nullable(),
  details: z.record(z.string(), z.unknown()),
});

export const logCommands = {
  'logs.list': {
    summary: 'Search the log of all nodes, newest first.',
    states: ['signed_in'],
    privilege: 'logs',
    readOnly: true,
    input: z.strictObject({
      level: level.optional().describe('This level and those above it'),
      component: filter.optional(),
      request: filter.optional(),
      player: filter.optional(),
      match: filter.optional(),
      text: filter.optional().describe('Found anywhere in an entry, in any letter case. No character is special'),
      from: time.optional(),
      to: time.optional().describe('The first millisecond that is left out'),
      after: z
        .string()
        .regex(/^\d{1,15}\.\d{1,15}$/, "Expected an earlier answer's `next`")
        .optional(),
      limit: z.int().min(1).max(200).default(50),
    }),
    output: z.object({
      entries: z.array(entrySchema),
      next: z.string().nullable(),
      searchedTo: time.nullable().describe('How far back a search for text came, if it stopped short of a full page'),
    }),
    errors: [],
  },
  'logs.components': {
    summary: 'List the components that have an entry in the log.',
    states: ['signed_in'],
    privilege: 'logs',
    readOnly: true,
    input: nothing,
    output: z.object({ components: z.array(z.string()) }),
    errors: [],
  },
} as const satisfies CommandTable;
