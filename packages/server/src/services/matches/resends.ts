import { isDeepStrictEqual } from 'node:util';
import { type Input, seatOf } from '@parlour/games';
import type { MatchesData } from '../../data/matches.ts';
import type { LiveMatch } from './live-match.ts';

/** Whether the log holds this very move. A seat moves once per turn, so there is one row to compare. */
export async function wasPlayed(
  data: MatchesData,
  live: LiveMatch,
  playerId: string,
  { turn, move }: { turn: number; move: unknown },
): Promise<boolean> {
  const seat = seatOf(live.state, playerId);
  if (seat === null || turn < 0 || turn > live.state.turn) return false;
  const stored = (await data.readMove(live.id, seat, turn)) as Input | undefined;
  return stored?.type === 'move' && isDeepStrictEqual(stored.move, move);
}
