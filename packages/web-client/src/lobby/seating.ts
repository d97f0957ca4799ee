import type { GameListing } from '../games/listing.tsx';

/** Ratings are for games that two can play. */
export function seatsTwo({ seats }: GameListing): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

/** A game with an option that has no default can be started only from its form. */
export function needsOptions({ options }: GameListing): boolean {
  return Array.isArray(options?.required) && options.required.length > 0;
}

export function hasQuickMatch(game: GameListing): boolean {
  return seatsTwo(game) && !needsOptions(game);
}

/** The table that one tap opens. A party game gets all its seats, and its host starts with those who have come. */
export function usualSeats({ seats: { min, max } }: GameListing, againstBots: boolean): number {
  if (min <= 2) return Math.min(2, max);
  return againstBots ? min : max;
}
