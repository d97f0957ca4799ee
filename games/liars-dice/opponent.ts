// What the hard bot takes an opponent to hold, and to do next.
import { faces, leastRaises, matching, startingDice, sum } from './bids.ts';
import { atLeast, type Spread, spreadOf } from './odds.ts';
import type { Bid, Hand, LiarsDiceView } from './schemas.ts';

/** Each die that a player holds of a face makes them three times as likely to bid it. */
const liking = [1, 3, 9, 27, 81, 243];
/** The share of moves that have nothing to do with the player's dice. */
const whim = 0.1;

/** How many of a hand's dice count for each face, from 1. */
type Held = readonly number[];

/** Something that an opponent may have done, or may do. */
export interface Case {
  readonly chance: number;
  /** By face, from 1: the chance of this case together with each number of their dice that count for it. */
  readonly spreads: readonly Spread[];
}

/** Every sorted hand of that many dice, with how many rolls give it. */
function handsOf(size: number): { hand: Hand; rolls: number }[] {
  if (size === 0) return [{ hand: [], rolls: 1 }];
  return handsOf(size - 1).flatMap(({ hand, rolls }) =>
    faces
      .slice((hand.at(-1) ?? 1) - 1)
      .map((face) => ({ hand: [...hand, face], rolls: (rolls * size) / (matching(hand, face, false) + 1) })),
  );
}

const [tameHands = [], wildHands = []] = [false, true].map((onesWild) =>
  Array.from({ length: startingDice + 1 }, (_, size) =>
    handsOf(size).map(({ hand, rolls }) => ({ held: faces.map((face) => matching(hand, face, onesWild)), rolls })),
  ),
);

/** A model of one opponent: they go by the plain odds, favour the faces that they hold, and sometimes bluff. */
export class Opponent {
  private readonly hands: readonly Held[];
  /** The chance of each hand, given their bids in this round. */
  private readonly weights: readonly number[];
  /** By face and then by count: the chance of at least so many among the dice that they cannot see. */
  private readonly unseen: readonly (readonly number[])[];

  constructor({ counts, bids, onesWild }: LiarsDiceView, seat: number) {
    const [size, total] = [counts[seat] ?? 0, sum(counts)];
    const possible = (onesWild ? wildHands : tameHands)[size] ?? [];
    this.hands = possible.map(({ held }) => held);
    this.unseen = faces
      .map((face) => spreadOf(total - size, face, onesWild))
      .map((spread) => spread.map((_, count) => atLeast(count, spread)));

    let weights = possible.map(({ rolls }) => rolls);
    for (const [place, made] of bids.entries()) {
      if (made.seat !== seat) continue;
      const before = bids[place - 1] ?? null;
      const choices = [made, ...leastRaises(before, total).filter(({ face }) => face !== made.face)];
      weights = this.hands.map((held, hand) => (weights[hand] ?? 0) * (this.chances(held, before, choices)[1] ?? 0));
    }
    const whole = sum(weights);
    this.weights = weights.map((weight) => weight / whole);
  }

  /** What they hold, as far as their bids tell. */
  holding(): Case {
    return this.caseOf(() => 1);
  }

  /** The cases in which they answer a bid with a call, and then with each of these raises. */
  answers(bid: Bid, raises: readonly Bid[]): [Case, ...Case[]] {
    const chances = this.hands.map((held) => this.chances(held, bid, raises));
    const answer = (place: number): Case => this.caseOf((hand) => chances[hand]?.[place] ?? 0);
    return [answer(0), ...raises.map((_, place) => answer(place + 1))];
  }

  private caseOf(chanceWith: (hand: number) => number): Case {
    const spreads = faces.map(() => [0, 0, 0, 0, 0, 0]);
    // The bot spends most of its time here, hence the plain loops.
    for (let hand = 0; hand < this.hands.length; hand++) {
      const weight = (this.weights[hand] ?? 0) * chanceWith(hand);
      for (let face = 0; face < spreads.length; face++) {
        const spread = spreads[face] ?? [];
        const count = this.hands[hand]?.[face] ?? 0;
        spread[count] = (spread[count] ?? 0) + weight;
      }
    }
    return { chance: sum(spreads[0] ?? []), spreads };
  }

  /** The chance that they call with this hand, and then that of each raise. */
  private chances(held: Held, bid: Bid | null, raises: readonly Bid[]): number[] {
    if (raises.length === 0) return [1];
    let safest = 0;
    const appeals = raises.map((raise) => {
      const odds = this.odds(held, raise);
      safest = Math.max(safest, odds);
      return (0.001 + odds * odds * odds) * (liking[held[raise.face - 1] ?? 0] ?? 1);
    });
    const doubt = bid ? 1 - this.odds(held, bid) : 0;
    const urge = 1 / (1 + Math.exp(10 * (Math.min(safest, 0.6) - doubt)));
    const call = bid ? (1 - whim) * urge + whim * doubt : 0;
    const whole = sum(appeals);
    return [call, ...appeals.map((appeal) => (1 - call) * (((1 - whim) * appeal) / whole + whim / raises.length))];
  }

  private odds(held: Held, { count, face }: Bid): number {
    return this.unseen[face - 1]?.[Math.max(0, count - (held[face - 1] ?? 0))] ?? 0;
  }
}
