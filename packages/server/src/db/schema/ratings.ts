export interface RatingsViews {
  'ratings.ratings': {
    playerId: string;
    game: string;
    rating: number;
    deviation: number;
    volatility: number;
    games: number;
    ratedAt: number;
  };
  'ratings.changes': {
    matchId: string;
    playerId: string;
    game: string;
    games: number;
    before: number;
    after: number;
    deviation: number;
    at: number;
  };
  'ratings.entries': {
    playerId: string;
    game: string;
    options: unknown;
    week: number;
    score: number;
    band: number;
    matchId: string;
    at: number;
  };
  'ratings.bands': { game: string; options: unknown; week: number; band: number; entries: number };
}

export interface RatingsProcedures {
  'ratings.forgetWeeks': { args: { beforeWeek: number; limit: number }; result: boolean };
}
