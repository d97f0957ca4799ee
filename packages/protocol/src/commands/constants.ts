import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, seenVersion, time } from '../fields.ts';

const value = z.union([z.number(), z.boolean()], { error: 'Expected a number or a boolean' });

const name = z.string().max(128);
const changeId = z.int32().min(1);
const version = z.int32().min(0).describe('The id of the last change of this constant, or 0');
const maxFileBytes = 256 * 1024;
const maxBase64Length = Math.ceil(maxFileBytes / 3) * 4;
const tuner = { states: ['signed_in'], privilege: 'constants' } as const;

const constantSchema = z.object({
  name: z.string(),
  category: z.string(),
  description: z.string(),
  type: z.enum(['integer', 'number', 'boolean']),
  unit: z.string().nullable(),
  value,
  default: value,
  min: value.nullable(),
  max: value.nullable(),
  version,
  changedBy: z.string().nullable(),
  changedAt: time.nullable(),
});

const changeSchema = z.object({
  id: changeId,
  changedBy: z.string(),
  changedAt: time,
  edits: z
    .array(z.object({ name, previous: value.nullable(), value: value.nullable() }))
    .readonly()
    .describe('Null stands for the default'),
});

const editSchema = z.strictObject({
  name,
  value: value.nullable().describe('Null resets it to its default'),
  version: seenVersion,
});

export const constantCommands = {
  'constants.list': {
    summary: 'List every constant, with its value, default and bounds.',
    ...tuner,
    readOnly: true,
    input: nothing,
    output: z.object({ constants: z.array(constantSchema).readonly() }),
    errors: [],
  },
  'constants.set': {
    summary: 'Change a constant, on every node and at once.',
    ...tuner,
    input: z.strictObject({ name, value }),
    output: nothing,
    errors: [],
  },
  'constants.change': {
    summary: 'Change or reset several constants, all or nothing.',
    ...tuner,
    maxBytes: maxFileBytes,
    input: z.strictObject({ edits: z.array(editSchema).min(1).max(1000) }),
    output: nothing,
    errors: ['changed_meanwhile'],
  },
  'constants.history': {
    summary: 'List who changed what and when, the newest first.',
    ...tuner,
    readOnly: true,
    input: z.strictObject({
      name: name.optional().describe('Only the changes that touched this constant'),
      after: changeId.optional(),
      limit: z.int().min(1).max(100).default(50),
    }),
    output: z.object({ changes: z.array(changeSchema), next: changeId.nullable() }),
    errors: [],
  },
  'constants.revert': {
    summary: 'Undo a change with a new one, provided that its values still stand.',
    ...tuner,
    input: z.strictObject({ changeId }),
    output: nothing,
    errors: ['change_not_found', 'changed_meanwhile'],
  },
  'constants.export': {
    summary: 'Write every value as the text of a JSON file.',
    ...tuner,
    readOnly: true,
    input: nothing,
    output: z.object({ text: z.string() }),
    errors: [],
  },
  'constants.preview': {
    summary: 'Read a JSON file of values by name. To import it, hand the edits to constants.change.',
    ...tuner,
    readOnly: true,
    maxBytes: maxBase64Length + 1024,
    input: z.strictObject({ file: z.base64().max(maxBase64Length).describe('At most 256 KiB, in base64') }),
    output: z.object({
      edits: z.array(z.object({ name, previous: value, value, version })).describe('None if there are problems'),
      problems: z.array(z.object({ line: z.int().nullable(), message: z.string() })).describe('The first 100'),
    }),
    errors: [],
  },
} as const satisfies CommandTable;
