import type { Outcome, Standing } from './format.ts';

/** 1 for a win, a half for a draw. */
export function pointsOf({ ranks }: Outcome, seat: number): number {
  if (ranks[seat] !== 1) return 0;
  return ranks.length > 1 && ranks.every((rank) => rank === 1) ? 0.5 : 1;
}

export interface Merit {
  readonly playerId: string;
  readonly score: number;
  /** What ranks them, in order of importance. Higher is better. */
  readonly keys: readonly number[];
}

function compare(one: Merit, other: Merit): number {
  const place = one.keys.findIndex((key, index) => key !== other.keys[index]);
  return place < 0 ? 0 : (other.keys[place] as number) - (one.keys[place] as number);
}

/** Best first. Those whose keys are equal share a rank, and the ranks that they cover are skipped: 1, 1, 3. */
export function rankBy(merits: readonly Merit[]): Standing[] {
  let rank = 0;
  return merits.toSorted(compare).map((merit, place, sorted) => {
    const above = sorted[place - 1];
    if (!above || compare(above, merit) !== 0) rank = place + 1;
    return { playerId: merit.playerId, rank, score: merit.score };
  });
}
