import { z } from 'zod';
import type { CommandTable, SessionState } from '../command.ts';
import { nothing, time } from '../fields.ts';

const pingCommand = {
  summary: "Read the server's time, and prove that the socket lives.",
  input: nothing,
  output: z.object({ now: time }),
  errors: [],
} as const;

export function ping(states: readonly SessionState[]): typeof pingCommand & { states: readonly SessionState[] } {
  return { ...pingCommand, states };
}

export const siteCommands = {
  'site.get': {
    summary: 'Describe this server.',
    states: ['anonymous'],
    input: nothing,
    output: z.object({ publicUrl: z.string().describe('The address to put in links. It ends with a slash') }),
    errors: [],
  },
  'languages.list': {
    summary: 'List the languages that this server speaks.',
    states: ['anonymous'],
    input: nothing,
    output: z.object({ languages: z.array(z.object({ code: z.string(), name: z.string() })) }),
    errors: [],
  },
} as const satisfies CommandTable;
