import type { Bot, BotLevel, BotSight } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import { type Board, completedFours, landingCell, openColumns, width } from './grid.ts';
import type { FourInARowMove, FourInARowView } from './schemas.ts';
import { rankColumns } from './search.ts';

/** The columns in which a seat would win, with a disc that lands `above` cells over the next. */
function winningColumns(board: Board, seat: number, above = 0): number[] {
  return openColumns(board).filter(
    (column) => completedFours(board, seat, landingCell(board, column) - above * width).length > 0,
  );
}

/** Those that win; or else that block; or else that do not let the opponent win on top; or else any. */
function soundColumns(board: Board, seat: number): number[] {
  const open = openColumns(board);
  const traps = winningColumns(board, 1 - seat, 1);
  const safe = open.filter((column) => !traps.includes(column));
  return [winningColumns(board, seat), winningColumns(board, 1 - seat), safe].find(({ length }) => length > 0) ?? open;
}

function bestColumns(board: Board, seat: number, random: Random): number[] {
  const sound = soundColumns(board, seat);
  if (sound.length === 1 || winningColumns(board, seat).length > 0) return sound;
  return rankColumns(board, sound, random).slice(0, 1);
}

const candidates: Record<BotLevel, (board: Board, seat: number, random: Random) => number[]> = {
  easy: openColumns,
  medium: soundColumns,
  hard: bestColumns,
};

export const bot: Bot<FourInARowMove, FourInARowView> = {
  instant: true,
  choose({ level, seat, view }: BotSight<FourInARowView, never>, random: Random): FourInARowMove {
    return { column: pick(candidates[level](view.board, seat, random), random) };
  },
};
