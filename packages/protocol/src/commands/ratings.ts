import { z } from 'zod';
import type { CommandTable } from '../command.ts';
import { exactScore, id, time } from '../fields.ts';
import { playerSchema } from '../player.ts';
import { matchRowSchema } from './match-inspection.ts';

const game = z.string().max(64);
const standing = { rating: z.int(), provisional: z.boolean().describe('True while the rating is uncertain') };

const placeSchema = z.object({
  rank: z.int().describe('From 1, with no gaps. Of equal scores, the earlier is first'),
  player: playerSchema,
  score: z.int().describe('The rating; for a game of one seat, the best score'),
  exactScore,
  provisional: z.boolean(),
  matchId: id.nullable().describe('For a game of one seat, the run that scored it'),
});

const looking = { states: ['active', 'vacation'], readOnly: true } as const;

export const ratingCommands = {
  'leaderboard.get': {
    ...looking,
    summary: "Read a game's ladder, or for a game of one seat its high scores under a set of options.",
    input: z.strictObject({
      game,
      options: z.record(z.string(), z.unknown()).optional(),
      period: z.enum(['week', 'all']).default('all').describe('The week begins on Monday, in UTC'),
      botAccounts: z.boolean().default(false).describe("The bots' board, in place of the people's"),
      limit: z.int().min(1).max(100).default(50),
    }),
    output: z.object({ places: z.array(placeSchema), me: placeSchema.nullable() }),
    errors: [],
  },
  'profile.get': {
    ...looking,
    summary: "Read a player's ratings, results and recent matches. Others see only those that were rated or listed.",
    input: z.strictObject({ playerId: id }),
    output: z.object({
      player: playerSchema,
      owner: playerSchema.optional().describe('Of a bot account'),
      ratings: z.array(
        z.object({
          game,
          ...standing,
          deviation: z.int(),
          games: z.int(),
          history: z.array(z.object({ at: time, rating: z.int() })).describe('The last 200, oldest first'),
          historyFrom: z.int().describe('The rating before the first of `history`'),
        }),
      ),
      results: z
        .array(z.object({ game, wins: z.int(), draws: z.int(), losses: z.int() }))
        .describe('Of the last 500 ended matches, those with an opponent and a result that the caller may see'),
      recent: z.array(matchRowSchema.extend({ seat: z.int() })),
    }),
    errors: ['player_not_found'],
  },
  'ratings.ofMatch': {
    ...looking,
    summary: 'Read the ratings of the players in a match, and once a rated one has finished, how it changed them.',
    input: z.strictObject({ matchId: id }),
    output: z.object({ ratings: z.array(z.object({ playerId: id, ...standing, change: z.int().nullable() })) }),
    errors: [],
  },
} as const satisfies CommandTable;

export const habitCommands = {
  'profile.habits': {
    summary: 'Count my own habits over my recent matches of a game that has them.',
    states: ['active', 'vacation'],
    readOnly: true,
    input: z.strictObject({ game }),
    output: z.object({ matches: z.int(), counts: z.record(z.string(), z.int()) }),
    errors: [],
  },
} as const satisfies CommandTable;
