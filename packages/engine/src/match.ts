import type { Occupant, Terms } from './inputs.ts';
import type { BotLevel, BotSight, Rules, Viewer } from './rules.ts';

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
  readonly teams?: readonly (number | string)[];
  /** Nobody has won, lost or drawn. */
  readonly unranked?: true;
}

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
  /** As in the rules' status. Absent where that has none. */
  readonly mayMove?: readonly number[];
  readonly freeSince?: number;
  readonly seconds?: number;
  readonly idleSeconds?: number;
  /** How often each seat has moved in this turn, and the timer has run out. Each time has draws of its own. */
  readonly thisTurn?: { readonly [seat: number]: number; readonly timeouts?: number };
  readonly anyMove: boolean;
  /** How long the clock has run with only timers and bots moving. */
  readonly unattendedMs?: number;
  /** Null once it has ended, and while the clock is stopped with `stoppedWithMs` left. */
  readonly deadline: number | null;
  readonly stoppedWithMs: number | null;
  /** The players whose clocks are paused. Null stands for everyone. */
  readonly holds: readonly (string | null)[];
  /** The seats that the rules know to be on vacation. Absent unless they have that hook. */
  readonly away?: readonly number[];
  /** Oldest first. */
  readonly forfeits: readonly Forfeit[];
  /** Of the seats that forfeited: those that a bot now plays, and those that were out already and keep their rank. */
  readonly substitutes?: readonly number[];
  readonly retired?: readonly number[];
  readonly endedAt: number | null;
  readonly result: Result | null;
  readonly abandoned?: Abandonment;
  readonly rematchAsked: readonly number[];
  readonly rematchId: string | null;
}

/**
 * A copy with some fields changed, for the steps that every input takes. A spread is several times slower there: states
 * from checkpoints and from each kind of input differ in shape, and V8 then copies them field by field.
 */
export function changed(match: MatchState, fields: Partial<MatchState>): MatchState {
  const copy = {
    terms: match.terms,
    seq: match.seq,
    at: match.at,
    status: match.status,
    occupants: match.occupants,
    game: match.game,
    botMemories: match.botMemories,
    turn: match.turn,
    waitingFor: match.waitingFor,
    mayMove: match.mayMove,
    freeSince: match.freeSince,
    seconds: match.seconds,
    idleSeconds: match.idleSeconds,
    thisTurn: match.thisTurn,
    anyMove: match.anyMove,
    unattendedMs: match.unattendedMs,
    deadline: match.deadline,
    stoppedWithMs: match.stoppedWithMs,
    holds: match.holds,
    away: match.away,
    forfeits: match.forfeits,
    substitutes: match.substitutes,
    retired: match.retired,
    endedAt: match.endedAt,
    result: match.result,
    abandoned: match.abandoned,
    rematchAsked: match.rematchAsked,
    rematchId: match.rematchId,
  } satisfies Record<keyof MatchState, unknown>;
  return Object.assign(copy, fields);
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
  | 'illegal_move'
  | 'repeated';

/** Why an input does not apply. `corrupt` is for one that no honest log holds. */
export type Rejection =
  | { readonly rejected: RejectionCode; readonly reason?: string }
  | { readonly rejected: 'malformed_move' | 'corrupt'; readonly reason: string }
  | { readonly rejected: 'too_large'; readonly reason: 'state' | 'view'; readonly limit: number };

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
  try {
    return match.game === null ? null : rules.view(match.game, viewer);
  } catch (error) {
    // A view that throws may be why it was aborted, and it must still be possible to read that it was.
    if (match.abandoned?.reason === 'aborted') return null;
    throw error;
  }
}

/** For a moment of a match that has since ended: it may hold secrets. */
export function replayViewOf(rules: Rules, match: MatchState): unknown {
  const { replayView } = rules;
  return viewOf(replayView ? { ...rules, view: replayView } : rules, match, null);
}

export function forfeitOf(match: MatchState, seat: number): Forfeit | undefined {
  return match.forfeits.find(({ seats }) => seats.includes(seat));
}

/** Whether the seat has forfeited, and no bot plays on for it. */
export function isDropped(match: MatchState, seat: number): boolean {
  return forfeitOf(match, seat) !== undefined && !match.substitutes?.includes(seat);
}

export function canMove({ waitingFor, mayMove }: MatchState, seat: number): boolean {
  return waitingFor.includes(seat) || mayMove?.includes(seat) === true;
}

/** Whether a move that was sent for an earlier turn may be played in this one. */
export function carriesOver({ turn, freeSince = turn, mayMove }: MatchState, seat: number, sentFor: number): boolean {
  return sentFor >= freeSince && sentFor < turn && mayMove?.includes(seat) === true;
}

/** The id of the person who plays a seat. Null for a bot, also one that has taken the seat over. */
export function personOf(match: MatchState, seat: number): string | null {
  return match.substitutes?.includes(seat) ? null : playerOf(match.occupants[seat]);
}

/** The level of the bot that plays a seat, if one does. */
export function botOf(match: MatchState, seat: number): BotLevel | null {
  const occupant = match.occupants[seat];
  if (occupant && 'bot' in occupant) return occupant.bot;
  return match.substitutes?.includes(seat) ? (match.terms.substitute ?? null) : null;
}

export function botSight(rules: Rules, match: MatchState, seat: number): BotSight {
  const level = botOf(match, seat);
  if (level === null) throw new Error(`No bot plays seat ${seat}`);
  return { level, seat, view: rules.view(match.game, seat), memory: match.botMemories[seat] ?? null };
}
