import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing } from '../fields.ts';
import { nameSchema } from '../names.ts';
import { playerSchema, playerStates } from '../player.ts';

const language = z
  .string()
  .max(35)
  .regex(/^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$/, { error: 'Give a language tag, such as en or pt-BR' })
  .describe('A language tag, such as en or pt-BR');

/** The ways in: external commands that open a player's session. */
export const entryCommands = {
  'guest.start': {
    summary: "Become a guest, who can play at once. Guests' names need not be unique.",
    states: ['anonymous'],
    input: z.strictObject({ name: nameSchema, language: language.optional() }),
    output: z.object({ token: z.string().describe("Opens this player's session"), player: playerSchema }),
    errors: [],
    grants: 'player',
  },
} as const satisfies CommandTable;

export const accountCommands = {
  'account.get': {
    summary: 'Read who you are, and your state.',
    states: playerStates,
    input: nothing,
    output: playerSchema.extend({
      state: z.enum(playerStates),
      language: language.nullable().describe('Null until the player chooses one'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;
