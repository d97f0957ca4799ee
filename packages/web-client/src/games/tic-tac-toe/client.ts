import type { TicTacToeView } from '@parlour/games';
import type { GameClient } from '../game.ts';
import { Board } from './board.tsx';
import { letterOf, SeatMark } from './marks.tsx';
import { type Move, placeOf, squareOf } from './squares.ts';

export const client: GameClient<TicTacToeView, Move> = {
  Board,
  SeatMark,
  legalMoves: ({ board }) => board.flatMap((letter, index) => (letter === null ? [{ square: squareOf(index) }] : [])),
  announce: ({ before, after, nameOf }, { rich }) =>
    after.board.flatMap((mark, index) => {
      if (mark === null || before.board[index] !== null) return [];
      return [rich('ticTacToe.moved', { name: nameOf(mark === letterOf(0) ? 0 : 1), mark, ...placeOf(index) })];
    }),
};
