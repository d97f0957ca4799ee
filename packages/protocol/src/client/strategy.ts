import type { Match } from '../match.ts';
import type { GameId, MoveIn, View } from './games.ts';
import type { SessionClient } from './session-client.ts';

// biome-ignore lint/suspicious/noExplicitAny: lets a strategy for an outside game declare its own view
type ViewIn<Game extends string> = Game extends GameId ? View<Game> : any;

/** What a strategy may want beside the view. */
export interface Turn<Game extends string = string> {
  readonly seat: number;
  readonly match: Match<ViewIn<Game>> & { game: Game };
  /** False if the bot may move, and nobody waits for it. Only then may a strategy give null. */
  readonly awaited: boolean;
  /** Asks the server. Null if the game does not list its moves. */
  legalMoves(): Promise<readonly MoveIn<Game>[] | null>;
  readonly client: SessionClient;
}

/** Chooses a move. */
export type Strategy<Game extends string> = (
  view: ViewIn<Game>,
  turn: Turn<Game>,
) => MoveIn<Game> | null | Promise<MoveIn<Game> | null>;
