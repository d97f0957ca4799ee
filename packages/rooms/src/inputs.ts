import type { BotLevel } from '@parlour/engine';
import type { ContestTerms, Placing, Settings } from './room.ts';

/** How one of a room's matches ended, by seat. */
export interface TableResult {
  readonly matchId: string;
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
  /** The seats that ran out of time. */
  readonly late: readonly number[];
}

/**
 * One line of a room's log. These are stored for ever: add kinds and optional fields, and change none. They hold what
 * was decided, such as pairings and placings, so that a later release may decide otherwise and rewrite no evening.
 */
export type RoomInput = {
  readonly at: number;
  readonly requestId?: string;
  /** Whose allowance of changes it counts against. */
  readonly by?: string;
} & Readonly<
  | { type: 'open'; hostId: string; plays: boolean; idleMs: number }
  | { type: 'join'; id: string; bot?: BotLevel; botAccount?: true }
  | { type: 'leave'; id: string; removed: boolean }
  | { type: 'sitOut'; id: string; sittingOut: boolean }
  | { type: 'mute'; id: string; muted: boolean }
  | { type: 'set'; settings: Partial<Settings> }
  | { type: 'claim'; id: string; until: number }
  | { type: 'host'; id: string }
  | { type: 'begin'; terms: ContestTerms; entrants: readonly string[] }
  | {
      type: 'pair';
      round: number;
      tables: readonly { matchId: string; playerIds: readonly string[] }[];
      byes: readonly string[];
    }
  // The game's rules would not let a latecomer in.
  | { type: 'unseat'; matchId: string; id: string }
  | { type: 'results'; results: readonly TableResult[] }
  | { type: 'timeUp' }
  | { type: 'finish'; placings: readonly Placing[] }
  // A guest has logged in to an account.
  | { type: 'transfer'; id: string; heirId: string }
  // Names are not in the log. This only tells whoever shows the room to read them again.
  | { type: 'rename' }
  | { type: 'close' }
>;

export type RoomInputOf<Type extends RoomInput['type']> = Extract<RoomInput, { type: Type }>;
