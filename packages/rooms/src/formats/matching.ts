/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import { type Card, seat } from './duels.ts';

/** Two places in a field, the lower first. In an odd field, the place past the last stands for sitting out. */
export type Pair = readonly [number, number];

/** A whole number. The places of a pair are given lower first. */
export type Cost = (one: number, other: number) => number;

/** A cost that outweighs all differences of score and of first moves in a round. */
export const lastResort = 2 ** 32;

/** Outweighs differences of score, so that one who is left over in a group is paired in the next. */
const overdueBonus = 2 ** 24;

/** The most places that are matched at once, at first. Matching takes cubic time: over 100 ms for 200. */
const mostInGroup = 32;

/** The number of places: that of the entrants, made even. */
function placesIn(field: readonly Card[]): number {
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

/**
 * Pairs every place of a field, which is sorted by score, at a low cost and with a last resort only where it must be.
 * A large field is matched in groups from the top down, and whoever is left over joins the next group.
 */
export function cheapestPairs(field: readonly Card[], cost: Cost): Pair[] {
  const size = placesIn(field);
  const everyone = Array.from({ length: size }, (_, place) => place);
  const groupSize = 2 * Math.ceil(size / 2 / Math.ceil(size / mostInGroup));
  const pairs: Pair[] = [];
  let waiting: number[] = [];

  function admit(places: readonly number[], weigh: Cost, limit: number): void {
    const group = [...waiting, ...places].sort((one, other) => one - other);
    const found = match(group, weigh, (one, other) => cost(one, other) < limit);
    const paired = new Set(found.flat());
    pairs.push(...found);
    waiting = group.filter((place) => !paired.has(place));
  }

  for (let top = 0; top < size; top += groupSize) {
    const weigh: Cost = (one, other) => cost(one, other) - overdueBonus * (Number(one < top) + Number(other < top));
    admit(everyone.slice(top, top + groupSize), weigh, lastResort);
  }
  // Undoes more and more pairs from the bottom up, to find opponents for those still left over.
  for (let undone = groupSize; waiting.length > 0; undone *= 2) {
    const places = pairs.splice(-undone).flat();
    admit(places, cost, pairs.length > 0 ? lastResort : Infinity);
  }
  return pairs;
}

/** As many allowed pairs as there can be in a group, at the least cost. */
function match(group: readonly number[], cost: Cost, isAllowed: (one: number, other: number) => boolean): Pair[] {
  const edges: [number, number, number][] = [];
  group.forEach((one, from) => {
    group.forEach((other, to) => {
      if (from < to && isAllowed(one, other)) edges.push([from, to, -cost(one, other)]);
    });
  });
  return blossom(edges, true).flatMap((to, from): Pair[] =>
    to > from ? [[group[from] as number, group[to] as number]] : [],
  );
}

/** The tables of those who have an opponent. */
export function seatPairs(field: readonly Card[], pairs: readonly Pair[]): string[][] {
  return pairs
    .filter(([, other]) => other < field.length)
    .map(([one, other]) => seat(field[one] as Card, field[other] as Card));
}
