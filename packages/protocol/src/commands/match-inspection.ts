import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { id, time } from '../fields.ts';
import { matchSchema } from '../match.ts';

const inspector = { states: ['signed_in'], privilege: 'operations', orPrivilege: 'players' } as const;

export const matchRowSchema = matchSchema
  .pick({ id: true, game: true, status: true, players: true, result: true })
  .extend({ createdAt: time, endedAt: time.nullable() });

export const inspectionCommands = {
  'matches.search': {
    ...inspector,
    summary: 'Find matches, the newest first.',
    readOnly: true,
    input: z.strictObject({
      text: z.string().trim().max(64).optional().describe("A match's id, a code that is in use, or a game"),
      playerId: id.optional(),
      game: z.string().max(64).optional().describe('Its id, or its English name'),
      status: matchSchema.shape.status.optional(),
      after: id.optional(),
      limit: z.int().min(1).max(100).default(50),
    }),
    output: z.object({ matches: z.array(matchRowSchema), next: id.nullable() }),
    errors: [],
  },
  'matches.inspect': {
    ...inspector,
    summary: 'Read a match as a spectator would, with the end of its log. Moves and seed are hidden while it is live.',
    readOnly: true,
    input: z.strictObject({ matchId: id }),
    output: z.object({
      match: matchSchema,
      terms: z.object({ version: z.int(), idleSeconds: z.int(), tuning: z.record(z.string(), z.number()) }),
      inputs: z
        .array(z.looseObject({ seq: z.int(), type: z.string(), at: time }))
        .describe('The last 200, oldest first'),
      canBlank: z.boolean().describe('Whether its game can take what people wrote or drew out of a move'),
      problem: z
        .string()
        .optional()
        .describe('What is wrong with its rules. The match may then lack its turn, clock and view'),
    }),
    errors: ['match_not_found'],
  },
  'matches.abort': {
    ...inspector,
    summary: 'End a live match with no result, even if its rules are missing or fail.',
    input: z.strictObject({ matchId: id }),
    output: matchSchema,
    errors: ['match_not_found', 'match_over'],
  },
  'matches.blank': {
    ...inspector,
    summary: "Take what was written or drawn out of a seat's moves, for good. Nothing changes if the result would.",
    input: z.strictObject({
      matchId: id,
      seat: z.int32().min(0),
      seq: z.int32().min(0).optional().describe("One move's place in the log. All of the seat's moves by default"),
    }),
    output: z.object({ blanked: z.int().describe('How many moves changed') }),
    errors: ['match_not_found', 'game_unavailable', 'cannot_blank'],
  },
} as const satisfies CommandTable;
