/** Places on a circle of `size`, oldest first: an opponent's throws, and the bot's own in the same rounds. */
export interface Duel {
  readonly size: number;
  readonly theirs: readonly number[];
  readonly ours: readonly number[];
}

/** By place on the circle: how strongly one predictor expects it. Whole numbers, which keeps checkpoints small. */
export type Opinion = readonly number[];

/** A way to read the rounds. It expects whatever followed the earlier runs of rounds that read like the latest. */
interface Reading {
  /** One for each round. */
  readonly symbols: readonly number[];
  /** One for each round: the place from which the next throw is measured. Without them, throws count as they are. */
  readonly origins?: readonly number[];
  /** The longest run that has predictors to itself. */
  readonly depth: number;
}

/** What a round still counts for, one round later: in passing moods, and in lasting habits. */
const moodDecay = 0.9;
const habitDecay = 0.995;
/** The count that every throw starts with. */
const prior = 0.5;
const longestRun = 16;
export const opinionUnit = 100;

function readings({ size, theirs, ours }: Duel): Reading[] {
  const shifts = theirs.map((place, round) => (place - (theirs[round - 1] ?? place) + size) % size);
  const outcomes = theirs.map((place, round) => (place - (ours[round] ?? 0) + size) % size);
  const withOutcomes = (symbols: readonly number[]): number[] =>
    symbols.map((symbol, round) => symbol * size + (outcomes[round] ?? 0));
  return [
    { symbols: theirs, depth: 4 },
    { symbols: shifts, origins: theirs, depth: 4 },
    { symbols: withOutcomes(theirs), depth: 1 },
    // Holds win-stay, lose-shift and its kin.
    { symbols: outcomes, origins: theirs, depth: 1 },
    { symbols: withOutcomes(shifts), origins: ours, depth: 1 },
  ];
}

/** For how many rounds those up to `end` read the same as the latest. */
function runLength(symbols: readonly number[], end: number): number {
  const last = symbols.length - 1;
  let run = 0;
  while (run < longestRun && run <= end && symbols[end - run] === symbols[last - run]) run++;
  return run;
}

function add(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

/** Counts by place: moods and habits after runs of each length from 0 to `depth`, then after the longest run of all. */
function countSequels({ size, theirs }: Duel, { symbols, origins, depth }: Reading): number[][] {
  const blank = (): number[] => Array<number>(size).fill(0);
  const byRun = Array.from({ length: depth + 1 }, () => ({ moods: blank(), habits: blank() }));
  const origin = origins?.at(-1) ?? 0;
  let longest = { run: depth + 1, counts: blank() };
  let mood = 1;
  let habit = 1;
  for (let end = theirs.length - 2; end >= 0; end--) {
    const sequel = ((theirs[end + 1] ?? 0) - (origins?.[end] ?? 0) + origin + size) % size;
    const run = runLength(symbols, end);
    for (let length = Math.min(run, depth); length >= 0; length--) {
      const { moods, habits } = byRun[length] as (typeof byRun)[number];
      add(moods, sequel, mood);
      add(habits, sequel, habit);
    }
    if (run > longest.run) longest = { run, counts: blank() };
    if (run === longest.run) add(longest.counts, sequel, habit * (run - depth));
    mood *= moodDecay;
    habit *= habitDecay;
  }
  return [...byRun.flatMap(({ moods, habits }) => [moods, habits]), longest.counts];
}

/** Every predictor's opinion of the opponent's next throw, as log odds, always in the same order. */
export function consult(duel: Duel): Opinion[] {
  return readings(duel)
    .flatMap((reading) => countSequels(duel, reading))
    .map((counts) => counts.map((count) => Math.round(opinionUnit * Math.log(1 + count / prior))));
}
