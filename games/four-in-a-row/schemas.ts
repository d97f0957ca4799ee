import { z } from 'zod';
import { height, width } from './grid.ts';

export const schemas = {
  options: z.strictObject({}),
  move: z.strictObject({
    column: z
      .int()
      .min(0)
      .max(width - 1)
      .describe('From the left'),
  }),
  view: z.object({
    board: z
      .array(z.int().nullable())
      .length(width * height)
      .readonly()
      .describe('Row by row from the top: the seat whose disc is there'),
    lines: z.array(z.array(z.int()).readonly()).readonly().describe('The indexes of each winning four'),
    last: z.int().nullable().describe('The index of the latest disc'),
  }),
};

export type FourInARowMove = z.output<typeof schemas.move>;
export type FourInARowView = z.output<typeof schemas.view>;
