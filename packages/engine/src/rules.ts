import type { Random } from './random.ts';
import type { Schema } from './schemas.ts';

export const botLevels = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof botLevels)[number];

export const maxSeats = 100;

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

export interface Table<Options = unknown, Tuned extends string = string> {
  readonly seats: number;
  readonly options: Options;
  readonly tuning: Readonly<Record<Tuned, number>>;
}

/** The only time and chance that rules may know. */
export interface Moment {
  readonly at: number;
  readonly random: Random;
}

/** How a game stands. It is over when nobody is awaited, nobody may move and no timer runs. */
export interface Status {
  /** A whole number that never falls. A new turn restarts the clock, and an awaited seat moves once in each. */
  readonly turn: number;
  readonly waitingFor: readonly number[];
  /** By seat, as things stand. Higher is better. */
  readonly scores: readonly number[];
  /** Seats that may move any number of times in this turn, without being awaited. */
  readonly mayMove?: readonly number[];
  /** A free move that was sent for this turn, or a later one, is still played. By default it must be for `turn`. */
  readonly freeSince?: number;
  /** The rules' own time for this turn, counted from when `turn` changed. Then `timeout` runs, and nobody forfeits. */
  readonly seconds?: number;
  /** The least time for which timers and bots alone may move the match on, before it is abandoned as idle. */
  readonly idleSeconds?: number;
  /** By seat, where scores do not tell. Everyone of rank 1 has won, unless all seats have it. */
  readonly ranks?: readonly number[];
  /** By seat. */
  readonly teams?: readonly (number | string)[];
}

/** Something that a player would want to be mailed about, if they are not looking. */
export interface Notice {
  readonly seat: number;
  /** A key of the game's messages. */
  readonly key: string;
  /** For that message. They must tell nothing that the seat's view does not. */
  readonly values?: Readonly<Record<string, string | number>>;
}

export type Played<State> = { readonly state: State } | { readonly illegal: string };

/** All that a bot knows: what its own seat sees, and what it has noted of earlier views. */
export interface BotSight<View = unknown, Memory = unknown> {
  readonly level: BotLevel;
  readonly seat: number;
  readonly view: View;
  readonly memory: Memory | null;
}

/** `share`, above 0 and up to 1, is the part of its full effort to spend. Full effort should take about 0.2 s at most. */
type Deeper<Move, View, Memory> = {
  // As a method, so that a game's own types fit `Rules`, as they do in its other hooks.
  method(sight: BotSight<View, Memory>, random: Random, share: number): Move | undefined;
}['method'];

export interface Bot<Move, View, Memory = never> {
  /** Answers in the same reply as the move before, on the server's own thread. Otherwise bots keep a human pace. */
  readonly instant?: boolean;
  /**
   * Makes at most one free move in a turn, as the turn begins, on the server's own thread. All bots choose from the
   * same state, and their moves are stored with the input that began the turn.
   */
  readonly oncePerTurn?: boolean;
  /** Called with each new view of the bot's seat. The memory must be plain JSON. */
  remember?(sight: BotSight<View, Memory>): Memory;
  /** A seat that may move freely, and is not awaited, passes by returning nothing. */
  choose(sight: BotSight<View, Memory>, random: Random): Move | undefined;
  /**
   * By level: a slower and better `choose`, which runs in a worker thread. An `instant` bot still answers in the same
   * reply, and `choose` stands in if this fails or is late. If it returns nothing, `choose` decides.
   */
  readonly deeper?: { readonly [Level in BotLevel]?: Deeper<Move, View, Memory> };
}

/** Something that a player wrote or drew. A host is sent only `id` and `content`. */
export interface Written {
  /** Unique in the match, and up to 64 characters. */
  readonly id: string;
  /** Taking it down blanks all of this seat's moves in this turn. */
  readonly seat: number;
  readonly turn: number;
  /** A string is shown as text, and other JSON by the board's `drawWritten`. */
  readonly content: unknown;
}

/** What a text board draws with. The names, like the view's strings, hold nothing that a terminal would obey. */
export interface Screen {
  readonly seat: Viewer;
  /** By seat. */
  readonly names: readonly string[];
  paint(style: 'bold' | 'dim' | 'inverse' | 'red' | 'cyan', text: string): string;
}

/** A game in `parlour play`. Without one, that prints the view and lists the legal moves. */
export interface TextBoard<Move = unknown, View = unknown> {
  /** What to type for a move, such as "a column, 1 to 7". */
  readonly hint: string;
  draw(view: View, screen: Screen): string;
  /** Null if the line is not a move. Whether it is legal is for `play` to say. */
  parse(line: string): Move | null;
}

