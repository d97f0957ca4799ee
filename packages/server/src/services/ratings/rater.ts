import { readRatings, type StoredRating } from '../../data/ratings.ts';
import type { Database } from '../../db/database.ts';
import { type Constant, type ConstantReader, integerConstant } from '../../system/constants/constant.ts';
import { hourMs } from '../../system/durations.ts';
import { afterIdling, type Glicko, rate, unrated } from './glicko.ts';

const periodHours = integerConstant({
  name: 'ratings.periodHours',
  category: 'ratings',
  description: 'The Glicko-2 rating period. With each that passes without a game, a rating grows less certain.',
  unit: 'hours',
  default: 96,
  min: 1,
  max: 8760,
});

const provisionalDeviation = integerConstant({
  name: 'ratings.provisionalDeviation',
  category: 'ratings',
  description: 'A rating is shown as provisional while its deviation is above this.',
  unit: 'points',
  default: 110,
  min: 30,
  max: 350,
});

export const ratingConstants: readonly Constant[] = [periodHours, provisionalDeviation];

type Rating = Glicko & { readonly playerId: string; readonly games: number };

/** Ratings as they stand at a given time, and what a result would make of them. */
export class Rater {
  constructor(
    private readonly database: Database,
    private readonly constants: ConstantReader,
  ) {}

  isProvisional({ deviation }: { deviation: number }): boolean {
    return deviation > this.constants.get(provisionalDeviation);
  }

  ratingAt(stored: StoredRating, at: number): Rating {
    const periods = (at - stored.ratedAt) / (this.constants.get(periodHours) * hourMs);
    return { ...afterIdling(stored, periods), playerId: stored.playerId, games: stored.games };
  }

  /** In the order of the ids. One who has not played has a newcomer's rating. */
  async ratingsAt(game: string, playerIds: readonly string[], at: number): Promise<Rating[]> {
    const stored = await readRatings(this.database, game, playerIds);
    return playerIds.map((playerId) => {
      const own = stored.find((row) => row.playerId === playerId);
      return own ? this.ratingAt(own, at) : { ...unrated, playerId, games: 0 };
    });
  }

  /** What `ratings.apply_changes` stores with a match's ending. Players and ranks are by seat. */
  async rate(game: string, playerIds: readonly string[], ranks: readonly number[], at: number): Promise<object[]> {
    const ratings = await this.ratingsAt(game, playerIds, at);
    return ratings.map((own, seat) => {
      const games = ratings.flatMap((opponent, other) =>
        other === seat ? [] : { opponent, score: (1 + Math.sign((ranks[other] ?? 0) - (ranks[seat] ?? 0))) / 2 },
      );
      return { ...rate(own, games), playerId: own.playerId, games: own.games + 1, before: own.rating };
    });
  }
}
