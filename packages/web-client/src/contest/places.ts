import type { Room } from '@parlour/protocol';
import type { Contest } from './names.ts';

export type Place = Contest['standings'][number];

export interface Ranking {
  readonly room: Room;
  /** The latest contest by default. A list is an earlier contest's standings, from `room.results`. */
  readonly of?: 'contest' | 'evening' | readonly Place[];
}

/** Best first. The evening's score is its points. */
export function placesOf({ room, of = 'contest' }: Ranking): readonly Place[] {
  if (of === 'contest') return room.contest?.standings ?? [];
  if (of !== 'evening') return of;
  const left = room.former.filter(({ points, removed }) => points > 0 && !removed);
  const scorers = [...room.members, ...left].sort((one, other) => other.points - one.points);
  return scorers.map(({ player, points }) => ({
    playerId: player.id,
    rank: scorers.findIndex((other) => other.points === points) + 1,
    score: points,
  }));
}

/** Those who share each of the first three ranks, the winners first. Nobody has won where all are level. */
export function stepsOf(places: readonly Place[]): Place[][] {
  if (places.length > 1 && places.every(({ rank }) => rank === 1)) return [];
  return [1, 2, 3].map((rank) => places.filter((place) => place.rank === rank)).filter((step) => step.length > 0);
}
