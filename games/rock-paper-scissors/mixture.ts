import { consult, type Duel, type Opinion, opinionUnit } from './predictors.ts';

/** What is believed of one opponent: the predictors' opinions of their next throw, and the trust that each has earned. */
export interface Mixture {
  readonly opinions: readonly Opinion[];
  readonly weights: readonly number[];
}

const firstWeight = 0.04;
const learningRate = 0.005;

export function startMixture(size: number): Mixture {
  const opinions = consult({ size, theirs: [], ours: [] });
  return { opinions, weights: opinions.map(() => firstWeight) };
}

function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}

/** The chance of each place: a softmax of the weighted opinions, so that predictors that agree add up. */
export function forecast({ opinions, weights }: Mixture, size: number): number[] {
  const logits: number[] = [];
  for (let place = 0; place < size; place++) {
    let logit = 0;
    for (let index = 0; index < opinions.length; index++)
      logit += (weights[index] ?? 0) * (opinions[index]?.[place] ?? 0);
    logits.push(logit);
  }
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp((logit - top) / opinionUnit));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** Takes in the duel's latest round, with one step down the gradient of the log loss. */
export function learn(mixture: Mixture, duel: Duel): Mixture {
  const thrown = duel.theirs.at(-1) ?? 0;
  const chances = forecast(mixture, duel.size);
  const weights = mixture.opinions.map((opinion, index) => {
    const merit = ((opinion[thrown] ?? 0) - dot(opinion, chances)) / opinionUnit;
    return (mixture.weights[index] ?? 0) + learningRate * merit;
  });
  return { opinions: consult(duel), weights };
}
