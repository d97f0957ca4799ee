import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { code, nothing } from '../fields.ts';
import { nameSchema } from '../names.ts';
import { playerSchema } from '../player.ts';
import { anyEmail, anyPassword, email, guestToken, language, password, token } from './account-fields.ts';

const admission = z.object({ token: z.string().describe("Opens this player's session"), player: playerSchema });
const linkToken = token.describe('What follows the # in the link');

/** The ways in: external commands that open a player's session, or follow a mailed link. */
export const entryCommands = {
  'guest.start': {
    summary: "Become a guest, who can play at once. Guests' names need not be unique.",
    states: ['anonymous'],
    input: z.strictObject({
      name: nameSchema,
      language: language.optional(),
      unnamed: z.boolean().optional().describe('The name is a stand-in, for playing alone'),
      code: code.optional().describe('Of an open table or room. A private server answers `forbidden` without one'),
    }),
    output: admission,
    errors: [],
    grants: 'player',
  },
  'account.login': {
    summary: "Log in. A guest's matches, scores and reports pass to the account.",
    states: ['anonymous'],
    input: z.strictObject({ email: anyEmail, password: anyPassword, guestToken }),
    output: admission,
    // Its reason is `unconfirmed` for the password of a registration that awaits confirmation.
    errors: ['bad_credentials'],
    grants: 'player',
  },
  'account.confirm': {
    summary: 'Confirm a registration or a new address, by its mailed link. It opens no session.',
    states: ['anonymous'],
    input: z.strictObject({
      token: linkToken,
      name: nameSchema.optional().describe('Another name, if the first has been taken meanwhile'),
    }),
    output: z.object({ confirmed: z.enum(['registration', 'address']), email: z.string() }),
    errors: ['bad_link', 'name_taken', 'email_taken'],
  },
  'account.requestReset': {
    summary: 'Have a link mailed that sets a new password. The reply is the same for an unknown address.',
    states: ['anonymous'],
    input: z.strictObject({ email }),
    output: nothing,
    errors: [],
  },
  'account.reset': {
    summary: 'Set a new password by a reset link, sign out every device, and log in.',
    states: ['anonymous'],
    input: z.strictObject({ token: linkToken, password, guestToken }),
    output: admission,
    errors: ['bad_link'],
    grants: 'player',
  },
  'account.unsubscribe': {
    summary: 'Stop the mail that says that it is your turn.',
    states: ['anonymous'],
    duringMaintenance: true,
    input: z.strictObject({ key: token.describe('The last part of the address that such a mail gives') }),
    output: nothing,
    errors: ['bad_link'],
  },
} as const satisfies CommandTable;
