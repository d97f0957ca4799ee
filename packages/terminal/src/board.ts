import type { Match } from '@parlour/protocol/client';
import type { Paint } from './terminal.ts';

/** One game's part of the terminal client. */
export interface Board {
  readonly title: string;
  /** What to type for a move. */
  readonly hint: string;
  draw(match: Match, paint: Paint): string;
  /** Null if the line is not a move of this game. Whether it is legal is for the server to say. */
  parseMove(line: string): object | null;
}
