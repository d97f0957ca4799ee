import type { TicTacToeView } from '../../../../../games/index.ts';
import type { GameClient } from '../game.ts';
import { Board } from './board.tsx';
import { letterOf, SeatMark } from './marks.tsx';
import { Rules } from './rules.tsx';
import { type Move, placeOf, squareOf } from './squares.ts';

export const client: GameClient<TicTacToeView, Move> = {
  Board,
  SeatMark,
  Rules,
  beforeReply: (before, after, seat) => {
    const last = after.board.findIndex((mark, index) => mark === letterOf(seat) && before.board[index] === null);
    if (last === -1 || last === after.last) return null;
    return { board: before.board.map((mark, index) => (index === last ? letterOf(seat) : mark)), line: null, last };
  },
  legalMoves: ({ board }) => board.flatMap((letter, index) => (letter === null ? [{ square: squareOf(index) }] : [])),
  announce: ({ before, after, nameOf }, { rich }) =>
    after.board.flatMap((mark, index) => {
      if (mark === null || before.board[index] !== null) return [];
      return [rich('ticTacToe.moved', { name: nameOf(mark === letterOf(0) ? 0 : 1), mark, ...placeOf(index) })];
    }),
};
