import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, nothing, seenVersion, time, version } from '../fields.ts';
import { playerSchema } from '../player.ts';

const text = z.string().trim().max(2000);
const kind = z.enum(['player', 'bug']);
const status = z.enum(['open', 'resolved', 'dismissed']);
const page = { after: id.optional(), limit: z.int().min(1).max(100).default(50) };

const reportSchema = z.object({
  id,
  kind,
  subject: playerSchema.nullable().describe('The player complained of'),
  matchId: id.nullable(),
  roomId: id.optional().describe('Where a reported message was sent, if in a room'),
  quote: z.string().optional().describe('The words of a reported message'),
  text: z.string(),
  createdAt: time,
  status,
  answer: z.string().nullable(),
  answeredAt: time.nullable(),
});

export const reportCommands = {
  'report.file': {
    summary: 'Tell the moderators about a player or, without one, a bug. An open report is not filed twice.',
    states: ['active', 'vacation'],
    duringMaintenance: true,
    input: z.strictObject({ text: text.min(1), playerId: id.optional(), matchId: id.optional() }),
    output: nothing,
    errors: ['player_not_found', 'match_not_found'],
  },
  'report.list': {
    summary: 'List my reports and their answers, the newest first.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject(page),
    output: z.object({ reports: z.array(reportSchema), next: id.nullable() }),
    errors: [],
  },
} as const satisfies CommandTable;

const moderator = { states: ['signed_in'], privilege: 'players' } as const;

export const reportQueueCommands = {
  'reports.list': {
    ...moderator,
    summary: 'List reports: the open ones with the oldest first, and otherwise the newest first.',
    readOnly: true,
    input: z.strictObject({
      status: status.optional(),
      kind: kind.optional(),
      playerId: id.optional().describe('Only those about this player'),
      reportId: id.optional().describe('Only this one'),
      ...page,
    }),
    output: z.object({
      reports: z.array(reportSchema.extend({ reporter: playerSchema, answeredBy: z.string().nullable(), version })),
      next: id.nullable(),
    }),
    errors: [],
  },
  'reports.answer': {
    ...moderator,
    summary: "Set a report's status, and the answer that its reporter sees.",
    input: z.strictObject({ reportId: id, status, answer: text.default(''), version: seenVersion }),
    output: nothing,
    errors: ['report_not_found', 'changed_meanwhile'],
  },
} as const satisfies CommandTable;
