import { z } from 'zod';
import { lookSchema, pageNames } from '../brand.ts';
import type { CommandTable } from '../command.ts';
import { nothing, seenVersion, version } from '../fields.ts';
import { siteName } from '../names.ts';
import { languageCommands } from './translations.ts';

const maxImageBytes = 512 * 1024;
const maxImageLength = Math.ceil(maxImageBytes / 3) * 4;
const maxPageLength = 40_000;
/** JSON may spell a character in six bytes. */
const maxPageBytes = 6 * maxPageLength + 1024;

const operator = { states: ['signed_in'], privilege: 'operations', errors: [] } as const;
const messages = languageCommands['languages.messages'];
const page = z.enum(pageNames);
const html = z.string().describe('Safe to show: it has no script, and loads nothing');
const png = z.base64().max(maxImageLength, 'The image is larger than 512 KiB');
const accent = z
  .string()
  .regex(/^#[\da-fA-F]{6}$/, 'Give a colour as # and six hexadecimal digits, such as #1d4ed8')
  .toLowerCase();
const markdown = z
  .string()
  .max(maxPageLength, 'A page can have at most 40,000 characters')
  .refine((text) => !/(?![\t\n\r])[\p{Cc}\p{Cs}]/u.test(text), 'A page cannot contain control characters');

export const pageCommands = {
  'pages.get': {
    summary: 'Read the privacy, terms or contact page, in the nearest language that it is written in.',
    states: ['anonymous'],
    readOnly: true,
    input: z.strictObject({ name: page, language: messages.input.shape.language }),
    output: z.object({
      page: z.object({ language: messages.output.shape.language, html }).nullable().describe('Null if there is none'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;

export const brandCommands = {
  'brand.get': {
    ...operator,
    summary: "Read the site's name, logo and accent colour.",
    readOnly: true,
    input: nothing,
    output: lookSchema.extend({ accent: z.string().nullable(), version }),
  },
  'brand.set': {
    ...operator,
    summary: "Change the site's name, logo or accent colour. What is left out stays, and null restores the default.",
    maxBytes: 3 * maxImageLength + 8192,
    input: z.strictObject({
      name: siteName.nullable().optional(),
      accent: accent.nullable().optional(),
      logo: z
        .strictObject({
          banner: png.describe('For pages: a PNG of up to 512 × 256 pixels'),
          icon: png.describe('For tabs and home screens: a PNG of 192 × 192 pixels'),
          largeIcon: png.describe('For home screens and link previews: a PNG of 512 × 512 pixels, with a wide margin'),
        })
        .nullable()
        .optional(),
      version: seenVersion,
    }),
    output: z.object({ version }),
    errors: ['changed_meanwhile'],
  },
  'brand.preview': {
    ...operator,
    summary: 'Work out the shades that an accent colour would give.',
    readOnly: true,
    input: z.strictObject({ accent }),
    output: z.object({ shades: lookSchema.shape.shades.unwrap() }),
  },
  'pages.list': {
    ...operator,
    summary: 'Read the Markdown of the privacy, terms and contact pages, in every language.',
    readOnly: true,
    input: nothing,
    output: z.object({
      languages: z.array(messages.output.shape.language),
      pages: z
        .array(z.object({ name: page, language: z.string(), markdown: z.string(), version }))
        .describe('One that is not listed is empty, and at version 0'),
    }),
  },
  'pages.set': {
    ...operator,
    summary: 'Write a page in one language, or take it down with an empty text. Use HTTP.',
    maxBytes: maxPageBytes,
    input: z.strictObject({ name: page, language: z.string().max(64), markdown, version: seenVersion }),
    output: z.object({ version }),
    errors: ['language_not_found', 'changed_meanwhile'],
  },
  'pages.preview': {
    ...operator,
    summary: 'Turn Markdown into HTML as a page would. Use HTTP.',
    readOnly: true,
    maxBytes: maxPageBytes,
    input: z.strictObject({ markdown }),
    output: z.object({ html }),
  },
} as const satisfies CommandTable;
