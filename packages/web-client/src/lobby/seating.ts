import type { GameListing } from '../games/listing.tsx';

/** Quick match and ratings are for games that two can play. */
export function seatsTwo({ seats }: GameListing): boolean {
  return seats.min <= 2 && seats.max >= 2;
}

/** The table that one tap opens. A party game gets all its seats, and its host starts with those who have come. */
export function usualSeats({ seats: { min, max } }: GameListing, againstBots: boolean): number {
  if (min <= 2) return Math.min(2, max);
  return againstBots ? min : max;
}
