import { type Random, shuffle } from 'parlour/game';

/** A face's number, from 1. */
export type Card = number | 'blank';

export function sideOf(level: number): number {
  return level + 1;
}

export function pairsOf(level: number): number {
  return Math.floor(sideOf(level) ** 2 / 2);
}

export function deal(level: number, random: Random): Card[] {
  const faces = 2 * pairsOf(level);
  const cards = Array.from(
    { length: sideOf(level) ** 2 },
    (_, place): Card => (place < faces ? (place >> 1) + 1 : 'blank'),
  );
  return shuffle(cards, random);
}

/** The turns that perfect memory needs on average (Velleman and Warrington), to one decimal. */
export function perfectTurns(pairs: number): number {
  return Math.round(10 * ((3 - 2 * Math.LN2) * pairs + 7 / 8 - 2 * Math.LN2)) / 10;
}