/** How a game looks and reads. All of it is optional. */
export interface Presentation {
  /** ICU messages by language, then by key. `name` and `tagline` are shown wherever games are listed. */
  readonly messages?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** For games that share messages: what goes before each key (`<id>.` by default), and this game's own two keys. */
  readonly messageKeys?: { readonly prefix?: string; readonly name?: string; readonly tagline?: string };
  /** How long a match usually takes, from a short one to a long one. People look for games by it. */
  readonly minutes?: { readonly min: number; readonly max: number };
  /** An SVG picture, as markup. */
  readonly icon?: string;
  /** A table against easy bots that teaches the game. The home page and the game's own offer it. */
  readonly firstGame?: { readonly seats: number; readonly options: Readonly<Record<string, unknown>> };
  /** The board's module, such as `new URL('./board.js', import.meta.url)`. */
  readonly board?: URL | string;
}

/** What the conformance suite cannot work out by itself. A simple game needs none of it. */
export interface Testing<State = unknown, Move = unknown, View = unknown> {
  /** The options to try. Otherwise it tries the defaults, and some made from the schema. */
  readonly options?: readonly unknown[];
  /** Well-formed moves to try, legal or not. Where `legalMoves` lists moves, any other must be refused. */
  moves?(view: View, seat: number, random: Random): readonly Move[];
  /** The same state, with all that this viewer may not know changed at random. Their view must stay the same. */
  disguise?(state: State, viewer: Viewer, random: Random): State;
  /** Every seat must see just what a spectator sees. */
  readonly noSecrets?: boolean;
  /** Random play need not bring it to an end. */
  readonly endless?: boolean;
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
> extends Presentation {
  readonly id: string;
  /** Raise it, and keep the old rules listed, whenever a stored match would replay differently. */
  readonly version: number;
  /** The earliest Parlour that it works on, such as `0.2.0`. */
  readonly needs?: string;
  readonly seats: { readonly min: number; readonly max: number };
  /** With no move schema, only a move that `legalMoves` lists reaches `play`. */
  readonly schemas?: { readonly options?: Schema<Options>; readonly move?: Schema<Move>; readonly view?: Schema<View> };
  readonly tunables?: Readonly<Record<Tuned, Tunable>>;
  /** Nobody wins, loses or draws: it is played for its own sake. */
  readonly unranked?: boolean;
  /** A turn takes a millisecond or so to play, as a world's tick does. The server then spares itself repeated work. */
  readonly heavy?: boolean;
  /** The keys in a move, at any depth, that hold what a player wrote. A room's word filter masks it before `play`. */
  readonly freeText?: readonly string[];
  readonly bot?: Bot<Move, View, unknown>;
  /** The level of bot that takes over a seat that is left, at tables that name none and are not rated. */
  readonly substitute?: BotLevel;
  readonly terminal?: TextBoard<Move, View>;
  readonly testing?: Testing<State, Move, View>;

  setup(table: Table<Options, Tuned>, moment: Moment): State;
  status(state: State): Status;
  play(state: State, seat: number, move: Move, moment: Moment): Played<State>;
  /** Built field by field, so that nothing is shown by omission. */
  view(state: State, viewer: Viewer): View;

  /** The moves of a seat that is awaited or may move. Null where they cannot be listed, such as free text. */
  legalMoves?(view: View, seat: number): readonly Move[] | null;
  /** Runs when `seconds` have passed. `seats` are those still awaited. */
  timeout?(state: State, seats: readonly number[], moment: Moment): State;
  /** Takes seats that have forfeited out of a game that goes on. Without it, any forfeit ends the match. */
  drop?(state: State, seats: readonly number[], moment: Moment): State;
  /** Lets someone in after the start: the state with one more seat. */
  join?(state: State, moment: Moment): Played<State>;
  /** A seat's player has gone on vacation, or is no longer on it. With this hook, a vacation stops no clock. */
  vacation?(state: State, seat: number, isAway: boolean, moment: Moment): State;
  /** What has happened between two states that is worth a mail. It is not replayed, so it may change freely. */
  notices?(before: State, after: State): readonly Notice[];
  /** A state that this seat could be in, with what it cannot see drawn at random. Bots search these. */
  imagine?(view: View, seat: number, random: Random): State;
  /** A spectator's view with the secrets in it. Only the replay of a match that has ended shows it. */
  replayView?(state: State): View;
  /** The move without what its author wrote or drew. Playing it in place of the move must change no result. */
  blank?(move: Move): Move;
  /** What a host may look at and take down, with ids and in an order that tell no author. It needs `blank`. */
  written?(state: State): readonly Written[];
  /** Counts a player's habits in one match, from their view as each turn began. A profile adds the counts up. */
  habits?(views: readonly View[], seat: number): Readonly<Record<string, number>>;
}

/** The levels of bot that can play a game: its own, else the search, else random play. */
export function botLevelsOf({ bot, legalMoves, imagine }: Rules): readonly BotLevel[] {
  if (bot || (legalMoves && imagine)) return botLevels;
  return legalMoves ? ['easy'] : [];
}
