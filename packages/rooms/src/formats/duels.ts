import type { Draw, Seats } from './format.ts';
import { pointsOf } from './standings.ts';

/** What an entrant has done in a contest of duels. Matches under way are not on it. */
export interface Card {
  readonly id: string;
  readonly active: boolean;
  score: number;
  byes: number;
  /** First moves less second moves. */
  lead: number;
  movedFirstLast: boolean;
  /** When their latest match ended; 0 before the first. */
  freeSince: number;
  /** By match, oldest first. */
  readonly opponents: Card[];
  readonly points: number[];
}

export function fewestForDuels({ min, max }: Seats): number | null {
  return min <= 2 && max >= 2 ? 2 : null;
}

export function activeIds({ entrants }: Draw): string[] {
  return entrants.filter(({ active }) => active).map(({ id }) => id);
}

export function isUnderWay({ pairings }: Draw): boolean {
  return pairings.findLast(({ outcome }) => outcome === null) !== undefined;
}

/** A card for each entrant, in their order. */
export function cardsOf(draw: Draw): Card[] {
  const cards = new Map<string, Card>();
  for (const { id, active } of draw.entrants)
    cards.set(id, {
      id,
      active,
      score: 0,
      byes: 0,
      lead: 0,
      movedFirstLast: false,
      freeSince: 0,
      opponents: [],
      points: [],
    });
  const cardOf = (id: string | undefined): Card => cards.get(id as string) as Card;

  function note(card: Card, opponent: Card, points: number, movedFirst: boolean, at: number): void {
    card.score += points;
    card.lead += movedFirst ? 1 : -1;
    card.movedFirstLast = movedFirst;
    card.freeSince = at;
    card.opponents.push(opponent);
    card.points.push(points);
  }

  for (const { playerIds, outcome } of draw.pairings) {
    if (outcome === null) continue;
    const first = cardOf(playerIds[0]);
    const second = cardOf(playerIds[1]);
    note(first, second, pointsOf(outcome, 0), true, outcome.at);
    note(second, first, pointsOf(outcome, 1), false, outcome.at);
  }
  for (const { playerId } of draw.byes) {
    cardOf(playerId).score += 1;
    cardOf(playerId).byes += 1;
  }
  return [...cards.values()];
}

/** Adds up `worth` over an entrant's matches. */
export function sumOver(card: Card, worth: (opponent: Card, points: number) => number): number {
  return card.opponents.reduce((sum, opponent, match) => sum + worth(opponent, card.points[match] as number), 0);
}

/** The scores of those whom they beat, and half the scores of those with whom they drew. */
export function sonnebornBerger(card: Card): number {
  return sumOver(card, (opponent, points) => opponent.score * points);
}

/** The first move goes to the one who has had fewer, and then to the one who did not have it last. */
export function seat(one: Card, other: Card): string[] {
  const excess = one.lead - other.lead || Number(one.movedFirstLast) - Number(other.movedFirstLast);
  return excess > 0 ? [other.id, one.id] : [one.id, other.id];
}
