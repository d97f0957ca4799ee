import type { Random } from '@parlour/engine';

export const formatNames = ['table', 'knockout', 'round-robin', 'swiss', 'arena'] as const;
export type FormatName = (typeof formatNames)[number];

export interface Seats {
  readonly min: number;
  readonly max: number;
}

export interface Entrant {
  readonly id: string;
  /** False for one who has left or is sitting out. They are not paired, and stay in the standings. */
  readonly active: boolean;
  readonly isBot?: boolean;
}

/** How a match ended, by seat. */
export interface Outcome {
  readonly at: number;
  /** Everyone of rank 1 has won, unless all seats have it. If no seat has it, all have lost. */
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
}

export interface Pairing {
  readonly round: number;
  /** By seat. */
  readonly playerIds: readonly string[];
  /** Null while the match is under way. */
  readonly outcome: Outcome | null;
}

/** A round that someone is given without a match: there was no opponent for them, or theirs had left. */
export interface Bye {
  readonly round: number;
  readonly playerId: string;
}

/** All that a format may know of a contest. */
export interface Draw {
  /** The game's. */
  readonly seats: Seats;
  /** In an order drawn by lot. Latecomers follow. */
  readonly entrants: readonly Entrant[];
  /** The latest round that was paired; 0 before the first. */
  readonly round: number;
  /** Oldest first. */
  readonly pairings: readonly Pairing[];
  readonly byes: readonly Bye[];
  /** Of a Swiss. */
  readonly rounds: number | null;
  /** Of an arena: its time is up, so nobody more is paired. */
  readonly isTimeUp: boolean;
  /** Of an arena: how long two who have just met wait for other opponents. */
  readonly pauseMs: number;
  /** For lots, with `makeRandom`. */
  readonly seed: string;
}

/** What comes next: a new round, more matches that need no pause, the end, or nothing until something changes. */
export type Outlook =
  { readonly next: 'round' | 'end' | 'nothing' } | { readonly next: 'matches'; readonly notBefore: number };

export interface Pairings {
  readonly round: number;
  /** Each by seat. */
  readonly tables: readonly (readonly string[])[];
  readonly byes: readonly string[];
}

export interface Standing {
  readonly playerId: string;
  readonly rank: number;
  readonly score: number;
}

/** A way to hold a contest, as pure functions. Pairings and final standings are stored, so a format may be improved. */
export interface Format {
  /** Whether latecomers, and leavers who come back, become entrants. */
  readonly isOpen: boolean;
  /** The fewest entrants that it needs for a game. Null if it does not suit the game. */
  fewest(seats: Seats): number | null;
  /** Asked after every change, so it is cheap. */
  outlook(draw: Draw): Outlook;
  /** Asked when the outlook is `round`, or `matches` and their time has come. Its answer must change the outlook. */
  pair(draw: Draw, now: number, random: Random): Pairings;
  /** Every entrant, best first, at any moment of the contest. */
  standings(draw: Draw): Standing[];
}
