import { type Guess, guess } from './guesses.ts';
import { chancesOf, logOdds, type Mixture, reweigh } from './mixture.ts';
import { Opinions } from './predictors.ts';
import { type Horizon, rescore, type Scoreboard, vote } from './scoreboard.ts';
import { type Duel, read, readOwn } from './sequels.ts';

/** What the hard bot believes of one opponent. */
export interface Belief {
  /** Many weak signs, added up. This is what reads people. */
  readonly leanings: Mixture;
  /** The search for one rule that explains the opponent, which is what reads programs. It is too slow for a crowd. */
  readonly rules?: {
    readonly guesses: readonly Guess[];
    /** By horizon. */
    readonly scoreboards: readonly Scoreboard[];
    /** Of the leanings, and each scoreboard's vote. */
    readonly verdict: Mixture;
  };
}

/** At a larger table, hardly anyone reacts to this one bot's throws. */
const mostWhoReact = 3;
const horizons: readonly Horizon[] = [
  { decay: 0.88, keenness: 1.8 },
  { decay: 0.995, keenness: 0.45 },
];
const firstVerdictWeights = [1, 0.15, 0.15];
const verdictRates = [0.03, 0.03, 0.03];

/** The chance of each place. */
export function forecast({ leanings, rules }: Belief, size: number): number[] {
  return chancesOf(rules?.verdict ?? leanings, size);
}

/** Takes in the duel's latest round. `before` is the belief from which that round was forecast, if it was. */
export function learn(before: Belief | null, duel: Duel, opponents: number): Belief {
  const { size, theirs, ours } = duel;
  const thrown = theirs.at(-1) ?? 0;
  const readings = opponents > mostWhoReact ? null : read(size, theirs, ours);
  const { opinions, firstWeights, rates } = new Opinions(duel, readings ?? readOwn(size, theirs));
  const learnt = before ? reweigh(before.leanings, size, thrown, rates) : [];
  const leanings = { opinions, weights: firstWeights.map((first, index) => learnt[index] ?? first) };
  if (!readings || opponents > 1) return { leanings };

  const guesses = guess(duel, readings, chancesOf(leanings, size));
  const scoreboards: Scoreboard[] = [];
  const votes = logOdds(leanings, size).map((odds) => Math.round(odds) | 0);
  for (const [index, horizon] of horizons.entries()) {
    const scores = before?.rules
      ? rescore(
          before.rules.scoreboards[index] ?? [],
          horizon,
          before.rules.guesses,
          chancesOf(before.leanings, size),
          thrown,
        )
      : [];
    scoreboards.push(scores);
    votes.push(...vote(scores, horizon, guesses, size));
  }
  const weights = before?.rules ? reweigh(before.rules.verdict, size, thrown, verdictRates) : firstVerdictWeights;
  return { leanings, rules: { guesses, scoreboards, verdict: { opinions: votes, weights } } };
}
