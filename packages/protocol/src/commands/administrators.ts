import { z } from 'zod';
import { type CommandTable, privileges } from '../command.ts';
import { id, nothing, seenVersion, time, version } from '../fields.ts';

const anyPassword = z.string().max(1024);

const credentials = z.strictObject({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .max(254)
    .regex(/^[^\s@<>,;"\p{C}]+@[^\s@<>,;"\p{C}]+$/u, 'Expected an address such as name@example.com'),
  password: anyPassword.min(10, 'Use at least 10 characters'),
});

const { email, password } = credentials.shape;
const privilegeList = z.array(z.enum(privileges)).max(privileges.length);
const administrator = z.object({ id, email: z.string(), privileges: privilegeList, hasFactor: z.boolean() });
const forOwners = { states: ['signed_in'], privilege: 'administrators' } as const;
const filterText = z.string().trim().max(320);

const anyCode = z.string().trim().max(64);
const code = anyCode.describe('From the authenticator app, or a recovery code. Each counts once');
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()).describe('They cannot be read again') });
const proofErrors = ['bad_credentials', 'code_required', 'bad_code'] as const;

const auditEntry = z.object({
  id,
  at: time,
  actor: z.string().describe('An administrator’s address, or `stranger`, `terminal` or `settings`'),
  address: z.string().nullable().describe('The network address; null for the terminal and the settings'),
  command: z.string(),
  input: z.unknown().describe('Without secrets, and with large values cut'),
  outcome: z.string().nullable().describe('`ok`, an error code, or `failed`; null if the end was not recorded'),
});

export const administratorCommands = {
  'admin.login': {
    summary: 'Sign in as an administrator. One who has a second factor gives a `code` too.',
    states: ['anonymous', 'signed_in'],
    input: z.strictObject({
      email: z.string().max(320).describe('Letter case and surrounding spaces do not matter'),
      password: anyPassword,
      code: code.optional(),
    }),
    output: z.object({ token: z.string() }),
    errors: proofErrors,
    beforeFactor: true,
    grants: 'admin',
  },
  'admin.setUp': {
    summary: 'Create the first administrator, with the token of the one-time link, and sign in.',
    states: ['anonymous', 'signed_in'],
    input: z.strictObject({ token: z.string().max(256), email, password }),
    output: z.object({ token: z.string() }),
    errors: ['bad_link'],
    grants: 'admin',
  },
  'admin.get': {
    summary: 'Who is signed in, and with which privileges.',
    states: ['signed_in'],
    readOnly: true,
    input: nothing,
    beforeFactor: true,
    output: administrator.extend({
      expiresAt: time,
      recoveryCodesLeft: z.int(),
      factorRequired: z.boolean().describe('Without one, other commands then answer `forbidden`'),
    }),
    errors: [],
  },
  'admin.logout': {
    summary: 'End this session.',
    states: ['signed_in'],
    input: nothing,
    output: nothing,
    errors: [],
    beforeFactor: true,
    revokes: true,
  },
  'admin.changePassword': {
    summary: 'Change your own password, and end your other sessions.',
    states: ['signed_in'],
    input: z.strictObject({ currentPassword: anyPassword, password }),
    output: nothing,
    errors: ['bad_credentials'],
  },
  'admin.newFactor': {
    summary: 'A new secret for an authenticator app. Nothing is stored until `admin.setFactor`.',
    states: ['signed_in'],
    readOnly: true,
    beforeFactor: true,
    input: nothing,
    output: z.object({ secret: z.string(), uri: z.string().describe('An `otpauth:` address, for a QR code') }),
    errors: [],
  },
  'admin.setFactor': {
    summary: 'Set up or replace your own second factor, and end your other sessions.',
    states: ['signed_in'],
    beforeFactor: true,
    secretFields: ['code', 'newCode'],
    input: z.strictObject({
      currentPassword: anyPassword,
      code: anyCode.optional().describe('Of the factor that this one replaces, if there is one'),
      secret: z.string().regex(/^[A-Z2-7]{32}$/, 'Expected a secret from admin.newFactor'),
      newCode: anyCode.describe('What the app shows for `secret`'),
    }),
    output: recoveryCodes,
    errors: proofErrors,
  },
  'admin.newRecoveryCodes': {
    summary: 'Replace all of your recovery codes.',
    states: ['signed_in'],
    secretFields: ['code'],
    input: z.strictObject({ currentPassword: anyPassword, code }),
    output: recoveryCodes,
    errors: [...proofErrors, 'no_factor'],
  },
  'admin.removeFactor': {
    summary: 'Remove your own second factor.',
    states: ['signed_in'],
    secretFields: ['code'],
    input: z.strictObject({ currentPassword: anyPassword, code }),
    output: nothing,
    errors: [...proofErrors, 'factor_required'],
  },
  'administrators.list': {
    ...forOwners,
    summary: 'Every administrator, by address.',
    readOnly: true,
    input: nothing,
    output: z.object({
      administrators: z.array(administrator.extend({ createdAt: time, lastLoginAt: time.nullable(), version })),
    }),
    errors: [],
  },
  'administrators.add': {
    ...forOwners,
    summary: 'Add an administrator.',
    input: z.strictObject({ email, password, privileges: privilegeList }),
    output: z.object({ id }),
    errors: ['email_taken'],
  },
  'administrators.setPrivileges': {
    ...forOwners,
    summary: 'Replace an administrator’s privileges, in their open sessions too.',
    input: z.strictObject({ email, privileges: privilegeList, version: seenVersion }),
    output: nothing,
    errors: ['administrator_not_found', 'last_owner', 'changed_meanwhile'],
  },
  'administrators.resetPassword': {
    ...forOwners,
    summary: 'Give an administrator a new password, and end their sessions.',
    input: credentials,
    output: nothing,
    errors: ['administrator_not_found'],
  },
  'administrators.resetFactor': {
    ...forOwners,
    summary: 'Remove an administrator’s second factor, and end their sessions.',
    input: z.strictObject({ email }),
    output: nothing,
    errors: ['administrator_not_found'],
  },
  'administrators.requireFactor': {
    ...forOwners,
    summary: 'Require a second factor of every administrator, in open sessions too, or stop requiring it.',
    input: z.strictObject({ required: z.boolean() }),
    output: nothing,
    errors: ['no_factor'],
  },
  'administrators.remove': {
    ...forOwners,
    summary: 'Remove an administrator, and end their sessions.',
    input: z.strictObject({ email }),
    output: nothing,
    errors: ['administrator_not_found', 'last_owner'],
  },
  'audit.list': {
    ...forOwners,
    summary: 'The audit log, newest first.',
    readOnly: true,
    input: z.strictObject({
      actor: filterText.toLowerCase().optional(),
      command: filterText.optional(),
      about: filterText
        .optional()
        .describe("A player's id or whole name, a match's id, or the name of a constant or a task"),
      failed: z.boolean().optional().describe('Only those whose outcome is not `ok`'),
      from: time.optional(),
      to: time.optional(),
      after: z
        .string()
        .regex(/^\d{1,15}-\d{1,15}$/, 'Expected the `next` of an earlier page')
        .optional(),
      limit: z.int().min(1).max(200).default(50),
    }),
    output: z.object({
      entries: z.array(auditEntry),
      next: z.string().nullable(),
      names: z.record(z.string(), z.string()).describe('The present names of the players in these entries, by id'),
      commands: z.array(z.string()).describe('The commands that are recorded'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;
