import type { Match } from '@parlour/protocol';

export type Cue = 'move' | 'turn' | 'end';
export type Moment = Pick<Match, 'status' | 'turn' | 'seat' | 'waitingFor'>;

function isMyTurn({ status, seat, waitingFor }: Moment): boolean {
  return status === 'playing' && seat !== null && waitingFor.includes(seat);
}

/** What to hear when a match goes from one moment to the next. Opening one is silent. */
export function cueFor(before: Moment | undefined, after: Moment): Cue | null {
  if (!before) return null;
  if (after.status === 'finished' || after.status === 'abandoned') return before.status === 'playing' ? 'end' : null;
  if (isMyTurn(after) && !isMyTurn(before)) return 'turn';
  return after.turn > before.turn ? 'move' : null;
}
