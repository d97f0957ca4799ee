import { z } from 'zod';
import { fields, limits, optionRanges, products } from './terms.ts';
import { type Tuned, tunables } from './tunables.ts';

function list<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

function ranged({ min, max, usual }: { min: number; max: number; usual: number }): z.ZodDefault<z.ZodInt> {
  return z.int().min(min).max(max).default(usual);
}

const seat = z.int().min(0);
const planetId = z.int().min(0);
const count = z.int().min(1).max(limits.count);
const field = z.enum(fields);
const unknowable = z.int().nullable();

const standingOrder = {
  makes: z.enum(['credits', 'ships']).describe("What the planet's earnings become"),
  to: planetId.nullable().describe('Where it forwards ships'),
  keep: z.int().min(0).max(limits.count).describe('The ships that it does not forward'),
};

const orders = [
  z.strictObject({ send: z.strictObject({ from: planetId, to: planetId, ships: count }) }),
  z.strictObject({ build: z.strictObject({ planet: planetId, product: z.enum(products), count }) }),
  z.strictObject({ standing: z.strictObject({ planet: planetId, ...standingOrder }) }),
  z.strictObject({ research: field }),
  z.strictObject({ offer: seat }),
  z.strictObject({ accept: seat }),
  z.strictObject({ decline: seat.describe('Refuses their offer, or takes back yours') }),
  z.strictObject({ leave: z.literal(true).describe('Gives notice to the alliance') }),
] as const;

const planet = z.object({
  id: planetId.describe('Its index'),
  x: z.int(),
  y: z.int(),
  size: z.int().describe('How many factories it can hold'),
  owner: seat.nullable().describe('Null if it is free, or out of sight'),
  ships: unknowable.describe('Null if it is out of sight, as are the next three'),
  turrets: unknowable,
  factories: unknowable,
  population: unknowable,
  queued: z.record(z.enum(products), z.int()).nullable().describe("Paid for and not yet built, on the viewer's own"),
  standing: z.object(standingOrder).nullable().describe("On the viewer's own"),
});

const fleet = z.object({
  owner: seat,
  from: planetId,
  to: planetId,
  ships: z.int(),
  left: z.int().describe('The tick in which it was sent'),
  arrives: z.int(),
});

const tick = z.int();
const report = z.discriminatedUnion('kind', [
  z.object({
    tick,
    kind: z.enum(['captured', 'repelled', 'held', 'lost']).describe('An attack won or failed; a defence won or failed'),
    planet: planetId,
    enemy: seat.nullable().describe("The strongest opponent. Null for a free planet's garrison"),
    ships: z.int().describe('Yours, before the battle'),
    survivors: z.int(),
    enemyShips: z.int(),
  }),
  z.object({ tick, kind: z.literal('turnedBack'), planet: planetId, ships: z.int() }),
  z.object({ tick, kind: z.literal('researched'), field, level: z.int() }),
  z.object({ tick, kind: z.literal('deserted'), ships: z.int() }),
  z.object({ tick, kind: z.enum(['allied', 'parted']), seat }),
]);

const standing = z.object({
  score: z.int(),
  planets: z.int(),
  weapons: z.int().describe('Its level'),
  side: z.int().describe('Allies have the same: the lowest seat among them'),
  leavesAt: tick.nullable().describe('When it leaves its alliance'),
  protectedUntil: tick.nullable().describe("A latecomer's planets cannot be taken before this tick"),
  awayFrom: tick.nullable().describe('It is on vacation, and its planets cannot be taken from this tick on'),
  joinedAt: tick,
  outAt: tick.nullable(),
});

const line = z.object({ seat, tick, at: z.number(), text: z.string() });

const own = z.object({
  home: planetId,
  credits: z.int(),
  income: z.int().describe('What all planets earn in a tick'),
  upkeep: z.int(),
  saving: z.int().describe('What the next tick adds to the credits, after upkeep and planets that make ships'),
  researching: field,
  researchRate: z.int().describe('Points in a tick'),
  levels: z.record(field, z.int()),
  points: z.record(field, z.int()).describe('Towards the next level'),
  offersMade: list(seat).describe('An offer that is in both lists becomes an alliance at the next tick'),
  offersReceived: list(seat),
  reports: list(report).describe('Oldest first'),
  talk: list(line).describe('Oldest first'),
});

const sample = z.object({ tick, scores: list(z.int()), planets: list(z.int()) });

export const schemas = {
  options: z.strictObject({
    tickSeconds: ranged(optionRanges.tickSeconds),
    lastTick: ranged(optionRanges.lastTick),
    joinUntil: ranged(optionRanges.joinUntil).describe('Latecomers may join before this tick'),
    guide: z.boolean().default(false).describe('The board teaches the game step by step'),
  }),
  move: z.union(
    [
      ...orders,
      z.strictObject({ orders: z.array(z.union(orders)).min(1).max(limits.orders).describe('All are given, or none') }),
      z.strictObject({ say: z.string().trim().min(1).max(limits.line).describe('To allies') }),
    ],
    { error: 'Give one of send, build, standing, research, offer, accept, decline, leave, orders or say' },
  ),
  view: z.object({
    tick,
    lastTick: tick,
    tuning: z.record(z.enum(Object.keys(tunables) as Tuned[]), z.int()),
    planets: list(planet),
    fleets: list(fleet),
    empires: list(standing).describe('By seat. Scores and planets are as of the last tick'),
    you: own.nullable(),
    history: list(sample).describe('Evenly spaced from tick 0. A sample lacks the seats that joined after it'),
    hold: z.object({ side: z.int(), winsAt: tick }).nullable().describe('The side that holds enough planets to win'),
    ending: z.object({ reason: z.enum(['held', 'conquest', 'score']), winners: list(seat) }).nullable(),
  }),
};

export type EmpiresOptions = z.output<typeof schemas.options>;
export type EmpiresMove = z.output<typeof schemas.move>;
export type EmpiresView = z.output<typeof schemas.view>;
export type Order = z.output<(typeof orders)[number]>;
export type PlanetView = z.output<typeof planet>;
export type StandingOrder = NonNullable<PlanetView['standing']>;
export type Fleet = z.output<typeof fleet>;
export type Report = z.output<typeof report>;
export type Standing = z.output<typeof standing>;
export type Line = z.output<typeof line>;
export type Own = z.output<typeof own>;
export type Sample = z.output<typeof sample>;
