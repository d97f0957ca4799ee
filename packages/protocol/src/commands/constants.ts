import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing } from '../fields.ts';

const value = z.union([z.number(), z.boolean()], { error: 'Expected a number or a boolean' });

const constantSchema = z.object({
  name: z.string(),
  category: z.string(),
  description: z.string(),
  type: z.enum(['integer', 'number', 'boolean']),
  unit: z.string().nullable(),
  value,
  default: value,
  min: z.number().nullable(),
  max: z.number().nullable(),
});

export const constantCommands = {
  'constants.list': {
    summary: 'List every constant, with its value, default and bounds.',
    states: ['signed_in'],
    privilege: 'constants',
    input: nothing,
    output: z.object({ constants: z.array(constantSchema).readonly() }),
    errors: [],
  },
  'constants.set': {
    summary: 'Change a constant, on every node and at once.',
    states: ['signed_in'],
    privilege: 'constants',
    input: z.strictObject({ name: z.string().max(128), value }),
    output: nothing,
    errors: [],
  },
} as const satisfies CommandTable;
