import { matching, sum } from './bids.ts';
import type { Bid, LiarsDiceView } from './schemas.ts';

/** The chance of each number of dice, from none up. */
export type Spread = readonly number[];

export function chanceOfFace(face: number, onesWild: boolean): number {
  return onesWild && face !== 1 ? 1 / 3 : 1 / 6;
}

/** The spread of two independent numbers added together. */
export function combine(one: Spread, other: Spread): Spread {
  return Array.from({ length: one.length + other.length - 1 }, (_, total) =>
    sum(one.map((chance, part) => chance * (other[total - part] ?? 0))),
  );
}

export function atLeast(count: number, spread: Spread): number {
  return count <= 0 ? 1 : sum(spread.slice(count));
}

/** How many of these unseen dice count for a face. */
export function spreadOf(dice: number, face: number, onesWild: boolean): Spread {
  const chance = chanceOfFace(face, onesWild);
  let term = (1 - chance) ** dice;
  return Array.from({ length: dice + 1 }, (_, count) => {
    if (count > 0) term *= ((dice - count + 1) / count) * (chance / (1 - chance));
    return term;
  });
}

/** The chance that a bid is true, going by the viewer's own dice alone. */
export function plainOdds({ count, face }: Bid, { dice, counts, onesWild }: LiarsDiceView): number {
  return atLeast(count - matching(dice, face, onesWild), spreadOf(sum(counts) - dice.length, face, onesWild));
}
