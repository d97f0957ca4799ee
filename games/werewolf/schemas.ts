import { z } from 'zod';

const seat = z.int().min(0);
const role = z.enum(['villager', 'wolf', 'seer', 'doctor']);
const choice = z.object({ seat, target: seat });
const choices = z.array(choice).readonly();
const votes = z.array(z.object({ seat, target: seat.nullable().describe('Null is a vote for nobody') })).readonly();

const event = z.object({
  kind: z.enum(['night', 'day', 'left']),
  round: z.int(),
  removed: seat.nullable(),
  picks: choices.describe('Of a night: those that the viewer may know'),
  votes,
  claims: choices,
});

export const schemas = {
  options: z.strictObject({
    timePercent: z.int().min(100).max(400).default(100).describe('Lengthens the timers'),
  }),
  move: z.union([
    z.strictObject({ pick: seat.describe('At night, for every role. It replaces an earlier pick') }),
    z.strictObject({
      vote: seat.nullable().describe('By day: a seat, or null for nobody. It replaces an earlier vote'),
    }),
    z.strictObject({ claim: seat.describe('Once a day: says, truly or not, that I am the seer and this is a wolf') }),
    z.strictObject({ ready: z.boolean().describe('The last call begins early once all the living are ready') }),
  ]),
  view: z.object({
    phase: z.enum(['intro', 'deal', 'night', 'dawn', 'day', 'last-call', 'verdict', 'finale', 'over']),
    round: z.int().describe('From 1. A round is a night and the day after it'),
    alive: z.array(z.boolean()).readonly().describe('By seat'),
    role: role.nullable().describe("The viewer's own"),
    roles: z
      .array(role.nullable())
      .readonly()
      .describe('By seat, where everyone knows it: the dead, and all at the end'),
    wolves: z.int().describe('How many were dealt'),
    truce: z.boolean().describe("Nobody dies in this round's night"),
    pack: z.array(seat).readonly().describe('For a wolf: all the wolves'),
    visions: z
      .array(z.object({ seat, isWolf: z.boolean() }))
      .readonly()
      .describe('For the seer: one for each night, the oldest first'),
    picks: choices.describe("Tonight's: the viewer's own, and for a wolf those of the pack"),
    votes: votes.describe("Today's"),
    claims: choices.describe("Today's"),
    ready: z.array(seat).readonly(),
    history: z.array(event).readonly().describe('The oldest first'),
    winner: z.enum(['village', 'wolves']).nullable(),
  }),
};

export type WerewolfOptions = z.output<typeof schemas.options>;
export type WerewolfMove = z.output<typeof schemas.move>;
export type WerewolfView = z.output<typeof schemas.view>;
export type Role = z.output<typeof role>;
export type Choice = z.output<typeof choice>;
export type Vote = z.output<typeof votes>[number];
export type Happening = z.output<typeof event>;
export type Phase = WerewolfView['phase'];
export type Team = NonNullable<WerewolfView['winner']>;
