import type { BotLevel } from '@parlour/engine';
import type { Bye, Entrant, FormatName, Pairing, Seats, Standing } from './formats/format.ts';

export interface Member {
  /** A player's id, or one made for a bot. */
  readonly id: string;
  readonly bot?: BotLevel;
  /** Someone's program. It plays as a person does, but never hosts. */
  readonly botAccount?: true;
  /** False once they have left. They keep their points, and may come back unless they were removed. */
  readonly present: boolean;
  readonly removed: boolean;
  readonly sittingOut: boolean;
  readonly muted: boolean;
  readonly points: number;
}

export interface Settings {
  readonly locked: boolean;
  readonly codeHidden: boolean;
  readonly paused: boolean;
  /** The host starts each round after the first. */
  readonly manualRounds: boolean;
  readonly chat: boolean;
  readonly wordFilter: boolean;
  /** Anyone's bot may join. */
  readonly botAccounts: boolean;
}

/** What a contest is played under. Fixed when it begins. */
export interface ContestTerms {
  readonly id: string;
  readonly game: string;
  readonly format: FormatName;
  readonly seats: Seats;
  readonly options: unknown;
  readonly turnSeconds: number;
  /** Of a Swiss. */
  readonly rounds: number | null;
  /** Of an arena or a race. */
  readonly durationMs: number | null;
  readonly pauseMs: number;
  readonly seed: string;
  /** Whether the room's bots can play this game, and whether its tables take people after the start. */
  readonly takesBots: boolean;
  readonly joinsLate: boolean;
}

export interface Table extends Pairing {
  readonly matchId: string;
}

export interface Placing extends Standing {
  /** What it adds to the evening's points. */
  readonly points: number;
}

export interface Contest extends ContestTerms {
  readonly entrants: readonly Entrant[];
  readonly round: number;
  readonly pairings: readonly Table[];
  readonly byes: readonly Bye[];
  readonly endsAt: number | null;
  readonly isTimeUp: boolean;
  /** The time of the last pairing or result, from which the pause before the next round is counted. */
  readonly changedAt: number;
  /** Null while it is under way. */
  readonly placings: readonly Placing[] | null;
}

export interface PastContest extends Pick<ContestTerms, 'id' | 'game' | 'format'> {
  readonly endedAt: number;
  readonly placings: readonly Placing[];
}

/** The fold of a room's log: plain JSON, and never changed in place. */
export interface RoomState {
  /** The place and time of the last input. */
  readonly seq: number;
  readonly at: number;
  /** When the room next moves on by itself. */
  readonly deadline: number | null;
  readonly endedAt: number | null;
  readonly idleMs: number;
  readonly hostId: string;
  /** A member who becomes the host at that time, unless the host says no. */
  readonly takeover: { readonly playerId: string; readonly at: number } | null;
  readonly settings: Settings;
  readonly pausedAt: number | null;
  /** Everyone who has joined, in that order. */
  readonly members: readonly Member[];
  /** The latest contest, also once it has finished. */
  readonly contest: Contest | null;
  readonly finished: readonly PastContest[];
  /** Each with the type of its input, since two commands may be given the same one. */
  readonly requests: readonly string[];
  /** How many inputs have counted against each player. */
  readonly changes: readonly { readonly playerId: string; readonly count: number }[];
}

export function changesBy({ changes }: RoomState, id: string): number {
  return changes.find(({ playerId }) => playerId === id)?.count ?? 0;
}

export function memberOf({ members }: RoomState, id: string): Member | undefined {
  return members.find((member) => member.id === id);
}

export function mayHost({ present, bot, botAccount }: Member): boolean {
  return present && !bot && !botAccount;
}

/** The contest, if one is under way. */
export function runningContest({ contest }: RoomState): Contest | null {
  return contest?.placings === null ? contest : null;
}

export function tablesUnderWay(room: RoomState): Table[] {
  return runningContest(room)?.pairings.filter(({ outcome }) => outcome === null) ?? [];
}

/** A solo game that everyone plays at once, against the clock. */
export function isRace({ seats }: Pick<ContestTerms, 'seats'>): boolean {
  return seats.max === 1;
}

export function mayEnter(
  { present, sittingOut, bot }: Member,
  { takesBots }: Pick<ContestTerms, 'takesBots'>,
): boolean {
  return present && !sittingOut && (takesBots || !bot);
}
