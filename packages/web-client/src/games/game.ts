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
  readonly matchId: string;
  /** Null in a replay, which needs no player. */
  readonly client: PlayerClient | null;
  nameOf(seat: number): ComponentChild;
  /** For a board that `showsSeats`: a player's name, presence, rating and reactions. The viewer is called `ownName`. */
  tagOf(seat: number, ownName: string): VNode;
  /** The server's time. */
  now(): number;
  onMove(move: Move): void;
  /** Resigns at once, without asking. */
  onResign(): void;
}

export interface OptionsProps {
  readonly seats: number;
  /** Empty until the player changes something, so that the defaults apply. */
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
  /** Draws the view and reports what the player wants. It decides nothing, and keeps within `--board-height`. */
  Board(props: BoardProps<View, Move>): VNode;
  /** What is worth seeing but not needed for a turn. It goes beside the board, or under it on a phone. */
  Aside?(props: Pick<BoardProps<View, Move>, 'view' | 'nameOf'>): VNode;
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
  /** What that form asks for unless the player says otherwise, where the rules' own defaults do not suit the table. */
  usualOptions?(seats: number): Record<string, unknown>;
  /** When the turn changes, the page keeps the outcome to itself this long, so that the board can build suspense. */
  readonly revealMs?: number;
  /** The view with only the player's own move, shown for a moment before a bot's answer; null if there was none. */
  beforeReply?(before: View, after: View, seat: number): View | null;
  /** For a game that goes on without a seat that resigned or ran out of time. */
  isDropped?(view: View, seat: number): boolean;
  /** The board itself shows how the match stands and how it ended, and resigning is just the end of a run. */
  readonly showsEnding?: boolean;
  /** The board has a place for each player, so the page does not list them again. */
  readonly showsSeats?: boolean;
}
