/** Several opinions of the next throw, and the trust that each has earned. */
export interface Mixture {
  /** Log odds, at `opinion * size + place`. Whole numbers, which keeps checkpoints small. */
  readonly opinions: readonly number[];
  readonly weights: readonly number[];
}

export const opinionUnit = 100;

/** By place: the weighted sum of the opinions, so that those that agree add up. */
export function logOdds({ opinions, weights }: Mixture, size: number): number[] {
  const sums: number[] = [];
  for (let place = 0; place < size; place++) {
    let sum = 0;
    for (let index = 0; index < weights.length; index++)
      sum += (weights[index] ?? 0) * (opinions[index * size + place] ?? 0);
    sums.push(sum);
  }
  return sums;
}

export function chancesOf(mixture: Mixture, size: number): number[] {
  const sums = logOdds(mixture, size);
  const top = Math.max(...sums);
  const odds = sums.map((sum) => Math.exp((sum - top) / opinionUnit));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** The weights after one step down the gradient of the log loss. `rates` are by opinion. */
export function reweigh(mixture: Mixture, size: number, thrown: number, rates: readonly number[]): number[] {
  const { opinions, weights } = mixture;
  const chances = chancesOf(mixture, size);
  const next: number[] = [];
  for (let index = 0; index < weights.length; index++) {
    let merit = opinions[index * size + thrown] ?? 0;
    for (let place = 0; place < size; place++) merit -= (chances[place] ?? 0) * (opinions[index * size + place] ?? 0);
    next.push((weights[index] ?? 0) + ((rates[index] ?? 0) * merit) / opinionUnit);
  }
  return next;
}
