import type { Bot, BotLevel, BotSight } from 'parlour/game';
import { pick, type Random } from 'parlour/game';
import { type Board, completedFours, landingCell, openColumns, width } from './grid.ts';
import type { FourInARowMove, FourInARowView } from './schemas.ts';
import { rankColumns } from './search.ts';
import { Solver } from './solver.ts';

type Sight = BotSight<FourInARowView, never>;

/** In positions looked at. The quick search runs on the server's own thread, and the others in a worker. */
const budgets = { quick: 8000, deep: 40_000, solver: 250_000 };
/** With fewer discs than this, the solver would hardly ever finish. */
const leastToSolve = 9;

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

function isPlain(board: Board, seat: number, sound: readonly number[]): boolean {
  return sound.length === 1 || winningColumns(board, seat).length > 0;
}

function bestColumns(board: Board, seat: number, random: Random): number[] {
  const sound = soundColumns(board, seat);
  return isPlain(board, seat, sound) ? sound : rankColumns(board, sound, random, budgets.quick).slice(0, 1);
}

/** The search orders the columns by its guesses. The solver then takes the first with the best outcome that it can prove. */
function thinkDeeper({ seat, view: { board } }: Sight, random: Random, share: number): FourInARowMove | undefined {
  const sound = soundColumns(board, seat);
  if (isPlain(board, seat, sound)) return undefined;
  const isSolvable = board.filter((cell) => cell !== null).length >= leastToSolve;
  const ranked = rankColumns(board, sound, random, Math.max(budgets.quick, share * budgets.deep));
  const solver = new Solver(isSolvable ? share * budgets.solver : 0);
  // Not losing comes first, in case the budget runs out.
  const safe = ranked.findIndex((column) => solver.reaches(board, column, 0) !== false);
  const rest = ranked.slice(Math.max(safe, 0));
  const [column = 0] = rest;
  return { column: rest.find((each) => solver.reaches(board, each, 1)) ?? column };
}

const candidates: Record<BotLevel, (board: Board, seat: number, random: Random) => number[]> = {
  easy: openColumns,
  medium: soundColumns,
  hard: bestColumns,
};

export const bot: Bot<FourInARowMove, FourInARowView> = {
  instant: true,
  deeper: { hard: thinkDeeper },
  choose({ level, seat, view }: Sight, random: Random): FourInARowMove {
    return { column: pick(candidates[level](view.board, seat, random), random) };
  },
};
