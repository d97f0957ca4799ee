import { abandon } from './ending.ts';
import type { Input, InputOf } from './inputs.ts';
import { botOf, changed, type MatchState, personOf } from './match.ts';

/** Keeps rules that ask for no time from filling the log as fast as it can be written. */
const minTimerMs = 50;

/** A slow game waits for its players at least as long as for a move. */
function patienceMs({ terms, idleSeconds = 0 }: MatchState): number {
  return Math.round(1000 * Math.max(terms.idleSeconds, terms.turnSeconds ?? 0, idleSeconds));
}

function allowanceMs(match: MatchState): number {
  if (match.seconds !== undefined) return Math.max(minTimerMs, Math.round(1000 * match.seconds));
  return match.waitingFor.length === 0
    ? patienceMs(match)
    : 1000 * (match.terms.turnSeconds ?? match.terms.idleSeconds);
}

/** The clock starts again with each turn, and runs on through simultaneous and free moves. */
function timeLeft(before: MatchState, after: MatchState, input: Input): number {
  const begins = input.type === 'open' || before.status !== after.status;
  // With nobody awaited and no timer, the clock only says how long the table has been idle.
  const endsIdling = input.type === 'move' && after.waitingFor.length === 0 && after.seconds === undefined;
  if (begins || before.turn !== after.turn || input.type === 'expire' || endsIdling) return allowanceMs(after);
  // Someone who comes to be awaited in the middle of a turn gets a whole clock.
  if (after.seconds === undefined && allowanceMs(after) !== allowanceMs(before)) return allowanceMs(after);
  const held = before.deadline === null ? (before.stoppedWithMs ?? 0) : before.deadline - after.at;
  const left = Math.max(0, held + allowanceMs(after) - allowanceMs(before));
  return input.type === 'resume' ? Math.max(left, input.atLeastMs ?? 0) : left;
}

/** The hold with which a room's host stops every clock. No player has this id. */
export const hostHold = 'host';

/** A vacation stops only a clock on which its player could lose, and none in a game that has its own rule for it. */
function isStopped(match: MatchState): boolean {
  const isAtRisk = (player: string): boolean =>
    !match.away && match.seconds === undefined && match.waitingFor.some((seat) => personOf(match, seat) === player);
  return match.holds.some((hold) => hold === null || hold === hostHold || isAtRisk(hold));
}

/** Whether a timer or a bot has moved the game on. */
function isAutomatic(before: MatchState, after: MatchState, input: Input): boolean {
  if (input.type === 'move') return botOf(before, input.seat) !== null;
  return input.type === 'expire' && after.forfeits === before.forfeits;
}

const bookkeeping = new Set<Input['type']>(['pause', 'resume', 'rename', 'transfer', 'blank']);

export function withClock(before: MatchState, after: MatchState, input: Input): MatchState {
  if (after.endedAt !== null) return changed(after, { deadline: null, stoppedWithMs: null });
  const automatic = isAutomatic(before, after, input);
  const ran = before.deadline === null ? 0 : after.at - before.at;
  // Someone who is on vacation has said that they will be back.
  const isUnattended = (automatic || bookkeeping.has(input.type)) && !before.away?.length;
  const unattendedMs = isUnattended ? (before.unattendedMs ?? 0) + ran : 0;
  // Three turns at least, so that a game of long ticks is not given up at its first.
  if (automatic && unattendedMs >= Math.max(patienceMs(before), 3000 * (before.seconds ?? 0)))
    return withClock(before, abandon(after, { seats: [], reason: 'idle' }), input);
  const left = timeLeft(before, after, input);
  const stopped = isStopped(after);
  return changed(after, {
    deadline: stopped ? null : after.at + left,
    stoppedWithMs: stopped ? left : null,
    unattendedMs,
  });
}

/** The expiry that is due, if one is. It is stamped with the deadline, so that a late sweep changes no result. */
export function dueExpiry(match: MatchState, now: number): InputOf<'expire'> | null {
  return match.deadline !== null && now >= match.deadline ? { type: 'expire', at: match.deadline } : null;
}

export function checkTiming(match: MatchState, input: Input): string | null {
  if (input.at < match.at) return 'it is earlier than the input before it';
  if (input.type === 'expire') return input.at === match.deadline ? null : 'it is not at the deadline';
  // These come before an expiry, even where a clock has no time left.
  if (input.at === match.at && ['abort', 'pause', 'blank'].includes(input.type)) return null;
  return dueExpiry(match, input.at) === null ? null : 'it is past the deadline';
}
