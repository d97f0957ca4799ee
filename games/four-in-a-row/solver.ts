import {
  columnBits,
  countBits,
  halvesOf,
  leftBottom,
  leftCells,
  leftColumns,
  rightBottom,
  rightCells,
  threats,
  wholeColumn,
} from './bitboard.ts';
import { type Board, centreFirst, height, landingCell, width } from './grid.ts';

const leftMasks = Int32Array.from(centreFirst, (at) => (at < leftColumns ? wholeColumn << (at * columnBits) : 0));
const rightMasks = Int32Array.from(centreFirst, (at) =>
  at < leftColumns ? 0 : wholeColumn << ((at - leftColumns) * columnBits),
);
const maxTableBits = 22;

/**
 * Proves outcomes, by a search to the end of the game. An outcome is -1, 0 or 1 for a loss, a draw or a win, and each
 * search asks only whether a seat can reach one, which cuts more than asking for the best.
 */
export class Solver {
  /** How many more positions it may look at. */
  #budget: number;
  /** Three numbers for each position met: the two halves of its key, and a bit for each answer that is known. */
  readonly #table: Int32Array;
  readonly #tableShift: number;
  /** By room left: the promise of each move there, with its place in `centreFirst` in the low three bits. */
  readonly #orders = new Int32Array(width * (width * height + 1));

  constructor(budget: number) {
    const bits = Math.min(maxTableBits, Math.ceil(Math.log2(budget + 4)) - 1);
    this.#budget = budget;
    this.#table = new Int32Array(3 << bits);
    this.#tableShift = 32 - bits;
  }

  /** Whether the mover gets at least this outcome by dropping in an open column. Null once the budget is spent. */
  reaches(board: Board, column: number, outcome: 0 | 1): boolean | null {
    const room = board.filter((disc) => disc === null).length;
    const mover = room % 2;
    const after = board.with(landingCell(board, column), mover);
    const [ownLeft, ownRight] = halvesOf(after, (disc) => disc === mover);
    const [left, right] = halvesOf(after, (disc) => disc === 1 - mover);
    const [fullLeft, fullRight] = halvesOf(after, (disc) => disc !== null);
    const winsNow = (threats(0, ownLeft, ownRight) & ownLeft) | (threats(ownLeft, ownRight, 0) & ownRight);
    if (winsNow !== 0) return true;
    const losesNext =
      (threats(0, left, right) & (fullLeft + leftBottom) & leftCells) |
      (threats(left, right, 0) & (fullRight + rightBottom) & rightCells);
    if (losesNext !== 0) return false;
    const isRefuted = this.#search(left, right, fullLeft, fullRight, room - 1, 1 - outcome);
    return this.#budget < 0 ? null : !isRefuted;
  }

  /** Whether the mover, who has the discs `left` and `right` and cannot win at once, can reach `aim`. */
  #search(left: number, right: number, fullLeft: number, fullRight: number, room: number, aim: number): boolean {
    if (room === 0) return aim === 0;
    if (--this.#budget < 0) return false;
    const otherLeft = left ^ fullLeft;
    const otherRight = right ^ fullRight;
    const emptyLeft = leftCells ^ fullLeft;
    const emptyRight = rightCells ^ fullRight;
    const perilLeft = threats(0, otherLeft, otherRight) & emptyLeft;
    const perilRight = threats(otherLeft, otherRight, 0) & emptyRight;

    // A threat must be blocked, two cannot be, and no disc may go just under one.
    let openLeft = (fullLeft + leftBottom) & leftCells;
    let openRight = (fullRight + rightBottom) & rightCells;
    const forced = countBits(openLeft & perilLeft) + countBits(openRight & perilRight);
    if (forced > 1) return false;
    openLeft &= (forced === 1 ? perilLeft : leftCells) & ~(perilLeft >> 1);
    openRight &= (forced === 1 ? perilRight : rightCells) & ~(perilRight >> 1);
    if ((openLeft | openRight) === 0) return false;

    // The sum of the mover's discs and all discs names a position.
    const keyLeft = left + fullLeft;
    const keyRight = right + fullRight;
    const table = this.#table;
    const slot = 3 * (Math.imul(keyLeft ^ Math.imul(keyRight, 0x85ebca6b), 0x9e3779b1) >>> this.#tableShift);
    const known = table[slot] === keyLeft && table[slot + 1] === keyRight ? (table[slot + 2] ?? 0) : 0;
    const [yes, no] = [1 << aim, 4 << aim];
    if ((known & (yes | no)) !== 0) return (known & yes) !== 0;

    // Moves that leave the most threats go first, and then those nearest the centre.
    const orders = this.#orders;
    const first = room * width;
    let end = first;
    for (let place = 0; place < width; place++) {
      const nextLeft = left | (openLeft & (leftMasks[place] ?? 0));
      const nextRight = right | (openRight & (rightMasks[place] ?? 0));
      if (nextLeft === left && nextRight === right) continue;
      const made =
        forced === 1
          ? 0
          : countBits(threats(0, nextLeft, nextRight) & emptyLeft & ~nextLeft) +
            countBits(threats(nextLeft, nextRight, 0) & emptyRight & ~nextRight);
      let index = end++;
      for (; index > first && (orders[index - 1] ?? 0) >> 3 < made; index--) orders[index] = orders[index - 1] ?? 0;
      orders[index] = (made << 3) | place;
    }

    let isReached = false;
    for (let index = first; index < end && !isReached; index++) {
      const place = (orders[index] ?? 0) & 7;
      const afterLeft = fullLeft | (openLeft & (leftMasks[place] ?? 0));
      const afterRight = fullRight | (openRight & (rightMasks[place] ?? 0));
      isReached = !this.#search(otherLeft, otherRight, afterLeft, afterRight, room - 1, 1 - aim);
    }
    table[slot] = keyLeft;
    table[slot + 1] = keyRight;
    // A win is at least a draw, and a loss is no win.
    table[slot + 2] = known | (isReached ? yes | 1 : no | 8);
    return isReached;
  }
}
