/** What every drawing function of a board is given. */
export interface Page {
  /** The game's id, for a board that serves several. */
  readonly game: string;
  /** The language of the page, such as `fr`. */
  readonly locale: string;
  /** One of the game's messages, as text. A key with no message is returned as it is. */
  t(key: string, values?: Readonly<Record<string, string | number>>): string;
  has(key: string): boolean;
  /** Aborted when the element is taken away: stop timers and listeners then. */
  readonly signal: AbortSignal;
}

/** Called at first, and again with the same element whenever what it is given changes. */
export type Draw<Given> = (element: HTMLElement, given: Given) => void;

export interface Result {
  /** By seat. 1 is best. */
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
  readonly teams?: readonly (number | string)[];
  readonly unranked?: boolean;
}

/** A match as one viewer sees it, and all that a board can do about it. */
export interface Host<View = unknown, Move = unknown, Options = unknown> extends Page {
  readonly view: View;
  readonly options: Options;
  /** Null for a spectator, on a shared screen and in a replay. */
  readonly seat: number | null;
  /** By seat. People chose them, so show them as text and never as markup. */
  readonly names: readonly string[];
  /** `phone` is one person's own device, of any size. `screen` is a display that a whole room watches. */
  readonly form: 'phone' | 'screen';
  /** Views may jump either way, and nothing should run on a timer. */
  readonly replay: boolean;

  readonly turn: number;
  readonly waitingFor: readonly number[];
  readonly mayMove: readonly number[];
  /** When this turn ends, by `now()`. Null if no clock is running. */
  readonly deadline: number | null;
  /** The whole length of this turn, if the rules time it. */
  readonly seconds: number | null;
  /** The server's time, in milliseconds. */
  now(): number;
  readonly over: boolean;
  /** Null until it is over, and if it was abandoned. */
  readonly result: Result | null;
  /** In a game for one: the player's best score in other runs with these options, or null. Absent until it is known. */
  readonly best?: number | null;

  /** Whether the viewer can send a move now. */
  readonly canMove: boolean;
  /** The viewer's legal moves. Empty unless `canMove`, and where the rules do not list them. */
  readonly moves: readonly Move[];
  /** The viewer can move, but the rules do not list the moves. */
  readonly unlisted?: boolean;
  /** The JSON Schema of a move, for a game that has no board of its own. */
  readonly moveSchema?: unknown;
  /** Moves that were sent and are not confirmed yet, oldest first. */
  readonly pending: readonly Move[];
  /** Resolves to whether the move was played. The page explains a refusal. Free moves are sent in order. */
  send(move: Move): Promise<boolean>;
  /** Resigns at once, without asking. */
  resign(): void;

  /** Plain JSON that outlasts a reload, for this seat and turn. `get` gives undefined if there is none. */
  readonly draft: { get(): unknown; set(value: unknown): void };
  /** Like `draft`, but for the whole match: what this seat has read or chosen, on this device. */
  readonly notes: { get(): unknown; set(value: unknown): void };
  /** Null while the player has sound off, or the browser does not allow it yet. */
  audio(): AudioContext | null;
  /** Fills an empty element with a player's name, presence, rating and reactions. The viewer is called `ownName`. */
  drawPlayer(element: HTMLElement, seat: number, ownName?: string): void;
}

export interface RulesPage extends Page {
  /** The game's tunables, as a new match would get them. */
  readonly tuning: Readonly<Record<string, number>>;
}

export interface OptionsForm extends Page {
  readonly seats: number;
  /** Empty until the player changes something, so that the defaults apply. */
  readonly value: Readonly<Record<string, unknown>>;
  change(value: Record<string, unknown>): void;
}

export interface SeatMark extends Page {
  readonly seat: number;
}

export interface Habits extends Page {
  /** What the rules' `habits` counted, added up over `matches` recent matches. */
  readonly counts: Readonly<Record<string, number>>;
  readonly matches: number;
}

export interface WrittenItem<Content = unknown> extends Page {
  /** From the rules' `written`. */
  readonly content: Content;
}

/** The exports of a board's module. Only the default one is required. */
export interface BoardModule<View = unknown, Move = unknown, Options = unknown> {
  /** Draws the view and reports what the player wants. It decides nothing, and keeps within `--board-height`. */
  default(element: HTMLElement, host: Host<View, Move, Options>): void;
  /** What is worth seeing but not needed for a turn. It goes beside the board, or under it on a phone. */
  drawAside?(element: HTMLElement, host: Host<View, Move, Options>): void;
  /** The piece or colour that stands for a seat. */
  readonly drawSeatMark?: Draw<SeatMark>;
  /** The body of the game's own page, under an h2. */
  readonly drawRules?: Draw<RulesPage>;
  /** The game's fields in the form that starts it, in place of those made from its schema. */
  readonly drawOptions?: Draw<OptionsForm>;
  /** The player's own habits, on their profile, under an h3. */
  readonly drawHabits?: Draw<Habits>;
  /** Something that a host may take down, if it is not a string. */
  readonly drawWritten?: Draw<WrittenItem>;

  /** The rules' own function, which saves asking the server in each turn. */
  legalMoves?(view: View, seat: number, game: string): readonly Move[] | null;
  /** Sentences for a screen reader. After a lost connection, several moves may lie between `before` and the host's view. */
  announce?(before: View, host: Host<View, Move, Options>): readonly string[];
  /** What the form asks for unless the player says otherwise, where the rules' defaults do not suit the table. */
  usualOptions?(seats: number): Record<string, unknown>;
  /** The view with only the player's own move, shown for a moment before an instant bot's answer; null if there was none. */
  beforeReply?(before: View, after: View, seat: number): View | null;
  /** True during a pause for the host to check what was written. Their list is then open, with the time left. */
  invitesCheck?(view: View): boolean;
  /** When the turn changes, the page keeps the outcome to itself this long, so that the board can build suspense. */
  readonly revealMs?: number;
  /** How long a replay shows each turn, before the viewer speeds it up. 900 by default. */
  readonly replayMs?: number;
  /** The board needs all the room there is, as a map does: a desktop's width, and the place of Resign on a phone. */
  readonly wide?: boolean;
  /** The board itself shows how the match stands and how it ended. */
  readonly showsEnding?: boolean;
  /** The board has a place for each player, so the page does not list them again. */
  readonly showsSeats?: boolean;
  /** The board counts down the rules' own timer, so the page does not. */
  readonly showsClock?: boolean;
  /** The rules give every turn its `seconds`, so the forms that start the game offer no time per move. */
  readonly timesEveryTurn?: boolean;
}
