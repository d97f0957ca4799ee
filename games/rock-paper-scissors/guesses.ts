import { type Duel, type Readings, read, type Sequels, stepsBetween } from './sequels.ts';

/** A place, or -1 for no guess. */
export type Guess = number;

const deepestRun = 3;

/** The place with the highest value. No guess if there is a tie. */
function highest(size: number, valueAt: (place: number) => number): Guess {
  let best = -1;
  let most = Number.NEGATIVE_INFINITY;
  for (let place = 0; place < size; place++) {
    const value = valueAt(place);
    if (value > most) best = place;
    else if (value === most) best = -1;
    most = Math.max(most, value);
  }
  return best;
}

/** What does best against the throws that are counted after a run of this length. */
function answerTo(size: number, counts: ArrayLike<number>, run = 0): Guess {
  return highest(size, (own) => {
    let lead = 0;
    for (let step = 1; step < size; step++)
      lead += (step < size / 2 ? -1 : 1) * (counts[run * size + ((own + step) % size)] ?? 0);
    return lead;
  });
}

/** By place: its shares of the throws after runs of each length, with more weight on the longer. */
function blend(size: number, { totals }: Sequels): number[] {
  const shares = Array<number>(size).fill(0);
  for (let run = 0; run <= deepestRun; run++) {
    let all = 1;
    for (let place = 0; place < size; place++) all += totals[run * size + place] ?? 0;
    for (let place = 0; place < size; place++)
      shares[place] = (shares[place] ?? 0) + ((run + 1) * (totals[run * size + place] ?? 0)) / all;
  }
  return shares;
}

/** What the usual methods would make of one player. */
function guessesFrom(size: number, { own, other, both, shifts }: Readings): Guess[] {
  const guesses: Guess[] = [];
  const add = ({ moods, habits, totals, latest }: Sequels, run: number): void => {
    const inMood = highest(size, (place) => moods[run * size + place] ?? 0);
    guesses.push(inMood, answerTo(size, habits, run), answerTo(size, totals, run), latest[run] ?? -1);
  };
  for (const sequels of [own, shifts]) {
    add(sequels, 0);
    guesses.push(highest(size, (place) => -(sequels.totals[place] ?? 0)));
  }
  for (const sequels of [own, other, both]) {
    for (let run = 1; run <= deepestRun; run++) add(sequels, run);
    guesses.push(answerTo(size, blend(size, sequels)));
  }
  for (const { latest, longest } of [own, other, both, shifts]) guesses.push(latest[longest] ?? -1);
  return guesses;
}

/**
 * Places on which the opponent's next throw may depend, always in the same order. Half come from reading the bot's own
 * throws, as an opponent that models it would. The last is what the bot would throw on these `chances` alone.
 */
export function guess({ size, theirs, ours }: Duel, readings: Readings, chances: readonly number[]): Guess[] {
  // For a pattern in every other throw.
  const shiftBeforeLast = stepsBetween(size, theirs.at(-3) ?? 0, theirs.at(-2) ?? 0);
  return [
    ...guessesFrom(size, readings),
    ...guessesFrom(size, read(size, ours, theirs)),
    ((theirs.at(-1) ?? 0) + shiftBeforeLast) % size,
    answerTo(size, chances),
  ];
}
