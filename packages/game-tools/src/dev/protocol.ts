import { type BotLevel, botLevels, type JsonSchema, maxSeats, type Result } from '@parlour/engine';
import { z } from 'zod';

const seat = z
  .int()
  .min(0)
  .max(maxSeats - 1);

/** What the page asks of the server. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), seat, turn: z.int(), move: z.unknown() }),
  z.object({ type: z.literal('resign'), seat }),
  z.object({ type: z.literal('join') }),
  z.object({ type: z.literal('expire') }),
  z.object({ type: z.literal('suggest'), seat }),
  z.object({ type: z.literal('go'), step: z.int().min(0) }),
  z.object({ type: z.literal('cut') }),
  z.object({ type: z.literal('pause'), paused: z.boolean() }),
  z.object({ type: z.literal('bots'), bots: z.array(z.enum(botLevels).nullable()).max(maxSeats) }),
  z.object({
    type: z.literal('start'),
    game: z.string(),
    seats: z.int(),
    options: z.unknown().optional(),
    seed: z.int().min(0),
  }),
]);
export type Command = z.output<typeof commandSchema>;

export interface Answer {
  /** Why nothing was done. Null if it was. */
  readonly refused: string | null;
}

export interface Setup {
  /** The id and the version, as in `my-game@1`. */
  readonly game: string;
  readonly seats: number;
  /** As they were given, without the defaults. */
  readonly options?: unknown;
  readonly seed: number;
}

export interface Problem {
  readonly title: string;
  readonly text: string;
  /** The line of the game's code that threw. */
  readonly place?: string | undefined;
}

export interface GameInfo {
  readonly key: string;
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly levels: readonly BotLevel[];
  readonly joinsLate: boolean;
  readonly optionsSchema: JsonSchema | null;
  readonly moveSchema: JsonSchema | null;
  readonly icon: string | null;
  /** The folder of its board's files. It changes when they do. */
  readonly board: string;
  readonly hasStyles: boolean;
  readonly messageKeys: { readonly prefix: string; readonly name: string };
  /** By language: the game's, and those of the site that boards use. */
  readonly messages: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

/** What one seat, or the shared screen, is shown. */
export interface Sight {
  readonly seat: number | null;
  readonly view: unknown;
  /** Null if the rules do not list them. */
  readonly moves: readonly unknown[] | null;
  readonly hasLeft: boolean;
}

export interface Position {
  readonly state: unknown;
  readonly options: unknown;
  readonly turn: number;
  readonly waitingFor: readonly number[];
  readonly mayMove: readonly number[];
  readonly scores: readonly number[];
  readonly seconds: number | null;
  /** Null unless the rules time this turn. */
  readonly deadline: number | null;
  /** The match's own time. It stands still unless `isRunning`. */
  readonly now: number;
  readonly isRunning: boolean;
  readonly over: boolean;
  readonly result: Result | null;
  /** The shared screen's, and then each seat's. */
  readonly sights: readonly Sight[];
}

/** All that the page shows. The server sends it whole after every change. */
export interface Snapshot {
  readonly path: string;
  /** How often the game has been read. */
  readonly loads: number;
  readonly games: readonly GameInfo[];
  /** Null until a game has loaded. */
  readonly setup: Setup | null;
  readonly bots: readonly (BotLevel | null)[];
  readonly paused: boolean;
  readonly log: readonly { readonly seat: number | null; readonly text: string }[];
  /** How many lines of the log lead to the position that is shown, and how many apply under these rules. */
  readonly step: number;
  readonly applied: number;
  readonly position: Position | null;
  readonly problems: readonly Problem[];
}
