import { z } from 'zod';
import { colours, countPoints, limits, side, widths } from './drawing.ts';

const stroke = z
  .array(z.int().min(0).lt(side))
  .min(4)
  .readonly()
  .refine(({ length }) => length % 2 === 0, 'Each point needs an x and a y')
  .refine(([colour = 0]) => colour < colours.length, `There are ${colours.length} colours`)
  .refine(([, width = 0]) => width < widths.length, `There are ${widths.length} widths`);
const drawing = z
  .array(stroke)
  .max(limits.strokes)
  .readonly()
  .refine((strokes) => countPoints(strokes) <= limits.points, `A drawing may have up to ${limits.points} points`)
  .describe(`Strokes, each [colour, width, x, y, x, y, …], with up to ${limits.points} points in all`);

const written = z.strictObject({ text: z.string().max(limits.text) });
const drawn = z.strictObject({ drawing });
const takenDown = z.strictObject({ takenDown: z.literal(true).describe('What a page becomes when it is blanked') });
const content = z.union([written, drawn, takenDown]);
const draft = { draft: z.boolean().optional().describe('Keeps it in case time runs out, without handing it in') };

const task = z.enum(['write', 'draw', 'describe']);
const page = z.object({
  id: z.string(),
  seat: z.int().describe('Its author'),
  task,
  content,
  hearts: z.array(z.int()).readonly().describe('The seats that love it'),
});
const chain = z.array(page).readonly();

export const schemas = {
  options: z.strictObject({
    pages: z.int().min(3).max(7).default(7).describe('The longest that a chain may be'),
    timePercent: z.int().min(100).max(400).default(100).describe('Lengthens the timers'),
    review: z.boolean().default(false).describe('A pause after each round, in which the host can take pages down'),
  }),
  move: z.union([
    written.extend(draft),
    drawn.extend(draft),
    takenDown.extend(draft),
    z.strictObject({ heart: z.string().max(8).describe('The id of a page that has been shown') }),
    z.strictObject({ next: z.int().describe('From whoever began the chain on show: ends this turn early') }),
  ]),
  view: z.object({
    phase: z.enum(['intro', 'working', 'review', 'showing', 'recap', 'album']),
    round: z.int().describe('From 1'),
    rounds: z.int(),
    tasks: z.array(task).readonly().describe('What is being done in this round: more than one after a skip'),
    playing: z.array(z.int()).readonly().describe('The seats that have not left'),
    graceSeconds: z.int().describe('How much of the end of a round is for the last pages to arrive'),
    desk: z
      .object({ task, before: content.nullable(), own: content.nullable() })
      .nullable()
      .describe("While working: the viewer's task, the page before, and what they have sent"),
    show: z
      .object({ number: z.int(), chains: z.int(), length: z.int(), pages: chain })
      .nullable()
      .describe('The chain on show, as far as it has been shown'),
    album: z.array(chain).readonly().describe('At the end, and in a replay: every chain'),
  }),
};

export type ConsequencesOptions = z.output<typeof schemas.options>;
export type ConsequencesMove = z.output<typeof schemas.move>;
export type ConsequencesView = z.output<typeof schemas.view>;
export type Content = z.output<typeof content>;
export type Task = z.output<typeof task>;
export type ShownPage = z.output<typeof page>;
export type Chain = z.output<typeof chain>;
