import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, seenVersion, time, version } from '../fields.ts';
import { playerStates } from '../player.ts';

const maxFileBytes = 2 * 1024 * 1024;
const maxBase64Length = Math.ceil(maxFileBytes / 3) * 4;

const tag = z.string().trim().min(1).max(35).describe('A language tag, such as en or pt-BR');
const key = z.string().max(200);
const direction = z.enum(['ltr', 'rtl']);
const language = z.object({ code: z.string(), name: z.string().describe('In that language'), direction });

const message = z.object({
  key: z.string(),
  english: z.string().describe('As players read it now'),
  text: z.string().nullable().describe('What is served. Null where it is missing'),
  inherited: z
    .string()
    .nullable()
    .describe('What stands in while it is missing, as fr does for fr-CA. Null for the English'),
  version,
  shipped: z.string().nullable(),
  edit: z
    .object({
      text: z.string(),
      changedBy: z.string(),
      changedAt: time,
      problem: z.string().nullable().describe('Why it is not served: a release changed the placeholders'),
    })
    .nullable(),
});

const edit = z.strictObject({
  key,
  text: z.string().nullable().describe('ICU. Null drops the edit'),
  version: seenVersion,
});

const importId = z.int32().min(1);

const upload = {
  input: z.strictObject({
    language: tag,
    file: z
      .base64()
      .refine((file) => file.replace(/=+$/, '').length * 0.75 < maxFileBytes + 1, 'The file is larger than 2 MiB')
      .describe('The bytes of a JSON or CSV file'),
  }),
  maxBytes: maxBase64Length + 1024,
} as const;

const translating = { states: ['signed_in'], privilege: 'translations' } as const;

export const translationCommands = {
  'language.list': {
    ...translating,
    summary: 'List the languages, and how complete each is.',
    readOnly: true,
    input: nothing,
    output: z.object({
      languages: z.array(
        language.extend({
          isShipped: z.boolean(),
          total: z.int(),
          missing: z.int(),
          edited: z.int(),
          outdated: z.int(),
        }),
      ),
    }),
    errors: [],
  },
  'language.add': {
    ...translating,
    summary: 'Add a language. Its name and direction follow from its tag unless they are given.',
    input: z.strictObject({
      code: tag,
      name: z.string().trim().min(1).max(60).optional(),
      direction: direction.optional(),
    }),
    output: language,
    errors: ['language_exists'],
  },
  'language.remove': {
    ...translating,
    summary: 'Remove an added language, and its messages.',
    input: z.strictObject({ code: tag }),
    output: nothing,
    errors: ['language_not_found'],
  },
  'translation.list': {
    ...translating,
    summary: "List a language's messages beside the English.",
    readOnly: true,
    input: z.strictObject({ language: tag }),
    output: z.object({
      language,
      messages: z.array(message),
      imports: z
        .array(z.object({ id: importId, changed: z.int(), changedBy: z.string(), changedAt: time }))
        .describe('Those that can be undone, the newest first'),
    }),
    errors: ['language_not_found'],
  },
  'translation.set': {
    ...translating,
    summary: 'Edit a message, or return it to the shipped text.',
    input: z.strictObject({ language: tag, ...edit.shape }),
    output: nothing,
    errors: ['language_not_found', 'changed_meanwhile'],
  },
  'translation.change': {
    ...translating,
    summary: 'Edit several messages, all or nothing.',
    maxBytes: maxFileBytes,
    input: z.strictObject({ language: tag, edits: z.array(edit).min(1).max(2000) }),
    output: nothing,
    errors: ['language_not_found', 'changed_meanwhile'],
  },
  'translation.export': {
    ...translating,
    summary: "Write a language's messages as a file.",
    readOnly: true,
    input: z.strictObject({ language: tag, format: z.enum(['json', 'csv']) }),
    output: z.object({ name: z.string(), text: z.string() }),
    errors: ['language_not_found'],
  },
  'translation.preview': {
    ...translating,
    ...upload,
    summary: 'Tell what importing a file would change, and what is wrong with it.',
    readOnly: true,
    output: z.object({
      changes: z.array(z.object({ key: z.string(), before: z.string().nullable(), after: z.string() })),
      unchanged: z.int(),
      blank: z.int().describe('Messages left blank in the file, which stay as they are'),
      problems: z.array(z.object({ line: z.int().nullable(), message: z.string() })).describe('The first 100'),
      warnings: z.array(z.string()).describe('Signs that the file is in another language. They do not stop an import'),
      version,
    }),
    errors: ['language_not_found'],
  },
  'translation.import': {
    ...translating,
    ...upload,
    summary: 'Import a file: all of it, or nothing if it has a problem.',
    input: upload.input.extend({ version: seenVersion }),
    output: z.object({ changed: z.int() }),
    errors: ['language_not_found', 'changed_meanwhile'],
  },
  'translation.undoImport': {
    ...translating,
    summary: 'Put back the messages that an import replaced.',
    input: z.strictObject({ importId }),
    output: z.object({ restored: z.int(), kept: z.int().describe('Messages changed since, which stay as they are') }),
    errors: ['change_not_found'],
  },
} as const satisfies CommandTable;

export const languageCommands = {
  'languages.list': {
    summary: 'List the languages that this server speaks.',
    states: ['anonymous'],
    readOnly: true,
    input: nothing,
    output: z.object({ languages: z.array(language) }),
    errors: [],
  },
  'languages.messages': {
    summary:
      "Read a language's ICU messages. The nearest language, or else English, stands in for those that it lacks.",
    states: ['anonymous'],
    readOnly: true,
    input: z.strictObject({
      language: tag.optional().describe('Without it, or if nothing near it is on offer, Accept-Language decides'),
      sparse: z.boolean().default(false).describe('Leave out the shipped English, for a client that has it'),
    }),
    output: z.object({
      language,
      messages: z.record(z.string(), z.string()).describe('In that language'),
      fallbacks: z.record(z.string(), z.string()).describe('The rest, in English'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;

export const playerLanguageCommands = {
  'language.choose': {
    summary: 'Choose your language, for every device.',
    states: playerStates,
    input: z.strictObject({ language: tag.nullable().describe('Null lets the browser decide') }),
    output: nothing,
    errors: ['language_not_found'],
  },
} as const satisfies CommandTable;
