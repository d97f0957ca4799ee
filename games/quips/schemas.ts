import { z } from 'zod';
import { lengthOf, limits, parsePrompts } from './text.ts';

const answer = z.object({ id: z.string(), text: z.string() });
const revealed = answer.extend({
  seat: z.int().describe('Its author'),
  votes: z.int(),
  voters: z.array(z.int()).readonly().describe('Empty until the replay, if the round has more than eight answers'),
  points: z.int(),
});
const prompt = {
  prompt: z.string().describe('In English, or as the host wrote it'),
  translations: z.record(z.string(), z.string()).describe('The prompt in other languages'),
};

export const schemas = {
  options: z.strictObject({
    timePercent: z.int().min(100).max(400).default(100).describe('Lengthens the time to write, check and vote'),
    review: z.boolean().default(false).describe('A pause before each vote, in which the host can take answers down'),
    prompts: z
      .string()
      .max(limits.ownPrompts)
      .refine(
        (pasted) => parsePrompts(pasted).every((line) => lengthOf(line) <= limits.prompt),
        `A prompt may have up to ${limits.prompt} characters`,
      )
      .default('')
      .describe("The host's own, one a line. They are used before the game's"),
  }),
  move: z.union([
    z.strictObject({ answer: z.string().describe(`Up to ${limits.answer} characters. It replaces an earlier one`) }),
    z.strictObject({ vote: z.string().describe('An id on the ballot. It replaces an earlier vote') }),
  ]),
  view: z.object({
    phase: z.enum(['writing', 'voting', 'reveal']),
    step: z
      .enum(['writing', 'review', 'voting', 'roll-call', 'spotlight', 'scores', 'highlights', 'over'])
      .describe('The part of the phase'),
    round: z.int().describe('From 1'),
    ...prompt,
    factor: z.int().describe('How many times this round counts'),
    introSeconds: z.int().describe('How much of the start of this turn is for reading how to play'),
    playing: z.array(z.int()).readonly().describe('The seats in this round'),
    joining: z.array(z.int()).readonly().describe('Latecomers, who play from the next round'),
    scores: z.array(z.int()).readonly().describe('By seat, for the answers revealed so far'),
    answer: z.string().nullable().describe("The viewer's own"),
    vote: z.string().nullable().describe("The viewer's own"),
    ballot: z.array(answer).readonly().optional().describe('When voting: what the viewer may vote for'),
    answers: z
      .array(answer.extend({ seat: z.int().optional() }))
      .readonly()
      .optional()
      .describe('When voting, for a viewer with no ballot: all of them. Only a replay has `seat`'),
    revealed: z.array(revealed).readonly().describe("This round's answers so far, the fewest votes first"),
    toCome: z.int().describe('How many answers are still to be revealed'),
    highlights: z.array(revealed.extend(prompt)).readonly().describe("At the end: each round's best answer"),
  }),
};

export type QuipsOptions = z.output<typeof schemas.options>;
export type QuipsMove = z.output<typeof schemas.move>;
export type QuipsView = z.output<typeof schemas.view>;
export type Revealed = z.output<typeof revealed>;
export type Prompt = Pick<QuipsView, 'prompt' | 'translations'>;
