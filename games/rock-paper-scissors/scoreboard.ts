import type { Guess } from './guesses.ts';
import { opinionUnit } from './mixture.ts';

/**
 * How well each guess has done when turned each number of steps round the circle, at `guess * size + steps`. The turns
 * cover an opponent who answers a guess, or answers the answer to it. Whole numbers, in hundredths.
 */
export type Scoreboard = readonly number[];

/** `decay` is what a score keeps from round to round. A lead of 1 multiplies a guess's vote by e to the `keenness`. */
export interface Horizon {
  readonly decay: number;
  readonly keenness: number;
}

const scoreUnit = 100;

/** A guess scores by how much better it did than the `chances` that the bot had without it. */
export function rescore(
  scores: Scoreboard,
  { decay }: Horizon,
  guesses: readonly Guess[],
  chances: readonly number[],
  thrown: number,
): Scoreboard {
  const size = chances.length;
  const gains = chances.map((chance, place) => scoreUnit * (Number(place === thrown) - chance));
  const next: number[] = [];
  for (const guess of guesses) {
    for (let steps = 0; steps < size; steps++) {
      const gain = guess === -1 ? 0 : (gains[(guess + steps) % size] ?? 0);
      next.push(Math.round(decay * (scores[next.length] ?? 0) + gain) | 0);
    }
  }
  return next;
}

/** An opinion of the next throw: the share of the votes that each place gets, where the best guesses have the most. */
export function vote(scores: Scoreboard, { keenness }: Horizon, guesses: readonly Guess[], size: number): number[] {
  const top = Math.max(0, ...scores);
  const votes = Array<number>(size).fill(0);
  let all = 0;
  let index = 0;
  for (const guess of guesses) {
    for (let steps = 0; steps < size; steps++) {
      const weight = Math.exp((keenness * ((scores[index++] ?? 0) - top)) / scoreUnit);
      const place = (guess + steps) % size;
      all += weight;
      if (guess !== -1) votes[place] = (votes[place] ?? 0) + weight;
    }
  }
  return votes.map((each) => Math.round((2 * opinionUnit * each) / all));
}
