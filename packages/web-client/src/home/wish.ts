import type { GameListing } from '../games/listing.tsx';

/** What someone is looking for. Null is any. */
export interface Wish {
  readonly people: number | null;
  readonly minutes: number | null;
}

export const anything: Wish = { people: null, minutes: null };

type Facts = Pick<GameListing, 'seats' | 'minutes' | 'bots'>;

/** Too few people will do where the computer can fill the table. A game that states no length suits any. */
export function suits({ seats, minutes, bots }: Facts, wish: Wish): boolean {
  const hasSeats = wish.people === null || (wish.people <= seats.max && (bots || wish.people >= seats.min));
  return hasSeats && (wish.minutes === null || minutes === null || minutes.min <= wish.minutes);
}

const units = [
  { unit: 'week', size: 7 * 24 * 60 },
  { unit: 'day', size: 24 * 60 },
  { unit: 'hour', size: 60 },
];

/** "5–25 min", or "20 min – 3 wks". A unit is used from two of it upwards. */
export function describeMinutes({ min, max }: { min: number; max: number }, language: string): string {
  const [from, to] = [min, max].map((minutes) => {
    const { unit, size } = units.find((each) => minutes >= 2 * each.size) ?? { unit: 'minute', size: 1 };
    const count = Math.round(minutes / size);
    return { unit, count, text: count.toLocaleString(language, { style: 'unit', unit }) };
  }) as [Length, Length];
  if (from.text === to.text) return to.text;
  return from.unit === to.unit ? `${from.count.toLocaleString(language)}–${to.text}` : `${from.text} – ${to.text}`;
}

interface Length {
  readonly unit: string;
  readonly count: number;
  readonly text: string;
}
