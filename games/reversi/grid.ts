import type { ReversiMove, ReversiView } from './schemas.ts';

type Board = ReversiView['board'];

export const size = 8;
export const columns: readonly string[] = [...'abcdefgh'];

/** The name of each cell, row by row from a1 at the top left. */
export const squares: readonly string[] = columns.flatMap((_, row) => columns.map((letter) => `${letter}${row + 1}`));

export function placeOf(cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / size), column: cell % size };
}

/** The cells from this one to the edge, nearest first. */
function rayFrom(cell: number, down: number, across: number): number[] {
  const place = placeOf(cell);
  const [row, column] = [place.row + down, place.column + across];
  if (row < 0 || row >= size || column < 0 || column >= size) return [];
  const next = row * size + column;
  return [next, ...rayFrom(next, down, across)];
}

const steps = [-1, 0, 1];
const directions = steps.flatMap((down) => steps.flatMap((across) => (down || across ? [{ down, across }] : [])));

/** By cell, the rays that are long enough to trap a disc. Bots spend most of their time walking these. */
const rays = squares.map((_, cell) =>
  directions.map(({ down, across }) => rayFrom(cell, down, across)).filter((ray) => ray.length > 1),
);

/** How many of the other seat's discs lie at the start of the ray, with one of this seat's behind them. */
function trappedAlong(board: Board, seat: number, ray: readonly number[]): number {
  for (let count = 0; count < ray.length; count++) {
    const owner = board[ray[count] as number];
    if (owner === null) return 0;
    if (owner === seat) return count;
  }
  return 0;
}

/** The discs that a disc on this cell would turn over. */
export function flipsOf(board: Board, seat: number, cell: number): number[] {
  const flips: number[] = [];
  for (const ray of rays[cell] ?? []) {
    const count = trappedAlong(board, seat, ray);
    if (count > 0) flips.push(...ray.slice(0, count));
  }
  return flips;
}

function isOpen(board: Board, seat: number, cell: number): boolean {
  return board[cell] === null && (rays[cell] ?? []).some((ray) => trappedAlong(board, seat, ray) > 0);
}

export function hasMove(board: Board, seat: number): boolean {
  return board.some((_, cell) => isOpen(board, seat, cell));
}

export function legalMoves({ board }: ReversiView, seat: number): ReversiMove[] {
  return squares.filter((_, cell) => isOpen(board, seat, cell)).map((square) => ({ square }));
}

export function countDiscs(board: Board): [black: number, white: number] {
  let [black, white] = [0, 0];
  for (const owner of board) {
    if (owner === 0) black++;
    else if (owner === 1) white++;
  }
  return [black, white];
}

/** Black's and white's at the end, when the winner also gets the empty squares and a draw shares them. */
export function finalScores(board: Board): [black: number, white: number] {
  const [black, white] = countDiscs(board);
  if (black === white) return [board.length / 2, board.length / 2];
  return black > white ? [board.length - white, white] : [black, board.length - black];
}
