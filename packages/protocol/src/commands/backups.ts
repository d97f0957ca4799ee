import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, time } from '../fields.ts';

const owner = { states: ['signed_in'], privilege: 'administrators' } as const;

export const backupCommands = {
  'backups.get': {
    ...owner,
    orPrivilege: 'operations',
    summary: 'Read how the last backup went, and list the backups and the free space that this node sees.',
    readOnly: true,
    input: nothing,
    output: z.object({
      folder: z.string().nullable().describe('Null on Postgres without BACKUP_DIR'),
      kept: z.int().describe('The constant backups.kept'),
      running: z.boolean().describe('One has been asked for, or is being taken'),
      lastAt: time.nullable().describe('When the last one that succeeded began'),
      overdue: z.boolean().describe('There has been none for backups.warnAfterHours'),
      failure: z.string().nullable().describe('Why the last attempt failed, or why the folder cannot be read'),
      files: z.array(z.object({ name: z.string(), takenAt: time, bytes: z.int() })).describe('The newest first'),
      disks: z.array(z.object({ holds: z.enum(['backups', 'database']), freeBytes: z.number(), low: z.boolean() })),
    }),
    errors: [],
  },
  'backups.take': {
    ...owner,
    summary: 'Have one node write a backup to its folder, unless one is under way or has just been taken.',
    input: nothing,
    output: nothing,
    errors: ['backups_off'],
  },
  'backups.download': {
    ...owner,
    summary:
      'Describe a backup for download. GET api/v1/admin/backups/NAME runs this command and sends the file; the name `new` takes a new one.',
    input: z.strictObject({ name: z.string().max(100).optional().describe('Leave it out for a new backup') }),
    output: z.object({ name: z.string(), bytes: z.int().nullable().describe('Null for a new backup') }),
    errors: ['backup_not_found'],
  },
} as const satisfies CommandTable;
