import glicko2 from 'glicko2-lite';

export interface Glicko {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const unrated: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

const tau = 0.5;
const scale = 173.7178;

/** The rating after these games. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(own: Glicko, games: readonly { opponent: Glicko; score: number }[]): Glicko {
  const outcomes = games.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ]);
  const { rating, rd, vol } = glicko2(own.rating, own.deviation, own.volatility, outcomes, { tau });
  return { rating, deviation: Math.min(rd, unrated.deviation), volatility: vol };
}

/** A rating grows less certain with each period, or part of one, without a game. */
export function afterIdling({ rating, deviation, volatility }: Glicko, periods: number): Glicko {
  const grown = Math.sqrt(deviation ** 2 + Math.max(0, periods) * (volatility * scale) ** 2);
  return { rating, deviation: Math.min(grown, unrated.deviation), volatility };
}
