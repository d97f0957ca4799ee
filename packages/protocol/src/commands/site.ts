import { z } from 'zod';
import type { CommandTable, SessionState } from '../command.ts';
import { nothing, time } from '../fields.ts';
import { siteStatusSchema } from '../site.ts';
import { accessSchema } from './access.ts';

const pingCommand = {
  summary: "Read the server's time, and prove that the socket lives.",
  readOnly: true,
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
    readOnly: true,
    input: nothing,
    output: siteStatusSchema.extend({
      publicUrl: z.string().describe('The address to put in links. It ends with a slash'),
      sendsMail: z.boolean().describe('Whether it has a mail server'),
      access: accessSchema,
      signIn: z.object({
        provider: z.string().nullable().describe("The identity provider's name, if there is one"),
        passwords: z.boolean().describe('Whether players may register and log in with a password'),
      }),
      botAccounts: z.literal(true).optional().describe('Accounts may make bots'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;
