import { z } from 'zod';
import { squares } from './grid.ts';

export const schemas = {
  options: z.strictObject({}),
  move: z.strictObject({ square: z.enum(squares).describe('Row, then column') }),
  view: z.object({
    board: z
      .array(z.enum(['X', 'O']).nullable())
      .length(9)
      .readonly()
      .describe('Row by row'),
    line: z.array(z.int()).readonly().nullable().describe('The indexes of the winning line'),
    last: z.int().nullable().describe('The index of the latest mark'),
  }),
};

export type TicTacToeMove = z.output<typeof schemas.move>;
export type TicTacToeView = z.output<typeof schemas.view>;
