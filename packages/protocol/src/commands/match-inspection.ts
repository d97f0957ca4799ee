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
    }),
    errors: ['match_not_found'],
  },
  'matches.abort': {
    ...inspector,
    summary: 'End a live match with no result.',
    input: z.strictObject({ matchId: id }),
    output: matchSchema,
    errors: ['match_not_found', 'match_over'],
  },
} as const satisfies CommandTable;
