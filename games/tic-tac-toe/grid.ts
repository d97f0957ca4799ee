export type Mark = 'X' | 'O';

/** Nine squares, row by row. */
export type Board = readonly (Mark | null)[];

export const squares = ['sq11', 'sq12', 'sq13', 'sq21', 'sq22', 'sq23', 'sq31', 'sq32', 'sq33'] as const;

type Move = { square: (typeof squares)[number] };

export const emptyBoard: Board = squares.map(() => null);

const lines = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
] as const;

export function markOf(seat: number): Mark {
  return seat === 0 ? 'X' : 'O';
}

export function winningLine(board: Board): readonly number[] | null {
  return lines.find(([a, b, c]) => board[a] !== null && board[a] === board[b] && board[a] === board[c]) ?? null;
}

export function freeSquares(board: Board): number[] {
  return [...board.keys()].filter((index) => board[index] === null);
}

export function moveAt(index: number): Move {
  const square = squares[index];
  if (square === undefined) throw new RangeError(`There is no square ${index}`);
  return { square };
}

export function legalMoves({ board }: { board: Board }): Move[] {
  return freeSquares(board).map(moveAt);
}
