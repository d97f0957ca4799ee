import type { Bot, BotLevel, BotSight } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import { type Board, freeSquares, markOf, moveAt, winningLine } from './grid.ts';
import type { TicTacToeMove, TicTacToeView } from './schemas.ts';

function winningSquares(board: Board, seat: number): number[] {
  return freeSquares(board).filter((index) => winningLine(board.with(index, markOf(seat))) !== null);
}

function winOrBlock(board: Board, seat: number): number[] {
  const urgent = [winningSquares(board, seat), winningSquares(board, 1 - seat)].find((found) => found.length > 0);
  return urgent ?? freeSquares(board);
}

// The game has 5,478 positions, so each is solved once and kept.
const solved = new Map<string, number>();

/** What marking a square is worth with best play: 0 for a draw, and more for a sooner win. */
function worth(board: Board, seat: number, index: number): number {
  const next = board.with(index, markOf(seat));
  const key = next.join();
  let value = solved.get(key);
  if (value === undefined) {
    const replies = freeSquares(next);
    if (winningLine(next) !== null) value = 1 + replies.length;
    else value = replies.length === 0 ? 0 : -Math.max(...replies.map((reply) => worth(next, 1 - seat, reply)));
    solved.set(key, value);
  }
  return value;
}

function bestSquares(board: Board, seat: number): number[] {
  const free = freeSquares(board);
  const best = Math.max(...free.map((index) => worth(board, seat, index)));
  return free.filter((index) => worth(board, seat, index) === best);
}

const candidates: Record<BotLevel, (board: Board, seat: number) => number[]> = {
  easy: freeSquares,
  medium: winOrBlock,
  hard: bestSquares,
};

export const bot: Bot<TicTacToeMove, TicTacToeView> = {
  instant: true,
  choose({ level, seat, view }: BotSight<TicTacToeView, never>, random: Random): TicTacToeMove {
    return moveAt(pick(candidates[level](view.board, seat), random));
  },
};
