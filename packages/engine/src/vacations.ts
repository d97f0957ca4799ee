import { isDropped, type MatchState, personOf } from './match.ts';
import { momentOf, withGame } from './playing.ts';
import type { Rules } from './rules.ts';

/**
 * Tells the rules of each seat that has gone on vacation or come off it. Besides a pause or a resumption, that may be
 * the doing of the start, or of a bot that takes over.
 */
export function followVacations(rules: Rules, before: MatchState): MatchState {
  if (!rules.vacation || before.status !== 'playing') return before;
  if (before.away?.length === 0 && before.holds.length === 0) return before;
  const told = before.away ?? [];
  const seats = [...before.occupants.keys()].filter((seat) => !isDropped(before, seat));
  const away = seats.filter((seat) => before.holds.some((hold) => hold !== null && hold === personOf(before, seat)));
  let match: MatchState = { ...before, away };
  for (const seat of seats) {
    const isAway = away.includes(seat);
    if (isAway === told.includes(seat) || match.endedAt !== null) continue;
    const moment = momentOf(match, `vacation:${match.turn}:${seat}`);
    match = withGame(rules, match, rules.vacation(match.game, seat, isAway, moment));
  }
  return match;
}
