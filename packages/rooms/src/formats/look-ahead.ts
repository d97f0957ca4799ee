import type { Cost, Pair } from './matching.ts';

/** Dead ends come from the last few rounds before everyone has met. */
const horizon = 5;

/** Bounds a search, which takes exponential time where there is no plan. */
const mostSteps = 20_000;

/**
 * Gives `best`, unless it would force a rematch or a second bye in the `later` rounds and another pairing would not.
 * Six entrants, for example, can be left after three rounds as two groups of three who have yet to meet.
 */
export function avoidDeadEnd(best: Pair[], meetings: Cost, later: number): Pair[] {
  const size = best.length * 2;
  const unmet = (taken: readonly Pair[]): Set<number>[] => {
    const lists = Array.from({ length: size }, () => new Set<number>());
    for (let one = 0; one < size; one++)
      for (let other = one + 1; other < size; other++) if (meetings(one, other) === 0) link(lists, one, other);
    for (const [one, other] of taken) unlink(lists, one, other);
    return lists;
  };
  const before = unmet([]);
  const spare = Math.min(...before.map((others) => others.size));
  const rounds = Math.min(later, spare - 1, horizon);
  // A round can always be paired while each has yet to meet half of the field (Dirac's theorem).
  if (rounds < 1 || spare - rounds >= size / 2) return best;
  if (plan(unmet(best), rounds)) return best;
  return plan(before, rounds + 1)?.slice(0, best.length) ?? best;
}

function link(unmet: Set<number>[], one: number, other: number): void {
  unmet[one]?.add(other);
  unmet[other]?.add(one);
}

function unlink(unmet: Set<number>[], one: number, other: number): void {
  unmet[one]?.delete(other);
  unmet[other]?.delete(one);
}

/** The pairs of so many rounds without a rematch, in order, or null if none are found. Near places are tried first. */
function plan(unmet: Set<number>[], rounds: number): Pair[] | null {
  const everyone = [...unmet.keys()];
  let steps = 0;

  function search(waiting: readonly number[], left: number): Pair[] | null {
    const [one, ...others] = waiting;
    if (one === undefined) return left === 1 ? [] : search(everyone, left - 1);
    for (const other of others) {
      if (++steps > mostSteps) return null;
      if (!unmet[one]?.has(other)) continue;
      unlink(unmet, one, other);
      const rest = search(
        others.filter((place) => place !== other),
        left,
      );
      link(unmet, one, other);
      if (rest) return [[one, other], ...rest];
    }
    return null;
  }

  return search(everyone, rounds);
}
