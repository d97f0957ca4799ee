import type { MessageKey } from '@parlour/messages';
import type { ComponentChild, VNode } from 'preact';
import type { Translator } from '../i18n/translator.ts';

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
  onMove(move: Move): void;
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
}
