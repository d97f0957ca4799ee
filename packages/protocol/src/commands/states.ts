import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { nothing, time } from '../fields.ts';

export const standingSchema = z
  .enum(['active', 'vacation', 'closed', 'locked', 'banned'])
  .describe('The state, with `disabled` told apart: `locked` if an administrator did it, else `closed`');

const statusSchema = z.object({
  standing: standingSchema,
  until: time.nullable().describe('When a vacation runs out'),
  credit: z
    .object({ ms: z.int(), capMs: z.int(), earnedMs: z.int(), earnedEveryMs: z.int() })
    .nullable()
    .describe('The vacation time in hand, and how it grows. Guests have none'),
});

const change = { input: nothing, output: statusSchema } as const;

// Each change is allowed in the state that it leads to, so that resending it is harmless.
export const stateCommands = {
  'state.get': {
    summary: 'Read your standing and your vacation credit.',
    states: ['active', 'vacation', 'disabled'],
    readOnly: true,
    input: nothing,
    output: statusSchema,
    errors: [],
  },
  'vacation.start': {
    ...change,
    summary: 'Pause your slow games, until you come back or your credit runs out.',
    states: ['active', 'vacation'],
    errors: ['not_registered', 'no_credit', 'wrong_state'],
  },
  'vacation.end': {
    ...change,
    summary: 'Come back from vacation, and keep the credit that is left.',
    states: ['active', 'vacation'],
    duringMaintenance: true,
    errors: ['wrong_state'],
  },
  'state.close': {
    ...change,
    summary: 'Close your account and resign your games. It keeps its data, and you can reactivate it.',
    states: ['active', 'vacation', 'disabled'],
    errors: ['not_registered', 'wrong_state'],
  },
  'state.reactivate': {
    ...change,
    summary: 'Open your account again, unless an administrator disabled it.',
    states: ['active', 'disabled'],
    errors: ['wrong_state'],
  },
} as const satisfies CommandTable;
