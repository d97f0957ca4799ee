import type { FourInARowMove, FourInARowView } from '../../../../../games/index.ts';
import type { GameClient } from '../game.ts';
import { Board } from './board.tsx';
import { filledBetween, height, placeOf, width } from './cells.ts';
import { SeatMark } from './disc.tsx';
import { Rules } from './rules.tsx';

export const client: GameClient<FourInARowView, FourInARowMove> = {
  Board,
  SeatMark,
  Rules,
  beforeReply: (before, after, seat) => {
    const [last, ...replies] = filledBetween(before, after);
    if (last === undefined || replies.length !== 1 || after.board[last] !== seat) return null;
    return { board: before.board.map((owner, cell) => (cell === last ? seat : owner)), lines: [], last };
  },
  legalMoves: ({ board }) => board.slice(0, width).flatMap((owner, column) => (owner === null ? { column } : [])),
  announce: ({ before, after, nameOf }, { rich }) =>
    filledBetween(before, after).map((cell) => {
      const seat = after.board[cell] ?? 0;
      const { row, column } = placeOf(cell);
      return rich('fourInARow.moved', { name: nameOf(seat), seat, column: column + 1, row: height - row });
    }),
};
