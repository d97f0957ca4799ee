import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { code, id, nothing, seenVersion, time, version } from '../fields.ts';
import { nameSchema } from '../names.ts';
import { entryCommands } from './account-entry.ts';
import { email, invitationToken } from './account-fields.ts';

export const accessSchema = z.object({
  guests: z.boolean().describe('False on a private server, where a guest needs the code of an open table or room'),
  registration: z.boolean().describe('False where a new account needs an invitation'),
});

const domains = z.array(z.string()).describe('If there are any, an address elsewhere needs an invitation');

export const registrationCommands = {
  'registration.get': {
    summary: 'Read who may register, and whether an invitation still works.',
    states: ['anonymous'],
    readOnly: true,
    input: z.strictObject({ invitationToken }),
    output: z.object({
      open: z.boolean().describe('Whether `account.register` takes anyone without an invitation'),
      domains,
      invited: z.boolean(),
    }),
    errors: [],
  },
  'registration.start': {
    ...entryCommands['guest.start'],
    summary:
      'Become a guest in order to send `account.register`. It needs no code, and is refused where that would be.',
    input: z.strictObject({ name: nameSchema, email, invitationToken }),
  },
} as const satisfies CommandTable;

export const guestCommands = {
  'guest.enter': {
    summary: 'On a private server, let this guest into one more open table or room. It takes no seat.',
    states: ['active'],
    input: z.strictObject({ code }),
    output: nothing,
    errors: [],
  },
} as const satisfies CommandTable;

const invitationSchema = z.object({
  id,
  note: z.string(),
  status: z.enum(['open', 'used', 'expired', 'revoked']),
  uses: z.int(),
  maxUses: z.int(),
  createdBy: z.string(),
  createdAt: time,
  expiresAt: time,
});

const inviter = { states: ['signed_in'], privilege: 'players' } as const;

export const accessCommands = {
  'access.get': {
    ...inviter,
    orPrivilege: 'constants',
    summary: 'Read who may come in. The two switches are the constants `access.guests` and `access.registration`.',
    readOnly: true,
    input: nothing,
    output: accessSchema.extend({ domains, version, sendsMail: z.boolean() }),
    errors: [],
  },
  'access.setDomains': {
    summary: 'Limit registration to these mail domains, or with none lift the limit.',
    states: ['signed_in'],
    privilege: 'constants',
    input: z.strictObject({
      domains: z.array(z.string().max(255)).max(100).describe('As example.com, or *.example.com for its sub-domains'),
      version: seenVersion,
    }),
    output: z.object({ domains, version }),
    errors: ['changed_meanwhile'],
  },
  'invitations.list': {
    ...inviter,
    summary: 'List the invitations to register, the newest first. At most 500 are kept.',
    readOnly: true,
    input: nothing,
    output: z.object({ invitations: z.array(invitationSchema) }),
    errors: [],
  },
  'invitations.create': {
    ...inviter,
    summary: 'Make a link by which people may register, with any address. It is shown only now.',
    input: z.strictObject({
      note: z.string().trim().max(100).default('').describe('Whom it is for. Only administrators see it'),
      maxUses: z.int().min(1).max(10_000).default(1),
      days: z.int().min(1).max(365).default(7),
    }),
    output: z.object({ id, link: z.string(), expiresAt: time }),
    errors: [],
  },
  'invitations.revoke': {
    ...inviter,
    summary: 'Stop an invitation, also for registrations that await confirmation. Accounts made with it stay.',
    input: z.strictObject({ invitationId: id }),
    output: nothing,
    errors: ['invitation_not_found'],
  },
} as const satisfies CommandTable;
