// A set of cells as bits: seven to a column, from the bottom up, with the seventh always clear. JavaScript's bit
// operators take 32, so a set is two numbers: the left four columns, and the right three.
import { type Board, height, width } from './grid.ts';

export const columnBits = height + 1;
export const leftColumns = 4;
const halfBits = leftColumns * columnBits;

export const leftBottom = 0b0000001_0000001_0000001_0000001;
export const rightBottom = leftBottom >> columnBits;
export const wholeColumn = 0b0111111;
export const leftCells = leftBottom * wholeColumn;
export const rightCells = rightBottom * wholeColumn;

export function halvesOf(board: Board, isIn: (disc: number | null) => boolean): [left: number, right: number] {
  const halves: [number, number] = [0, 0];
  for (const [cell, disc] of board.entries()) {
    const column = cell % width;
    const bit = (column % leftColumns) * columnBits + height - 1 - Math.floor(cell / width);
    if (isIn(disc)) halves[column < leftColumns ? 0 : 1] |= 1 << bit;
  }
  return halves;
}

/** The cells of `half` that would complete a four along lines whose cells are `step` bits apart. */
function completing(before: number, half: number, after: number, step: number): number {
  const back1 = (half << step) | (before >> (halfBits - step));
  const back2 = (half << (2 * step)) | (before >> (halfBits - 2 * step));
  const back3 = (half << (3 * step)) | (before >> (halfBits - 3 * step));
  const on1 = (half >> step) | (after << (halfBits - step));
  const on2 = (half >> (2 * step)) | (after << (halfBits - 2 * step));
  const on3 = (half >> (3 * step)) | (after << (halfBits - 3 * step));
  return (back1 & back2 & (back3 | on1)) | (on1 & on2 & (on3 | back1));
}

/**
 * The cells of `half` that would complete a four of these discs. `before` and `after` are the halves beside it, or 0.
 * Bits that are no empty cell may be set too.
 */
export function threats(before: number, half: number, after: number): number {
  let cells = (half << 1) & (half << 2) & (half << 3);
  // Falling, level and rising.
  for (let step = columnBits - 1; step <= columnBits + 1; step++) cells |= completing(before, half, after, step);
  return cells;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
