import { z } from 'zod';
import type { CommandTable } from '../command.ts';

export const administratorCommands = {
  'admin.login': {
    summary: 'Sign in as an administrator.',
    states: ['anonymous', 'signed_in'],
    input: z.strictObject({
      email: z.string().max(320).describe('Letter case and surrounding spaces do not matter'),
      password: z.string().max(1024),
    }),
    output: z.object({ token: z.string() }),
    errors: ['bad_credentials'],
    grants: 'admin',
  },
} as const satisfies CommandTable;
