import { type Board, columns, emptyBoard, fours, height, landingCell, width } from './grid.ts';

const cells = width * height;
const foursByCell = emptyBoard.map((_, cell) => [...fours.keys()].filter((four) => fours[four]?.includes(cell)));
const cellSums = fours.map((four) => four.reduce((sum, cell) => sum + cell));

/** What a four that only one seat has entered is worth to it, by the discs that it has there. */
const worths = [0, 1, 5, 12, 0];
/** As the board fills, the odd rows from the bottom fall to seat 0 and the even ones to seat 1. */
const ownRowBonus = 30;

/** A board for searching: changed in place, with its threats and its worth kept up to date by each disc. */
export class Position {
  /** How many cells are empty. */
  room = cells;
  readonly #landings: Int8Array;
  /** By four, then by seat. */
  readonly #discs = new Int8Array(2 * fours.length);
  /** By four: the sum of its empty cells, which names the cell once only one is left. */
  readonly #gaps = Int16Array.from(cellSums);
  /** By cell, then by seat: how many fours a disc there would complete. */
  readonly #threats = new Int8Array(2 * cells);
  /** How far seat 0 is ahead. */
  #lead = 0;

  constructor(board: Board) {
    this.#landings = Int8Array.from(columns, (column) => landingCell(board, column));
    for (const [cell, seat] of board.entries()) if (seat !== null) this.#change(cell, seat, 1);
  }

  get mover(): number {
    return this.room & 1;
  }

  /** A guess at how far the mover is ahead. */
  get worth(): number {
    return this.mover === 0 ? this.#lead : -this.#lead;
  }

  landing(column: number): number {
    return this.#landings[column] ?? -1;
  }

  /** Whether a disc in this cell would win for the seat. */
  wins(seat: number, cell: number): boolean {
    return cell >= 0 && this.#threats[2 * cell + seat] !== 0;
  }

  drop(column: number): void {
    const cell = this.landing(column);
    this.#landings[column] = cell - width;
    this.#change(cell, this.mover, 1);
  }

  /** Undoes the latest drop, which was in this column. */
  lift(column: number): void {
    const cell = this.landing(column) + width;
    this.#landings[column] = cell;
    this.#change(cell, 1 - this.mover, -1);
  }

  #change(cell: number, seat: number, step: 1 | -1): void {
    this.room -= step;
    for (const four of foursByCell[cell] ?? []) {
      this.#count(four, -1);
      this.#discs[2 * four + seat] = (this.#discs[2 * four + seat] ?? 0) + step;
      this.#gaps[four] = (this.#gaps[four] ?? 0) - step * cell;
      this.#count(four, 1);
    }
  }

  /** Adds a four to the threats and the lead, or takes it out of them. */
  #count(four: number, sign: 1 | -1): void {
    const first = this.#discs[2 * four] ?? 0;
    const second = this.#discs[2 * four + 1] ?? 0;
    if (first > 0 && second > 0) return;
    const seat = first > 0 ? 0 : 1;
    let worth = worths[first + second] ?? 0;
    if (first + second === 3) {
      const gap = this.#gaps[four] ?? 0;
      this.#threats[2 * gap + seat] = (this.#threats[2 * gap + seat] ?? 0) + sign;
      if ((height - Math.floor(gap / width)) % 2 !== seat) worth += ownRowBonus;
    }
    this.#lead += seat === 0 ? sign * worth : -sign * worth;
  }
}
