/** Places on a circle of `size`, oldest first: an opponent's throws, and the bot's own in the same rounds. */
export interface Duel {
  readonly size: number;
  readonly theirs: Uint8Array;
  readonly ours: Uint8Array;
}

/**
 * What was thrown after the earlier runs of rounds that read like the latest. Each count is at `run * size + place`,
 * and takes in the longer runs.
 */
export interface Sequels {
  /** Counts that fade quickly, slowly and never. */
  readonly moods: Float64Array;
  readonly habits: Float64Array;
  readonly totals: Float64Array;
  /** By length of run: the place that last followed one, if any has come before. */
  readonly latest: readonly number[];
  /** The longest run that has come before. */
  readonly longest: number;
}

/** One player's sequels, by what is read in each round: their throw, and how far round the circle they moved. */
export interface OwnReadings {
  readonly own: Sequels;
  readonly shifts: Sequels;
}

/** Those, and by the other player's throw, and by both throws. */
export interface Readings extends OwnReadings {
  readonly other: Sequels;
  readonly both: Sequels;
}

/** What a round still counts for, one round later. */
const moodDecay = 0.85;
const habitDecay = 0.995;
const longestRun = 16;

/** How far round the circle one place is from another. */
export function stepsBetween(size: number, from: number, to: number): number {
  return to < from ? to - from + size : to - from;
}

/** For each round: how far `to` is from what `from` was, `lag` rounds before. */
export function stepsFrom(size: number, from: Uint8Array, to: Uint8Array, lag = 0): Uint8Array {
  const steps = new Uint8Array(to.length);
  for (let round = lag; round < to.length; round++)
    steps[round] = stepsBetween(size, from[round - lag] ?? 0, to[round] ?? 0);
  return steps;
}

/** One symbol for each round's two. */
export function paired(size: number, first: Uint8Array, second: Uint8Array): Uint8Array {
  const pairs = new Uint8Array(first.length);
  for (let round = 0; round < first.length; round++) pairs[round] = (first[round] ?? 0) * size + (second[round] ?? 0);
  return pairs;
}

/**
 * `symbols` say how each round reads. `origins` are the places from which the throw after each round is measured;
 * without them, throws count as they are.
 */
export function countSequels(size: number, throws: Uint8Array, symbols: Uint8Array, origins?: Uint8Array): Sequels {
  const last = throws.length - 1;
  const origin = origins?.[last] ?? 0;
  const length = (longestRun + 1) * size;
  const counts = new Float64Array(3 * length);
  const moods = counts.subarray(0, length);
  const habits = counts.subarray(length, 2 * length);
  const totals = counts.subarray(2 * length);
  const latest: number[] = [];
  let mood = 1;
  let habit = 1;
  for (let end = last - 1; end >= 0; end--) {
    let run = 0;
    while (run < longestRun && run <= end && symbols[end - run] === symbols[last - run]) run++;
    const turnedBy = origins ? stepsBetween(size, origin, origins[end] ?? 0) : 0;
    const place = stepsBetween(size, turnedBy, throws[end + 1] ?? 0);
    while (latest.length <= run) latest.push(place);
    const index = run * size + place;
    moods[index] = (moods[index] ?? 0) + mood;
    habits[index] = (habits[index] ?? 0) + habit;
    totals[index] = (totals[index] ?? 0) + 1;
    mood *= moodDecay;
    habit *= habitDecay;
  }
  const longest = Math.max(0, latest.length - 1);
  for (let index = longest * size - 1; index >= 0; index--) {
    moods[index] = (moods[index] ?? 0) + (moods[index + size] ?? 0);
    habits[index] = (habits[index] ?? 0) + (habits[index + size] ?? 0);
    totals[index] = (totals[index] ?? 0) + (totals[index + size] ?? 0);
  }
  return { moods, habits, totals, latest, longest };
}

export function readOwn(size: number, throws: Uint8Array): OwnReadings {
  const moved = stepsFrom(size, throws, throws, 1);
  return { own: countSequels(size, throws, throws), shifts: countSequels(size, throws, moved, throws) };
}

export function read(size: number, throws: Uint8Array, others: Uint8Array): Readings {
  const { own, shifts } = readOwn(size, throws);
  const both = countSequels(size, throws, paired(size, throws, others));
  return { own, shifts, other: countSequels(size, throws, others), both };
}
