import type { ZodType } from 'zod';
import type { Random } from './random.ts';

export const botLevels = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof botLevels)[number];

/** A seat, or null for a spectator. */
export type Viewer = number | null;

/** A whole number in the rules that administrators may tune. A match keeps the value that it began with. */
export interface Tunable {
  readonly description: string;
  readonly unit: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
}

export interface Table<Options, Tuned extends string> {
  readonly seats: number;
  readonly options: Options;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

/** The only time and chance that rules may know. */
export interface Moment {
  readonly at: number;
  readonly random: Random;
}

export interface Status {
  /** Starts at 0, and advances each time that a new set of seats is awaited. A seat moves once per turn. */
  readonly turn: number;
  /** Empty once the game is over. */
  readonly waitingFor: readonly number[];
  /** By seat, as things stand. Higher is better, and ranks follow from them. */
  readonly scores: readonly number[];
}

export type Played<State> = { readonly state: State } | { readonly illegal: string };

/** All that a bot knows: what its own seat sees, and what it has noted of earlier views. */
export interface BotSight<View, Memory> {
  readonly level: BotLevel;
  readonly seat: number;
  readonly view: View;
  readonly memory: Memory | null;
}

export interface Bot<Move, View, Memory = never> {
  /** Called with each new view of the bot's seat. The memory must be plain JSON. */
  remember?(sight: BotSight<View, Memory>): Memory;
  choose(sight: BotSight<View, Memory>, random: Random): Move;
}

/**
 * A game, as pure functions over plain JSON. The engine checks a move's shape, seat, turn and time, so `play` judges
 * only whether it is legal.
 */
export interface Rules<
  State = unknown,
  Move = unknown,
  View = unknown,
  Options = unknown,
  Tuned extends string = string,
> {
  readonly id: string;
  /** Raise it, and keep the old rules listed, whenever a stored match would replay differently. */
  readonly version: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly schemas: { readonly options: ZodType<Options>; readonly move: ZodType<Move>; readonly view: ZodType<View> };
  readonly tunables?: Readonly<Record<Tuned, Tunable>>;
  readonly bot?: Bot<Move, View, unknown>;

  setup(table: Table<Options, Tuned>, moment: Moment): State;
  status(state: State): Status;
  play(state: State, seat: number, move: Move, moment: Moment): Played<State>;
  /** Takes seats that have forfeited out of a game that goes on. Without it, any forfeit ends the match. */
  drop?(state: State, seats: readonly number[], moment: Moment): State;
  /** Built field by field, so that nothing is shown by omission. */
  view(state: State, viewer: Viewer): View;
  /** Counts a player's habits in one match, from their view as each turn began. A profile adds the counts up. */
  habits?(views: readonly View[], seat: number): Readonly<Record<string, number>>;
  /** The moves of a seat that is awaited. */
  legalMoves(view: View, seat: number): readonly Move[];
}
