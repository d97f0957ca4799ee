import { replaySchema } from '@parlour/engine';
import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { exactScore, id, nothing, time } from '../fields.ts';
import { matchSchema, myMatchesSchema, summarySchema } from '../match.ts';

export const historyCommands = {
  'match.list': {
    summary: 'List my matches: those in progress with my turn first, or those that have ended with the latest first.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject({
      status: z.enum(['live', 'ended']),
      limit: z.int().min(1).max(100).default(20),
      after: z
        .string()
        .regex(/^\d{1,15}(:.{1,64})?$/, 'Give the `next` of the page before')
        .optional(),
    }),
    output: z.object({
      matches: z.array(summarySchema),
      next: z.string().nullable().describe('The `after` of the next page, if there is one'),
    }),
    errors: [],
  },
  'match.watchMine': {
    summary: 'List my matches in progress and, on a socket, receive the list again whenever it changes.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: nothing,
    output: myMatchesSchema,
    errors: [],
  },
  'match.seen': {
    summary:
      'Say that a person has seen this turn of a slow game, so that no mail need tell them of it or of its news.',
    states: ['active'],
    duringMaintenance: true,
    input: z.strictObject({ matchId: id, turn: z.int32() }),
    output: nothing,
    errors: [],
  },
  'match.bests': {
    summary: 'Read my best score at a game of one seat, for each set of options that I have played.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject({ game: z.string().max(64) }),
    output: z.object({
      bests: z.array(z.object({ options: z.unknown(), score: z.int(), exactScore, matchId: id, endedAt: time })),
    }),
    errors: [],
  },
  'match.frames': {
    summary:
      "Step through an ended match: a spectator's view as each turn began, from 0 to the match's `turn`. A game may add its secrets.",
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject({
      matchId: id,
      fromTurn: z.int().min(0).default(0),
      limit: z.int().min(1).max(25).default(25),
    }),
    output: z.object({
      frames: z.array(matchSchema.pick({ turn: true, waitingFor: true, view: true }).extend({ at: time })),
    }),
    errors: ['match_not_found', 'game_unavailable', 'match_not_over'],
  },
  'match.export': {
    summary: 'Download an ended match whole, with its seed, for `parlour verify`. Use HTTP for a long one.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject({ matchId: id }),
    output: replaySchema,
    errors: ['match_not_found', 'game_unavailable', 'match_not_over'],
  },
} as const satisfies CommandTable;
