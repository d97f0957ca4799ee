import type { FourInARowView } from '../../../../../games/index.ts';

export const width = 7;
export const height = 6;

/** A cell's place, from 0 at the top left. */
export function placeOf(cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / width), column: cell % width };
}

/** From the bottom up. */
export function cellsOf(column: number): number[] {
  return Array.from({ length: height }, (_, level) => (height - 1 - level) * width + column);
}

/** The cells filled between two views: the lower ones first, and the latest last. */
export function filledBetween(before: FourInARowView, after: FourInARowView): number[] {
  return [...after.board.keys()]
    .filter((cell) => before.board[cell] === null && after.board[cell] !== null)
    .sort((a, b) => Number(a === after.last) - Number(b === after.last) || b - a);
}
