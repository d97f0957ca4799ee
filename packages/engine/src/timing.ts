import type { Input, InputOf } from './inputs.ts';
import { type MatchState, playerOf } from './match.ts';

function allowanceMs({ status, terms: { turnSeconds, idleSeconds } }: MatchState): number {
  // A slow game waits for its players at least as long as for a move.
  return 1000 * (status === 'waiting' ? Math.max(idleSeconds, turnSeconds ?? 0) : (turnSeconds ?? idleSeconds));
}

/** The clock starts again with each turn, and runs on through an opponent's simultaneous move. */
function timeLeft(before: MatchState, after: MatchState, input: Input): number {
  const begins = input.type === 'open' || before.status !== after.status;
  if (begins || before.turn !== after.turn || input.type === 'expire') return allowanceMs(after);
  const left = before.deadline === null ? (before.stoppedWithMs ?? 0) : before.deadline - after.at;
  return input.type === 'resume' ? Math.max(left, input.atLeastMs ?? 0) : left;
}

function isStopped({ holds, waitingFor, occupants }: MatchState): boolean {
  return holds.some((hold) => hold === null || waitingFor.some((seat) => playerOf(occupants[seat]) === hold));
}

export function withClock(before: MatchState, after: MatchState, input: Input): MatchState {
  if (after.endedAt !== null) return { ...after, deadline: null, stoppedWithMs: null };
  const left = timeLeft(before, after, input);
  const stopped = isStopped(after);
  return { ...after, deadline: stopped ? null : after.at + left, stoppedWithMs: stopped ? left : null };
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
