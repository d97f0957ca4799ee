import type { Tunable } from 'parlour/game';

// The bounds keep one match's points far below the largest safe integer.
export const tunables = {
  matchPoints: {
    description: 'Points for a slow match, times the level and the difficulty.',
    unit: 'points',
    default: 10,
    min: 1,
    max: 1000,
  },
  speedBonusPercent: {
    description: 'What a match at full pace earns on top.',
    unit: 'percent',
    default: 200,
    min: 0,
    max: 1000,
  },
  fullPaceMs: {
    description: 'Matching faster than this earns no more.',
    unit: 'milliseconds',
    default: 1000,
    min: 100,
    max: 60_000,
  },
  streakStep: {
    description: 'The multiplier of the second match in a row, and what each further one adds to it.',
    unit: 'times',
    default: 10,
    min: 1,
    max: 100,
  },
  missPoints: {
    description: 'The cost of a miss, times the level and the difficulty. A miss costs at least 1.',
    unit: 'points',
    default: 1,
    min: 0,
    max: 1000,
  },
  showEasiestMs: {
    description: 'How long a missed pair shows at difficulty 1.',
    unit: 'milliseconds',
    default: 2200,
    min: 100,
    max: 30_000,
  },
  showHardestMs: {
    description: 'How long a missed pair shows at difficulty 10.',
    unit: 'milliseconds',
    default: 400,
    min: 100,
    max: 30_000,
  },
} as const satisfies Record<string, Tunable>;

export type Tuned = keyof typeof tunables;

export interface Stakes {
  readonly level: number;
  readonly difficulty: number;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

/** `streak` counts this match. */
export function pointsForMatch({ level, difficulty, tuning }: Stakes, elapsedMs: number, streak: number): number {
  const pace = tuning.fullPaceMs / Math.max(elapsedMs, tuning.fullPaceMs);
  const points = Math.round(tuning.matchPoints * level * difficulty * (1 + (pace * tuning.speedBonusPercent) / 100));
  return streak < 2 ? points : points * tuning.streakStep * (streak - 1);
}

export function costOfMiss({ level, difficulty, tuning }: Stakes): number {
  return Math.max(1, tuning.missPoints * level * difficulty);
}

export function missShownMs({ difficulty, tuning: { showEasiestMs, showHardestMs } }: Stakes): number {
  return Math.round(showEasiestMs + ((showHardestMs - showEasiestMs) * (difficulty - 1)) / 9);
}

export function addPoints(score: number, points: number): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, score + points));
}
