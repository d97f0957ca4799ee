import type { Offer } from '../start/offers.ts';

/** Quick match and ratings are for games that two can play. */
export function seatsTwo({ seats }: Offer): boolean {
  return seats.min <= 2 && seats.max >= 2;
}
