import { beats } from './circle.ts';

/** By place on the circle: the chance that one opponent throws it. */
type Chances = readonly number[];

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By place: the points that it expects to gain on the average opponent, per opponent. */
function leads(size: number, opponents: readonly Chances[]): number[] {
  const worth = (own: number, other: number): number =>
    Number(beats(size, own, other)) - Number(beats(size, other, own)) / opponents.length;
  return Array.from({ length: size }, (_, own) =>
    mean(opponents.map((chances) => chances.reduce((sum, chance, other) => sum + chance * worth(own, other), 0))),
  );
}

export interface Answers {
  /** Several, if they tie. */
  readonly places: readonly number[];
  /** How much better than uniform play they expect to do. */
  readonly edge: number;
}

/** The places that do best against all the opponents together. */
export function bestAnswers(size: number, opponents: readonly Chances[]): Answers {
  const byPlace = leads(size, opponents);
  const best = Math.max(...byPlace);
  const places = [...byPlace.keys()].filter((place) => best - (byPlace[place] ?? 0) < 1e-9);
  return { places, edge: Math.max(0, best - mean(byPlace)) };
}

/** How much better than uniform play the answers did against what was thrown, from -1 to 1. */
export function gainOf(size: number, answers: readonly number[], thrown: readonly number[]): number {
  const certainties = thrown.map((place) => Array<number>(size).fill(0).with(place, 1));
  const byPlace = leads(size, certainties);
  return mean(answers.map((place) => byPlace[place] ?? 0)) - mean(byPlace);
}
