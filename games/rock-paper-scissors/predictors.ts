import { fittedShifts, fittedWeights } from './fitted.ts';
import { opinionUnit } from './mixture.ts';
import {
  countSequels,
  type Duel,
  type OwnReadings,
  paired,
  type Readings,
  type Sequels,
  stepsBetween,
  stepsFrom,
} from './sequels.ts';

/** How fast a weight moves. One that was fitted has less to learn. */
const fittedRate = 0.004;
const openRate = 0.007;
/** Counts that take in every round are the least noisy. */
const broadRate = 0.02;
/** The recorded people could not react to this bot, so predictors of reactions are not fitted, and start with this. */
const openWeight = 0.035;
const rarestOdds = 150;

/** The predictors' opinions of an opponent's next throw, always in the same order, and how each is to be weighed. */
export class Opinions {
  readonly opinions: number[] = [];
  readonly firstWeights: number[] = [];
  readonly rates: number[] = [];
  readonly #size: number;

  /** Those that need the bot's own throws come last, so that the rest keep their places without them. */
  constructor(duel: Duel, readings: OwnReadings | Readings) {
    const { size, theirs } = duel;
    this.#size = size;
    const moved = stepsFrom(size, theirs, theirs, 1);
    this.#addFitted(readings.own, fittedWeights.own);
    this.#addFitted(readings.shifts, fittedWeights.shifts);
    this.#addEchoes(theirs, moved);
    this.#addRarest(readings.own);
    this.#addRarest(readings.shifts);
    if ('both' in readings) this.#addReactions(duel, readings, moved);
  }

  #addFitted(sequels: Sequels, weights: (typeof fittedWeights)['own' | 'shifts']): void {
    const depth = weights.moods.length - 1;
    for (let run = 0; run <= depth; run++) {
      this.#addCounts(sequels.moods, run);
      this.#weigh(weights.moods[run], fittedRate);
      this.#addCounts(sequels.habits, run);
      this.#weigh(weights.habits[run], fittedRate);
    }
    this.#addCounts(sequels.totals, sequels.longest, Math.max(0, sequels.longest - depth));
    this.#weigh(weights.longest, fittedRate);
  }

  /** What people in general do after their last few throws. */
  #addEchoes(theirs: Uint8Array, moved: Uint8Array): void {
    const size = this.#size;
    const last = theirs.at(-1) ?? 0;
    let lastShifts = 0;
    for (const [back, weight] of fittedWeights.sameThrow.entries()) {
      const shift = moved.at(-1 - back);
      this.#addPlace(theirs.at(-1 - back), weight);
      this.#addPlace(shift === undefined ? undefined : (last + shift) % size, fittedWeights.sameShift[back]);
      lastShifts = lastShifts * size + (shift ?? 0);
    }
    const byShift = size === 3 ? fittedShifts[lastShifts] : undefined;
    for (let place = 0; place < size; place++) this.opinions.push(byShift?.[stepsBetween(size, last, place)] ?? 0);
    this.#weigh(1, fittedRate);
  }

  /** Some keep their counts level, and so lean to what they have done least. */
  #addRarest({ totals }: Sequels): void {
    let least = Number.POSITIVE_INFINITY;
    for (let place = 0; place < this.#size; place++) least = Math.min(least, totals[place] ?? 0);
    for (let place = 0; place < this.#size; place++) this.opinions.push(totals[place] === least ? rarestOdds : 0);
    this.#weigh();
  }

  #addReactions({ size, theirs, ours }: Duel, { other, both }: Readings, moved: Uint8Array): void {
    const outcomes = stepsFrom(size, ours, theirs);
    const sums = theirs.map((place, round) => (place + (ours[round] ?? 0)) % size);
    const fromOurs = countSequels(size, theirs, paired(size, moved, outcomes), ours);
    this.#addOpen(other, 1);
    this.#addOpen(both, 1);
    this.#addCounts(both.totals, both.longest, Math.max(0, both.longest - 1));
    this.#weigh();
    // Holds win-stay, lose-shift and its kin.
    this.#addOpen(countSequels(size, theirs, outcomes, theirs), 1);
    this.#addOpen(fromOurs, 1);
    this.#addOpen(fromOurs, 0);
    this.#addOpen(countSequels(size, theirs, theirs, sums), 0);
  }

  #addOpen({ moods, habits }: Sequels, run: number): void {
    for (const counts of [moods, habits]) {
      this.#addCounts(counts, run);
      this.#weigh(openWeight, run === 0 ? broadRate : openRate);
    }
  }

  #addCounts(counts: Float64Array, run: number, emphasis = 1): void {
    for (let index = run * this.#size; index < (run + 1) * this.#size; index++)
      this.opinions.push(Math.round(opinionUnit * Math.log(1 + emphasis * (counts[index] ?? 0))) | 0);
  }

  #addPlace(expected: number | undefined, weight?: number): void {
    for (let place = 0; place < this.#size; place++) this.opinions.push(place === expected ? opinionUnit : 0);
    this.#weigh(weight, fittedRate);
  }

  /** Follows each opinion. */
  #weigh(firstWeight = openWeight, rate = openRate): void {
    this.firstWeights.push(firstWeight);
    this.rates.push(rate);
  }
}
