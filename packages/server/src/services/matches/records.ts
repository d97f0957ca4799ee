import { type MatchState, makeCheckpoint, playerOf, type Rules, type Step } from '@parlour/engine';
import type { Effects, InputRow, Reminders } from '../../db/schema/index.ts';
import { awaitsBot, dueOf } from '../bots/turns.ts';
import { awaitedPlayers, isSlow } from './match.ts';

/** Loading a match folds at most about this many inputs. */
export const checkpointInterval = 500;
/** For a heavy game. A checkpoint of a full world costs about as much as playing four of its ticks again. */
const heavyIntervals = { inputs: 100, turns: 4 };

/** A row holds this many awaited seats in an integer, and the rest in a string of bits. */
const maskSeats = 32;

export function makeRows(matchId: string, steps: readonly Step[]): InputRow[] {
  return steps.map(({ input, match }) => {
    const move = input.type === 'move' ? input : null;
    // Lists read these seats as their players' turns, so one that a bot has taken over is left out.
    const awaited = match.waitingFor.filter((seat) => !match.substitutes?.includes(seat));
    const mask = awaited.reduce((bits, seat) => (seat < maskSeats ? bits | (1 << seat) : bits), 0);
    const row = [matchId, match.seq, input, move?.seat ?? null, move?.turn ?? null, mask, match.deadline] as const;
    if (match.occupants.length <= maskSeats) return row;
    const bits = match.occupants.map((_, seat) => Number(awaited.includes(seat)));
    return [...row, bits.slice(maskSeats).join('')];
  });
}

/**
 * A later deadline needs no write: the sweep reads the real one when the stored time comes. But the sweep postpones
 * the stored time of an overdue or paused match, so an expiry or a resumption must write it again.
 */
function needsDueTime(rules: Rules, before: MatchState, after: MatchState, steps: readonly Step[]): boolean {
  if (awaitsBot(rules, before) !== awaitsBot(rules, after)) return true;
  if (after.deadline === null) return false;
  return (
    before.deadline === null || after.deadline < before.deadline || steps.some(({ input }) => input.type === 'expire')
  );
}

/** Who must be reminded of their turn after a change. Not whoever has just moved, since they see the reply. */
export function makeReminders(before: MatchState, after: MatchState, actorId: string | null): Reminders | undefined {
  if (!isSlow(after)) return undefined;
  const awaited = awaitedPlayers(after);
  // Nobody is mailed on vacation, so one who comes back to a waiting turn has not been told of it.
  const isBack = (id: string): boolean => before.holds.includes(id) && !after.holds.includes(id);
  const told = before.turn === after.turn ? awaitedPlayers(before).filter((id) => !isBack(id)) : [];
  return {
    turn: after.turn,
    at: after.at,
    awaited,
    added: awaited.filter((id) => id !== actorId && !told.includes(id)),
  };
}

function needsCheckpoint({ heavy }: Rules, before: MatchState, after: MatchState): boolean {
  const passes = (counter: 'seq' | 'turn', interval: number): boolean =>
    Math.floor(after[counter] / interval) > Math.floor(before[counter] / interval);
  if (!heavy) return passes('seq', checkpointInterval);
  return passes('seq', heavyIntervals.inputs) || passes('turn', heavyIntervals.turns);
}

/** What these steps change beside the log. Null for most moves. */
export function makeEffects(
  rules: Rules,
  before: MatchState,
  after: MatchState,
  steps: readonly Step[],
): Effects | null {
  const effects: Effects = {};
  if (after.occupants !== before.occupants) effects.occupants = after.occupants;
  if (after.endedAt !== null) {
    if (before.endedAt === null) effects.ending = { status: after.status, at: after.endedAt, result: after.result };
  } else if (effects.occupants || after.status !== before.status || needsDueTime(rules, before, after, steps)) {
    effects.live = { status: after.status, ...dueOf(rules, after) };
  }
  const first = steps[0]?.input;
  const reminders = makeReminders(
    before,
    after,
    first?.type === 'move' ? playerOf(before.occupants[first.seat]) : null,
  );
  if (reminders) effects.nudges = reminders;
  if (needsCheckpoint(rules, before, after)) effects.checkpoint = makeCheckpoint(after);
  return Object.keys(effects).length === 0 ? null : effects;
}
