import { z } from 'zod';

export const schemas = {
  options: z.strictObject({}),
  move: z.strictObject({
    square: z
      .string()
      .regex(/^[a-h][1-8]$/)
      .describe('A column from the left and a row from the top, such as f5'),
  }),
  view: z.object({
    board: z
      .array(z.int().nullable())
      .length(64)
      .readonly()
      .describe('Row by row from a1 at the top left: the seat whose disc is there'),
    toMove: z.int().nullable().describe('The seat that moves next, or null once neither can'),
    passed: z.int().nullable().describe('The seat that has just been passed over, for want of a move'),
    last: z.int().nullable().describe('The index of the latest disc'),
    flipped: z.array(z.int()).readonly().describe('The indexes of the discs that it turned over'),
  }),
};

export type ReversiMove = z.output<typeof schemas.move>;
export type ReversiView = z.output<typeof schemas.view>;
