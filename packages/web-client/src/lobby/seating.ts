import type { GameListing } from '../games/listing.tsx';

/** Quick match and ratings are for games that two can play. */
export function seatsTwo({ seats }: GameListing): boolean {
  return seats.min <= 2 && seats.max >= 2;
}
