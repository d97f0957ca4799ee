import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, time } from '../fields.ts';

const operator = { states: ['signed_in'], privilege: 'operations' } as const;

const onTask = {
  ...operator,
  input: z.strictObject({ name: z.string().max(128) }),
  output: nothing,
  errors: ['task_not_found'],
} as const;

const taskSchema = z.object({
  name: z.string(),
  description: z.string(),
  schedule: z.union([z.object({ everyTicks: z.int() }), z.object({ cron: z.string().describe('In UTC') })]),
  scope: z.enum(['cluster', 'node']).describe('Whether it runs on one node or on each'),
  paused: z.boolean(),
  running: z.boolean().describe('For a node task, on the node that answers'),
  lastRunAt: time.nullable().describe('The latest on any node'),
  lastDurationMs: z.int().nullable(),
  lastOutcome: z.enum(['succeeded', 'failed', 'timed_out', 'interrupted']).nullable(),
  lastError: z.string().nullable(),
  lastSummary: z.string().nullable().describe('What the last run did, or why it did nothing, if it said'),
  nextRunAt: time.nullable().describe('Null while it is paused, unless a run has been asked for'),
});

export const tickerCommands = {
  'ticker.list': {
    ...operator,
    summary: 'List every task, with its schedule and how its last run went.',
    readOnly: true,
    input: nothing,
    output: z.object({ periodMs: z.int().describe('The length of a tick'), tasks: z.array(taskSchema) }),
    errors: [],
  },
  'ticker.pause': { ...onTask, summary: 'Start no more scheduled runs of a task, on any node.' },
  'ticker.resume': { ...onTask, summary: 'Put a task back on its schedule. It catches up once.' },
  'ticker.run': { ...onTask, summary: 'Run a task now, paused or not, or after the run that is under way.' },
} as const satisfies CommandTable;
