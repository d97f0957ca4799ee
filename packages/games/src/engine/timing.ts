import type { Input, InputOf } from './inputs.ts';
import type { MatchState } from './match.ts';

function allowanceMs({ status, terms: { turnSeconds, idleSeconds } }: MatchState): number {
  // A slow game waits for its players at least as long as for a move.
  return 1000 * (status === 'waiting' ? Math.max(idleSeconds, turnSeconds ?? 0) : (turnSeconds ?? idleSeconds));
}

/** The clock starts again with each turn, and runs on through an opponent's simultaneous move. */
export function nextDeadline(before: MatchState, after: MatchState, input: Input): number | null {
  if (after.endedAt !== null) return null;
  const restarts = before.status === 'waiting' || before.turn !== after.turn || input.type === 'expire';
  return restarts ? after.at + allowanceMs(after) : before.deadline;
}

/** The expiry that is due, if one is. It is stamped with the deadline, so that a late sweep changes no result. */
export function dueExpiry(match: MatchState, now: number): InputOf<'expire'> | null {
  return match.deadline !== null && now >= match.deadline ? { type: 'expire', at: match.deadline } : null;
}

export function checkTiming(match: MatchState, input: Input): string | null {
  if (input.at < match.at) return 'it is earlier than the input before it';
  if (input.type === 'expire') return input.at === match.deadline ? null : 'it is not at the deadline';
  return dueExpiry(match, input.at) === null ? null : 'it is past the deadline';
}
