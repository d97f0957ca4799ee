export const side = 3;

export interface Move {
  readonly square: string;
}

/** A board's index as people count it, from 1. */
export function placeOf(index: number): { row: number; column: number } {
  return { row: Math.floor(index / side) + 1, column: (index % side) + 1 };
}

export function squareOf(index: number): string {
  const { row, column } = placeOf(index);
  return `sq${row}${column}`;
}
