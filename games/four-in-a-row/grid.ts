export const width = 7;
export const height = 6;

/** The seat whose disc fills each cell, row by row from the top. */
export type Board = readonly (number | null)[];

export const emptyBoard: Board = Array.from({ length: width * height }, () => null);

export const columns: readonly number[] = [...Array(width).keys()];
export const centreFirst: readonly number[] = [3, 2, 4, 1, 5, 0, 6];

const directions = [
  { across: 1, down: 0 },
  { across: 0, down: 1 },
  { across: 1, down: 1 },
  { across: -1, down: 1 },
];

/** The 69 ways to win, each as its four cells in rising order. */
export const fours: readonly (readonly number[])[] = [...emptyBoard.keys()].flatMap((cell) =>
  directions
    .filter(
      ({ across, down }) => columns.includes((cell % width) + 3 * across) && cell + 3 * down * width < width * height,
    )
    .map(({ across, down }) => [0, 1, 2, 3].map((step) => cell + step * (across + down * width))),
);

const foursByCell = emptyBoard.map((_, cell) => fours.filter((four) => four.includes(cell)));

/** The cell where a disc would come to rest. Negative if the column is full. */
export function landingCell(board: Board, column: number): number {
  let cell = (height - 1) * width + column;
  while (cell >= 0 && board[cell] !== null) cell -= width;
  return cell;
}

export function openColumns(board: Board): number[] {
  return columns.filter((column) => board[column] === null);
}

export function legalMoves({ board }: { board: Board }): { column: number }[] {
  return openColumns(board).map((column) => ({ column }));
}

/** The fours that a seat would complete with a disc in this cell. */
export function completedFours(board: Board, seat: number, cell: number): (readonly number[])[] {
  return (foursByCell[cell] ?? []).filter((four) => four.every((other) => other === cell || board[other] === seat));
}
