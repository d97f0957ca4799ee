/** One leaderboard, as its address names it. */
export interface View {
  readonly game: string;
  /** For memory alone, which has a board for each. */
  readonly difficulty: number | null;
  readonly period: 'week' | 'all';
}

export const difficulties = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const usualDifficulty = 5;

export function viewOf(game: string, period: View['period'], difficulty = usualDifficulty): View {
  return { game, period, difficulty: game === 'memory' ? difficulty : null };
}

/** Reads what follows `leaderboards/`, as in `memory/7/week`. */
export function parseView(path: string): View | null {
  const [, game, difficulty, week] = /^([\w-]+)(?:\/([1-9]|10))?(\/week)?$/.exec(path) ?? [];
  if (game === undefined) return null;
  return viewOf(game, week ? 'week' : 'all', difficulty === undefined ? undefined : Number(difficulty));
}

export function pathOf({ game, difficulty, period }: View): string {
  return ['leaderboards', game, difficulty, period === 'week' && period].filter(Boolean).join('/');
}
