import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, time } from '../fields.ts';

const access = { states: ['signed_in'], privilege: 'operations' } as const;
const status = z.enum(['queued', 'sent', 'failed']);
const address = z.string().trim().min(1).max(254);
const template = z.string().max(64);
const language = z.string().max(35).describe("A language's code");

const letterSchema = z.object({
  id,
  template: z.string(),
  language: z.string(),
  recipient: z.string(),
  status,
  queuedAt: time,
  dueAt: time.nullable().describe('When queued mail is next tried, at the latest'),
  claimed: z.boolean().describe('A node is sending it'),
  attempts: z.int(),
  lastError: z.string().nullable(),
  endedAt: time.nullable().describe('When it was sent or given up'),
});

export const mailCommands = {
  'mail.status': {
    ...access,
    summary: 'Say where mail goes, and how much is waiting.',
    readOnly: true,
    input: nothing,
    output: z.object({
      hasSmtp: z.boolean(),
      destination: z.string().describe('The SMTP server, or else the folder of .eml files'),
      from: z.string(),
      queued: z.int(),
      retrying: z.int().describe('Of the queued, those that have failed before'),
      oldestQueuedAt: time.nullable(),
    }),
    errors: [],
  },
  'mail.list': {
    ...access,
    summary: 'List queued, sent and failed mail, the newest first, without its text.',
    readOnly: true,
    input: z.strictObject({
      status: status.optional(),
      recipient: address.optional().describe('A whole address, in any letter case'),
      after: id.optional(),
      limit: z.int().min(1).max(200).default(50),
    }),
    output: z.object({ letters: z.array(letterSchema).readonly(), next: id.nullable() }),
    errors: [],
  },
  'mail.retry': {
    ...access,
    summary: 'Try a queued mail now, or all of them without an id. Mail that was given up has no text left to send.',
    input: z.strictObject({ id: id.optional() }),
    output: z.object({ retried: z.int() }),
    errors: ['mail_not_found'],
  },
  'mail.templates': {
    ...access,
    summary: 'List the kinds of mail, and the languages that they can be written in.',
    readOnly: true,
    input: nothing,
    output: z.object({
      templates: z.array(z.object({ name: z.string(), description: z.string() })).readonly(),
      languages: z.array(z.object({ code: z.string(), name: z.string() })).readonly(),
    }),
    errors: [],
  },
  'mail.preview': {
    ...access,
    summary: 'Word a template in a language, with sample values.',
    readOnly: true,
    input: z.strictObject({ template, language: language.optional() }),
    output: z.object({ subject: z.string(), text: z.string(), html: z.string() }),
    errors: ['language_not_found'],
  },
  'mail.test': {
    ...access,
    summary: 'Queue a test mail, or a template with its sample values.',
    input: z.strictObject({ to: address, template: template.default('test'), language: language.optional() }),
    output: nothing,
    errors: ['language_not_found'],
  },
} as const satisfies CommandTable;
