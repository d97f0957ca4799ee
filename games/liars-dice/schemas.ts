import { z } from 'zod';

const face = z.int().min(1).max(6);
const bid = z.strictObject({ count: z.int().min(1), face });
const hand = z.array(face).readonly();
const seats = z.array(z.int()).readonly();

export const schemas = {
  options: z.strictObject({
    onesWild: z.boolean().default(true).describe('A one counts as any face'),
    timePercent: z.int().min(100).max(400).default(100).describe('Lengthens the timers'),
  }),
  move: z.union([z.strictObject({ bid }), z.strictObject({ call: z.literal(true) })]),
  view: z.object({
    phase: z.enum(['bidding', 'reveal', 'over']),
    round: z.int().describe('From 1'),
    onesWild: z.boolean(),
    dice: hand.describe("The viewer's own. Empty for a spectator"),
    counts: z.array(z.int()).readonly().describe('How many dice each seat has'),
    bid: bid.nullable().describe('The one to raise or call'),
    bids: z
      .array(bid.extend({ seat: z.int() }))
      .readonly()
      .describe("This round's, in order"),
    toMove: z.int().nullable(),
    call: z
      .object({ caller: z.int(), bidder: z.int(), found: z.int(), loser: z.int() })
      .nullable()
      .describe('How this round ended. `found` is how many dice counted for the bid'),
    hands: z.array(hand).readonly().nullable().describe('By seat, as they were rolled: after a call, and in a replay'),
    out: seats.describe('The seats with no dice, the first to go first'),
    away: seats.describe('The seats that let their last turn run out'),
    introSeconds: z.int().describe('How long to show how to play. 0 once the first round is over'),
  }),
};

export type LiarsDiceOptions = z.output<typeof schemas.options>;
export type LiarsDiceMove = z.output<typeof schemas.move>;
export type LiarsDiceView = z.output<typeof schemas.view>;
export type Bid = z.output<typeof bid>;
export type Hand = z.output<typeof hand>;
export type Call = NonNullable<LiarsDiceView['call']>;
