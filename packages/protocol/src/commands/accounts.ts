import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, time } from '../fields.ts';
import { nameSchema } from '../names.ts';
import { playerSchema, playerStates } from '../player.ts';
import { anyPassword, email, invitationToken, language, password } from './account-fields.ts';

export { entryCommands } from './account-entry.ts';

const inGoodStanding = ['active', 'vacation'] as const;
const unlessBanned = ['active', 'vacation', 'disabled'] as const;

const proof = anyPassword.optional().describe('May be left out after `account.prove`');

const preferences = z.strictObject({
  theme: z.enum(['system', 'light', 'dark']),
  sound: z.boolean(),
  turnMail: z.boolean().describe('Whether a mail says that it is your turn in a slow game, or brings its news'),
});

const mailed = z.object({
  awaitsConfirmation: z.boolean().describe('True on a server that sends mail: nothing changes until the link is used'),
});

const device = z.object({
  id,
  browser: z.string().nullable(),
  system: z.string().nullable(),
  createdAt: time,
  lastUsedAt: time.describe('Right to within an hour'),
  current: z.boolean(),
});

export const accountCommands = {
  'account.get': {
    summary: 'Read who you are, and your state.',
    states: playerStates,
    readOnly: true,
    input: nothing,
    output: playerSchema.extend({
      unnamed: z.boolean().describe('True while the name is a stand-in'),
      state: z.enum(playerStates),
      ban: z.object({ reason: z.string(), until: time.nullable() }).nullable(),
      language: language.nullable().describe('Null until the player chooses one'),
      email: z.string().nullable().describe('Null for a guest, and if an identity provider vouched for none'),
      pendingEmail: z.string().nullable().describe('An address that awaits confirmation'),
      pendingMailProblem: z
        .enum(['delayed', 'failed'])
        .nullable()
        .describe('The mail to that address could not be sent yet, or was refused or given up'),
      preferences: z.object(preferences.shape),
    }),
    errors: [],
  },
  'account.register': {
    summary: 'Make an account of this guest, with the same id. With mail, the reply is the same for a known address.',
    states: inGoodStanding,
    input: z.strictObject({ email, password, name: nameSchema.optional(), invitationToken }),
    output: mailed,
    errors: ['name_taken', 'email_taken', 'already_registered'],
  },
  'account.rename': {
    summary: 'Change your name.',
    states: inGoodStanding,
    input: z.strictObject({ name: nameSchema }),
    output: nothing,
    errors: ['name_taken'],
  },
  'account.changeEmail': {
    summary: 'Change your address. The old one is told.',
    states: unlessBanned,
    input: z.strictObject({ email, password: proof }),
    output: mailed,
    errors: ['not_registered', 'bad_credentials', 'email_taken'],
  },
  'account.changePassword': {
    summary: 'Change your password, or set a first one, and sign out your other devices.',
    states: unlessBanned,
    input: z.strictObject({ currentPassword: proof, password }),
    output: nothing,
    errors: ['not_registered', 'bad_credentials'],
  },
  'account.setPreferences': {
    summary: 'Change the preferences that you give.',
    states: unlessBanned,
    input: preferences.partial(),
    output: nothing,
    errors: [],
  },
  'account.devices': {
    summary: 'List your signed-in devices, the last used first.',
    states: unlessBanned,
    readOnly: true,
    input: nothing,
    output: z.object({ devices: z.array(device) }),
    errors: [],
  },
  'account.revokeDevice': {
    summary: 'Sign out one of your devices.',
    states: unlessBanned,
    duringMaintenance: true,
    input: z.strictObject({ deviceId: id }),
    output: nothing,
    errors: ['device_not_found'],
  },
  'account.logout': {
    summary: 'End this session. A guest has no way back in.',
    states: playerStates,
    duringMaintenance: true,
    input: nothing,
    output: nothing,
    errors: [],
    revokes: true,
  },
  'account.export': {
    summary:
      'Download all that is held on you, with your latest 10,000 matches, 100,000 moves, 500 rooms and 10,000 messages. Use HTTP.',
    states: playerStates,
    readOnly: true,
    input: nothing,
    output: z.looseObject({ format: z.literal('parlour-player'), formatVersion: z.int(), exportedAt: time }),
    errors: [],
  },
  'account.erase': {
    summary: 'Erase yourself for good, and resign your games. Opponents keep their matches, without your name.',
    states: playerStates,
    input: z.strictObject({ password: proof.describe('Left out by a guest, and after `account.prove`') }),
    output: nothing,
    errors: ['bad_credentials'],
    revokes: true,
  },
} as const satisfies CommandTable;
