import type {
  FourInARowMove,
  FourInARowView,
  GestureGameId,
  GestureMove,
  GestureView,
  MemoryMove,
  MemoryView,
  TicTacToeMove,
  TicTacToeView,
} from '../../../../games/index.ts';
import type { Match } from '../match.ts';

/** Each game's move and view, by its id. A newer server may offer more. */
export interface Games extends Record<GestureGameId, { move: GestureMove; view: GestureView }> {
  'tic-tac-toe': { move: TicTacToeMove; view: TicTacToeView };
  'four-in-a-row': { move: FourInARowMove; view: FourInARowView };
  memory: { move: MemoryMove; view: MemoryView };
}

export type GameId = keyof Games;
export type Move<Game extends GameId> = Games[Game]['move'];
export type View<Game extends GameId> = Games[Game]['view'];
export type MatchOf<Game extends GameId> = Match<View<Game>> & { game: Game };

/** Whether the match is of one of these games, which gives its `view` a type. */
export function isGame<Game extends GameId>(match: Match, ...games: Game[]): match is MatchOf<Game> {
  return games.some((game) => game === match.game);
}
