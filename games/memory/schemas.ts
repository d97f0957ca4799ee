import { z } from 'zod';
import { difficulties } from './choices.ts';

export const schemas = {
  options: z.strictObject({
    difficulty: z.int().min(difficulties.min).max(difficulties.max).default(difficulties.usual),
  }),
  move: z.union([z.strictObject({ flip: z.int().min(0) }), z.strictObject({ next: z.literal(true) })], {
    error: "Give {flip: a card's index} or {next: true}",
  }),
  view: z.object({
    level: z.int(),
    size: z.int().describe('The side of the square'),
    difficulty: z.int(),
    score: z.int(),
    cleared: z.boolean(),
    cards: z
      .array(z.union([z.null(), z.literal('blank'), z.int()]))
      .describe("Row by row: null if face down, or the face's number"),
    faceUp: z.array(z.int()).readonly().describe('The indexes shown but not matched'),
    hideAt: z.int().nullable().describe('When the page turns a missed pair back'),
    last: z
      .object({ points: z.int(), index: z.int(), turn: z.int() })
      .nullable()
      .describe("The last points won or lost in this level, their second card, and the match's turn after them"),
    streak: z.int().describe('Matches in a row'),
    stats: z.object({
      pairs: z.int(),
      found: z.int(),
      turns: z.int().describe('Pairs of flips'),
      misses: z.int(),
      bestStreak: z.int(),
      startedAt: z.int(),
      clearedAt: z.int().nullable(),
      perfectTurns: z.number().describe('What perfect memory needs on average'),
    }),
  }),
};

export type MemoryOptions = z.output<typeof schemas.options>;
export type MemoryMove = z.output<typeof schemas.move>;
export type MemoryView = z.output<typeof schemas.view>;
