import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing } from '../fields.ts';
import { playerSchema } from '../player.ts';
import { anyPassword, guestToken, token } from './account-fields.ts';

const departure = z.object({
  url: z.string().describe("The provider's page, to which to send the browser"),
  key: z.string().describe('Finishes this sign-in, within 15 minutes. Keep it secret, in the browser that started'),
});

/** Signing in through the identity provider. Without one, each answers `forbidden` with the reason `no_provider`. */
export const oidcCommands = {
  'oidc.start': {
    summary: 'Begin to sign in through the identity provider.',
    states: ['anonymous'],
    input: nothing,
    output: departure,
    errors: ['provider_unavailable'],
  },
  'oidc.finish': {
    summary: 'Finish what `oidc.start`, `account.link` or `account.prove` began. A first sign-in makes an account.',
    states: ['anonymous'],
    input: z.strictObject({
      key: token,
      query: z.string().max(8192).describe('The query with which the provider sent the browser back'),
      password: anyPassword.optional().describe('After `email_taken`: link the account that has the address'),
      separate: z.boolean().optional().describe('After `email_taken`: make another account, with no address'),
      guestToken,
    }),
    output: z.object({
      purpose: z.enum(['login', 'link', 'prove']),
      token: z.string().optional().describe("For `login`: opens this player's session"),
      player: playerSchema.optional().describe('For `login`'),
    }),
    errors: [
      'sign_in_expired',
      'provider_unavailable',
      'provider_refused',
      'email_taken',
      'bad_credentials',
      'wrong_identity',
    ],
    grants: 'player',
  },
} as const satisfies CommandTable;

export const identityCommands = {
  'account.methods': {
    summary: 'Read how you can prove who you are.',
    states: ['active', 'vacation', 'disabled', 'banned'],
    readOnly: true,
    input: nothing,
    output: z.object({
      hasPassword: z.boolean(),
      linked: z.boolean().describe('Whether you can sign in through the identity provider'),
      proven: z.boolean().describe('Whether this device may leave out the password just now'),
    }),
    errors: ['not_registered'],
  },
  'account.prove': {
    summary: 'Begin a fresh sign-in at the provider, which stands in for your password on this device for 5 minutes.',
    states: ['active', 'vacation', 'disabled', 'banned'],
    input: nothing,
    output: departure,
    errors: ['not_registered', 'provider_unavailable'],
  },
  'account.link': {
    summary: 'Begin to tie your account to who you are at the provider.',
    states: ['active', 'vacation'],
    input: z.strictObject({ password: anyPassword }),
    output: departure,
    errors: ['not_registered', 'bad_credentials', 'provider_unavailable'],
  },
  'account.unlink': {
    summary: 'Untie your account from the provider. You need a password to log in with.',
    states: ['active', 'vacation'],
    input: z.strictObject({ password: anyPassword }),
    output: nothing,
    errors: ['not_registered', 'bad_credentials'],
  },
} as const satisfies CommandTable;
