// What the rules, the bots and the board all need to know about bids.
import type { Bid, Hand, LiarsDiceMove, LiarsDiceView } from './schemas.ts';

export const faces = [1, 2, 3, 4, 5, 6];
export const startingDice = 5;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function countsFor(die: number, face: number, onesWild: boolean): boolean {
  return die === face || (onesWild && die === 1);
}

export function matching(dice: Hand, face: number, onesWild: boolean): number {
  return dice.filter((die) => countsFor(die, face, onesWild)).length;
}

/** The fewest dice of this face that raise the bid. */
export function leastCount(bid: Bid | null, face: number): number {
  if (bid === null) return 1;
  return face > bid.face ? bid.count : bid.count + 1;
}

/** The least raise in each face, where there are dice enough for one. */
export function leastRaises(bid: Bid | null, total: number): Bid[] {
  return faces.map((face) => ({ count: leastCount(bid, face), face })).filter(({ count }) => count <= total);
}

/** The next seat round the table that has dice. */
export function seatAfter(seat: number, counts: readonly number[]): number {
  const later = counts.findIndex((count, other) => other > seat && count > 0);
  return later === -1 ? counts.findIndex((count) => count > 0) : later;
}

export function legalMoves({ bid, counts, toMove }: LiarsDiceView, seat: number): LiarsDiceMove[] {
  if (seat !== toMove) return [];
  const total = sum(counts);
  const raises = leastRaises(bid, total).flatMap(({ count, face }) =>
    Array.from({ length: total - count + 1 }, (_, extra) => ({ bid: { count: count + extra, face } })),
  );
  return bid ? [{ call: true }, ...raises] : raises;
}
