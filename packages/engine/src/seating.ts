import type { InputOf, Occupant } from './inputs.ts';
import { type MatchState, playerOf, type Rejection } from './match.ts';
import { begin, joinLate } from './playing.ts';
import type { Rules } from './rules.ts';

export function seat(rules: Rules, match: MatchState, occupants: readonly (Occupant | null)[]): MatchState {
  const next = { ...match, occupants };
  return occupants.includes(null) ? next : begin(rules, next);
}

function unlessWaiting(match: MatchState): Rejection | null {
  if (match.status === 'waiting') return null;
  return { rejected: match.status === 'playing' ? 'already_started' : 'match_over' };
}

/** Takes the seat asked for, or else the first that is open. After the start, the rules may add one. */
export function join(rules: Rules, match: MatchState, input: InputOf<'join'>): MatchState | Rejection {
  const wantsNewSeat = (input.seat ?? match.occupants.length) === match.occupants.length;
  if (match.status === 'playing' && wantsNewSeat) return joinLate(rules, match, input.occupant);
  if (!match.occupants.includes(null)) return { rejected: 'match_full' };
  const wanted = input.seat ?? match.occupants.indexOf(null);
  if (match.occupants[wanted] !== null) return { rejected: 'seat_taken' };
  return unlessWaiting(match) ?? seat(rules, match, match.occupants.with(wanted, input.occupant));
}

export function leave(rules: Rules, match: MatchState, leaver: number): MatchState | Rejection {
  // Nobody would end the vacation of one who has left, and they may sit down again. Games without the hook
  // keep the hold, since their stored matches must replay as they were played.
  const player = rules.vacation ? playerOf(match.occupants[leaver]) : null;
  const holds = player === null ? match.holds : match.holds.filter((hold) => hold !== player);
  return unlessWaiting(match) ?? { ...match, holds, occupants: match.occupants.with(leaver, null) };
}

/** Starts with those who are there. Their seats close up in order. */
export function startEarly(rules: Rules, match: MatchState): MatchState | Rejection {
  const present = match.occupants.filter((occupant) => occupant !== null);
  return (
    unlessWaiting(match) ??
    (present.length < rules.seats.min ? { rejected: 'too_few_players' } : seat(rules, match, present))
  );
}

export function askRematch(match: MatchState, input: InputOf<'rematch'>): MatchState | Rejection {
  if (match.endedAt === null) return { rejected: 'match_not_over' };
  if (match.game === null) return { rejected: 'not_started' };
  const others = match.rematchAsked.filter((asker) => asker !== input.seat);
  return {
    ...match,
    rematchAsked: input.withdrawn ? others : [...others, input.seat],
    rematchId: match.rematchId ?? input.nextId ?? null,
  };
}

/** The bots, and the people in these seats. Everyone moves up a seat, so that two players swap. */
export function rematchOccupants({ occupants }: MatchState, seats: readonly number[]): (Occupant | null)[] {
  const staying = occupants.filter((occupant, seat) => playerOf(occupant) === null || seats.includes(seat));
  return [...staying.slice(1), ...staying.slice(0, 1)];
}
