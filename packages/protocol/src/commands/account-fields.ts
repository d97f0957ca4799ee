import { z } from 'zod';

export const language = z
  .string()
  .max(35)
  .regex(/^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8})*$/, { error: 'Give a language tag, such as en or pt-BR' })
  .describe('A language tag, such as en or pt-BR');

/** What someone may type to log in. A mistake in it is a wrong guess rather than bad input. */
export const anyEmail = z
  .string()
  .max(320, { abort: true })
  .trim()
  .toLowerCase()
  .normalize('NFC')
  .describe('Letter case and surrounding spaces do not matter');

export const email = anyEmail
  .max(254)
  .regex(/^[^\s\p{C}@<>()[\]\\,;:"]+@[^\s\p{C}@<>()[\]\\,;:"]+$/u, 'Expected an address such as name@example.com');

export const anyPassword = z.string().max(1024);
export const password = anyPassword.min(8, 'Use at least 8 characters');
export const token = z.string().max(256);
export const invitationToken = token.optional().describe('What follows the # in an invitation to register');
export const guestToken = token
  .optional()
  .describe('A guest whose record passes to the account. A browser’s cookie is used if this is left out');
