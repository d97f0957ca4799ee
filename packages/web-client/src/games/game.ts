import type { MessageKey } from '@parlour/messages';
import type { ComponentChild, VNode } from 'preact';
import type { Translator } from '../i18n/translator.ts';
import type { PlayerClient } from '../session/session.ts';

/** What the home page needs to know of a game. It is in every visitor's first download, so keep it small. */
export interface GameListing {
  readonly id: string;
  readonly name: MessageKey;
  readonly tagline: MessageKey;
  Icon(): VNode;
  load(): Promise<GameClient>;
}

export interface BoardProps<View, Move> {
  readonly view: View;
  /** The viewer's seat; null for a spectator. */
  readonly seat: number | null;
  /** What the viewer may play now. Empty when it is not their turn. */
  readonly legal: readonly Move[];
  /** A move that was sent and is not confirmed yet. */
  readonly pending: Move | null;
  /** The match has ended. */
  readonly over: boolean;
  /** The viewer is stepping through history: views may jump either way, and nothing should run on a timer. */
  readonly replay: boolean;
  /** The game's id. */
  readonly game: string;
  readonly client: PlayerClient;
  nameOf(seat: number): ComponentChild;
  /** The server's time. */
  now(): number;
  onMove(move: Move): void;
  /** Resigns at once, without asking. */
  onResign(): void;
}

export interface OptionsProps {
  /** Empty until the player changes something, so that the rules' own defaults apply. */
  readonly value: Record<string, unknown>;
  onChange(value: Record<string, unknown>): void;
}

export interface Change<View> {
  readonly before: View;
  readonly after: View;
  nameOf(seat: number): ComponentChild;
}

/** What the table page needs to show a game. It is fetched when a table of that game is opened. */
export interface GameClient<View = unknown, Move = unknown> {
  /** Draws the view and reports what the player wants. It decides nothing. */
  Board(props: BoardProps<View, Move>): VNode;
  /** The piece or colour that stands for a seat. */
  SeatMark(props: { readonly seat: number }): VNode;
  /** The moves open to a seat whose turn it is. The server has the last word. */
  legalMoves(view: View, seat: number): readonly Move[];
  /** Sentences for a screen reader. After a lost connection, several moves may lie between the two views. */
  announce(change: Change<View>, translator: Translator): ComponentChild[];
  /** The body of the game's own page, under an h2. */
  Rules(): VNode;
  /** The game's own fields in the form that starts it. */
  Options?(props: OptionsProps): VNode;
  /** When the turn changes, the page keeps the outcome to itself this long, so that the board can build suspense. */
  readonly revealMs?: number;
  /** The view with only the player's own move, shown for a moment before a bot's answer; null if there was none. */
  beforeReply?(before: View, after: View, seat: number): View | null;
  /** For a game that goes on without a seat that resigned or ran out of time. */
  isDropped?(view: View, seat: number): boolean;
  /** The board itself shows how the match stands and how it ended, and resigning is just the end of a run. */
  readonly showsEnding?: boolean;
}
