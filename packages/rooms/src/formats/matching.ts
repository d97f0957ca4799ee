/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import { type Card, seat } from './duels.ts';

/** Two places in a field, the lower first. In an odd field, the place past the last stands for sitting out. */
export type Pair = readonly [number, number];

/** A whole number. The places of a pair are given lower first. */
export type Cost = (one: number, other: number) => number;

/** A cost that outweighs all differences of score and of first moves in a round. */
export const lastResort = 2 ** 32;

/** How many of the nearest places each is offered at first. Matching all 19,900 pairs of 200 takes too long. */
const shortlist = 8;

/** The number of places: that of the entrants, made even. */
export function placesIn(field: readonly Card[]): number {
  return field.length + (field.length % 2);
}

/** How often each two places have met. A bye is a meeting with the place for sitting out. */
export function countMeetings(field: readonly Card[]): Cost {
  const size = placesIn(field);
  const places = new Map(field.map((card, place) => [card, place]));
  const counts = new Uint32Array(size * size);
  field.forEach((card, place) => {
    if (size > field.length) counts[place * size + field.length] = card.byes;
    for (const opponent of card.opponents) {
      const other = places.get(opponent);
      if (other !== undefined) counts[place * size + other] = (counts[place * size + other] as number) + 1;
    }
  });
  return (one: number, other: number): number => counts[one * size + other] as number;
}

/** How badly two suit each other: their scores differ, or both are due the same seat. A gap of one point costs 16. */
export function mismatch(one: Card, other: Card): number {
  const clash = Math.max(0, Math.min(one.lead, other.lead), Math.min(-one.lead, -other.lead));
  return (4 * (one.score - other.score)) ** 2 + clash ** 6;
}

/** Pairs every place of a field, which is sorted by score, at a low total cost and with the fewest last resorts. */
export function cheapestPairs(field: readonly Card[], cost: Cost): Pair[] {
  const size = placesIn(field);
  for (let reach = shortlist; ; reach *= 3) {
    const isComplete = reach >= size;
    const offers = isComplete ? allPairs(size) : nearPairs(field, cost, reach);
    const pairs = match(offers, cost);
    if (isComplete || pairs.length * 2 === size) return pairs;
  }
}

function allPairs(size: number): Pair[] {
  const pairs: Pair[] = [];
  for (let one = 0; one < size; one++) for (let other = one + 1; other < size; other++) pairs.push([one, other]);
  return pairs;
}

/** Each place with the next `reach` below it, and with sitting out, leaving out last resorts. */
function nearPairs(field: readonly Card[], cost: Cost, reach: number): Pair[] {
  const pairs: Pair[] = [];
  for (let one = 0; one < field.length; one++) {
    const enough = pairs.length + reach;
    for (let other = one + 1; other < field.length && pairs.length < enough; other++)
      if (cost(one, other) < lastResort) pairs.push([one, other]);
    if (field.length % 2 === 1 && cost(one, field.length) < lastResort) pairs.push([one, field.length]);
  }
  return pairs;
}

/** As many pairs as the offers allow, at the least cost. */
function match(offers: readonly Pair[], cost: Cost): Pair[] {
  const mates = blossom(
    offers.map(([one, other]) => [one, other, -cost(one, other)]),
    true,
  );
  return mates.flatMap((mate, place): Pair[] => (mate > place ? [[place, mate]] : []));
}

/** The tables of those who have an opponent. */
export function seatPairs(field: readonly Card[], pairs: readonly Pair[]): string[][] {
  return pairs
    .filter(([, other]) => other < field.length)
    .map(([one, other]) => seat(field[one] as Card, field[other] as Card));
}
