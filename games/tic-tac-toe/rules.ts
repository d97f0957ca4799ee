import type { Played, Rules, Status } from 'parlour/game';
import { bot } from './bot.ts';
import { type Board, emptyBoard, legalMoves, markOf, squares, winningLine } from './grid.ts';
import { schemas, type TicTacToeMove, type TicTacToeView } from './schemas.ts';

interface State {
  readonly board: Board;
  readonly turn: number;
  readonly line: readonly number[] | null;
  readonly last: number | null;
}

export const ticTacToe: Rules<State, TicTacToeMove, TicTacToeView> = {
  id: 'tic-tac-toe',
  version: 1,
  seats: { min: 2, max: 2 },
  schemas,
  bot,
  testing: { moves: () => squares.map((square) => ({ square })), noSecrets: true },

  setup(): State {
    return { board: emptyBoard, turn: 0, line: null, last: null };
  },

  status({ turn, line }: State): Status {
    if (line !== null) return { turn, waitingFor: [], scores: turn % 2 === 1 ? [1, 0] : [0, 1] };
    return { turn, waitingFor: turn === squares.length ? [] : [turn % 2], scores: [0, 0] };
  },

  play(state: State, seat: number, { square }: TicTacToeMove): Played<State> {
    const index = squares.indexOf(square);
    if (state.board[index] !== null) return { illegal: 'square_taken' };
    const board = state.board.with(index, markOf(seat));
    return { state: { board, turn: state.turn + 1, line: winningLine(board), last: index } };
  },

  view({ board, line, last }: State): TicTacToeView {
    return { board, line, last };
  },

  legalMoves,
};
