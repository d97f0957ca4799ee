import { checkpointFormat, type MatchState, playerOf, type Step } from '@parlour/games';
import type { Effects, InputRow } from '../../data/matches.ts';
import { makeNudges } from './nudges.ts';

/** Loading a match folds at most about this many inputs. */
const checkpointInterval = 500;

export function makeRows(matchId: string, steps: readonly Step[]): InputRow[] {
  return steps.map(({ input, match }) => {
    const move = input.type === 'move' ? input : null;
    const waitingFor = match.waitingFor.reduce((mask, seat) => mask | (1 << seat), 0);
    return [matchId, match.seq, input, move?.seat ?? null, move?.turn ?? null, waitingFor, match.deadline];
  });
}

/**
 * A deadline that moves later needs no write: the sweep finds that out when it looks. The stored time may also have
 * been put off past the next deadline, if this one was overdue or the clock was stopped.
 */
function needsDueTime(before: MatchState, after: MatchState, steps: readonly Step[]): boolean {
  if (after.deadline === null) return false;
  return (
    before.deadline === null || after.deadline < before.deadline || steps.some(({ input }) => input.type === 'expire')
  );
}

/** What these steps change beside the log. Null for most moves. */
export function makeEffects(before: MatchState, after: MatchState, steps: readonly Step[]): Effects | null {
  const effects: Effects = {};
  if (after.occupants !== before.occupants) effects.occupants = after.occupants;
  if (after.endedAt !== null) {
    if (before.endedAt === null) effects.ending = { status: after.status, at: after.endedAt, result: after.result };
  } else if (effects.occupants || after.status !== before.status || needsDueTime(before, after, steps)) {
    effects.live = { status: after.status, dueAt: after.deadline };
  }
  const first = steps[0]?.input;
  const nudges = makeNudges(before, after, first?.type === 'move' ? playerOf(before.occupants[first.seat]) : null);
  if (nudges) effects.nudges = nudges;
  if (Math.floor(after.seq / checkpointInterval) > Math.floor(before.seq / checkpointInterval)) {
    effects.checkpoint = { format: checkpointFormat, state: after };
  }
  return Object.keys(effects).length === 0 ? null : effects;
}
