import type { Match } from '@parlour/protocol';
import { winnersOf } from './standing.ts';

/** A table with more seats than this is not listed seat by seat. */
const mostSeats = 8;

export function isLarge({ players }: Match): boolean {
  return players.length > mostSeats;
}

/** The `count` seats that matter most to the viewer, in their own order. `speaking` have just sent a reaction. */
export function foremostSeats(match: Match, count: number, speaking: readonly number[] = []): number[] {
  const { seat, waitingFor, players } = match;
  const byInterest = new Set([
    ...(seat === null ? [] : [seat]),
    ...speaking,
    ...winnersOf(match),
    ...waitingFor,
    ...players.keys(),
  ]);
  return [...byInterest].slice(0, count).sort((a, b) => a - b);
}
