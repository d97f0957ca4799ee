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
  return ranked([...room.members, ...left].map(({ player, points }) => ({ playerId: player.id, score: points })));
}

/** The highest score first. Equal scores share a rank. */
export function ranked(scorers: readonly Omit<Place, 'rank'>[]): Place[] {
  return [...scorers]
    .sort((one, other) => other.score - one.score)
    .map((scorer, _, all) => ({ ...scorer, rank: all.findIndex(({ score }) => score === scorer.score) + 1 }));
}

/** Those who share each of the first three ranks, the winners first. Nobody has won where all are level. */
export function stepsOf(places: readonly Place[]): Place[][] {
  if (places.length > 1 && places.every(({ rank }) => rank === 1)) return [];
  return [1, 2, 3].map((rank) => places.filter((place) => place.rank === rank)).filter((step) => step.length > 0);
}
