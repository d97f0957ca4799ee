import type { Occupant, Terms } from './inputs.ts';
import type { Rules, Viewer } from './rules.ts';

export type ForfeitReason = 'resigned' | 'timeout' | 'idle' | 'banned';

export interface Forfeit {
  readonly seats: readonly number[];
  readonly reason: ForfeitReason;
}

/** Why a match ended with no result, and whose doing that was. */
export interface Abandonment {
  readonly seats: readonly number[];
  readonly reason: ForfeitReason | 'aborted';
}

export interface Result {
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
  readonly reason: 'played' | ForfeitReason;
}

/** Raise it when the shape of MatchState or of a bot's memory changes. Older checkpoints are then passed over. */
export const checkpointFormat = 1;

/** The fold of a match's log: plain JSON, and never changed in place. */
export interface MatchState {
  readonly terms: Terms;
  /** The place and time of the last input. */
  readonly seq: number;
  readonly at: number;
  readonly status: 'waiting' | 'playing' | 'finished' | 'abandoned';
  readonly occupants: readonly (Occupant | null)[];
  /** The rules' own state; null until the match starts. */
  readonly game: unknown;
  readonly botMemories: readonly unknown[];
  readonly turn: number;
  readonly waitingFor: readonly number[];
  readonly anyMove: boolean;
  /** Null once it has ended, and while the clock is stopped with `stoppedWithMs` left. */
  readonly deadline: number | null;
  readonly stoppedWithMs: number | null;
  /** The players whose clocks are paused. Null stands for everyone. */
  readonly holds: readonly (string | null)[];
  /** Oldest first. */
  readonly forfeits: readonly Forfeit[];
  readonly endedAt: number | null;
  readonly result: Result | null;
  readonly abandoned?: Abandonment;
  readonly rematchAsked: readonly number[];
  readonly rematchId: string | null;
}

export type RejectionCode =
  | 'match_full'
  | 'match_over'
  | 'match_not_over'
  | 'already_started'
  | 'too_few_players'
  | 'player_unavailable'
  | 'not_offered'
  | 'not_a_player'
  | 'not_the_host'
  | 'seat_taken'
  | 'not_started'
  | 'stale_turn'
  | 'not_your_turn'
  | 'illegal_move';

/** Why an input does not apply. `corrupt` is for one that no honest log holds. */
export type Rejection =
  | { readonly rejected: RejectionCode; readonly reason?: string }
  | { readonly rejected: 'malformed_move' | 'corrupt'; readonly reason: string };

export function isRejection(outcome: object): outcome is Rejection {
  return 'rejected' in outcome;
}

export function playerOf(occupant: Occupant | null | undefined): string | null {
  return occupant && 'player' in occupant ? occupant.player : null;
}

export function seatOf(match: MatchState, playerId: string): Viewer {
  const seat = match.occupants.findIndex((occupant) => playerOf(occupant) === playerId);
  return seat === -1 ? null : seat;
}

export function viewOf(rules: Rules, match: MatchState, viewer: Viewer): unknown {
  return match.game === null ? null : rules.view(match.game, viewer);
}

export function forfeitOf(match: MatchState, seat: number): Forfeit | undefined {
  return match.forfeits.find(({ seats }) => seats.includes(seat));
}
