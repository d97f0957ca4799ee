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

/** How far round the circle one place is from another. */
function stepsBetween(size: number, from: number, to: number): number {
  return to < from ? to - from + size : to - from;
}

function readings({ size, theirs, ours }: Duel): Reading[] {
  const shifts = theirs.map((place, round) => stepsBetween(size, theirs[Math.max(0, round - 1)] ?? 0, place));
  const outcomes = theirs.map((place, round) => stepsBetween(size, ours[round] ?? 0, place));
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

/** Decayed counts of what followed each earlier round, at `run * size + place`, by the length of the run that it ends. */
function countSequels({ size, theirs }: Duel, { symbols, origins }: Reading): { moods: number[]; habits: number[] } {
  const moods = Array<number>((longestRun + 1) * size).fill(0);
  const habits = Array<number>(moods.length).fill(0);
  const origin = origins?.at(-1) ?? 0;
  let mood = 1;
  let habit = 1;
  for (let end = theirs.length - 2; end >= 0; end--) {
    const turnedBy = stepsBetween(size, origin, origins?.[end] ?? 0);
    const index = runLength(symbols, end) * size + stepsBetween(size, turnedBy, theirs[end + 1] ?? 0);
    moods[index] = (moods[index] ?? 0) + mood;
    habits[index] = (habits[index] ?? 0) + habit;
    mood *= moodDecay;
    habit *= habitDecay;
  }
  return { moods, habits };
}

/** Makes the counts for each length of run take in those for longer runs. */
function accumulate(counts: number[], size: number): void {
  for (let index = counts.length - size - 1; index >= 0; index--) {
    counts[index] = (counts[index] ?? 0) + (counts[index + size] ?? 0);
  }
}

function opinionAfter(counts: readonly number[], size: number, run: number, emphasis = 1): Opinion {
  const opinion: number[] = [];
  for (let place = 0; place < size; place++) {
    const count = emphasis * (counts[run * size + place] ?? 0);
    opinion.push(Math.round(opinionUnit * Math.log(1 + count / prior)));
  }
  return opinion;
}

/** Moods and habits after runs of each length up to the reading's depth, then habits after the longest run of all. */
function opinionsOf(duel: Duel, reading: Reading): Opinion[] {
  const { size } = duel;
  const { depth } = reading;
  const { moods, habits } = countSequels(duel, reading);
  const longest = Math.max(depth, Math.floor(habits.findLastIndex((count) => count > 0) / size));
  accumulate(moods, size);
  accumulate(habits, size);
  const opinions: Opinion[] = [];
  for (let run = 0; run <= depth; run++) opinions.push(opinionAfter(moods, size, run), opinionAfter(habits, size, run));
  opinions.push(opinionAfter(habits, size, longest, longest - depth));
  return opinions;
}

/** Every predictor's opinion of the opponent's next throw, as log odds, always in the same order. */
export function consult(duel: Duel): Opinion[] {
  const opinions: Opinion[] = [];
  for (const reading of readings(duel)) opinions.push(...opinionsOf(duel, reading));
  return opinions;
}
