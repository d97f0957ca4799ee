import type { Random } from 'parlour/game';
import { type Board, centreFirst, height, width } from './grid.ts';
import { Position } from './position.ts';

/** A win is worth this much for each cell that was empty before it, so that sooner is better. No guess comes near. */
const winPerCell = 10_000;
const beyondAll = 100 * winPerCell;
/** Each column gets a bonus below this, so that one winning line cannot be played against the bot for ever. */
const whimRange = 4;

interface Candidate {
  readonly column: number;
  readonly whim: number;
}

/** Alpha-beta, in negamax form. Values are the mover's, and mean nothing once `spent`. */
class Search {
  /** It counts positions, since a time limit would make its moves vary. */
  #budget: number;
  readonly #position: Position;
  /** By room left: the column that last cut the search short there, and so is tried first. */
  readonly #killers = new Int8Array(width * height + 1).fill(3);

  constructor(position: Position, budget: number) {
    this.#budget = budget;
    this.#position = position;
  }

  get spent(): boolean {
    return this.#budget <= 0;
  }

  valueOfDrop(column: number, depth: number, alpha: number, beta: number): number {
    this.#budget--;
    this.#position.drop(column);
    const value = -this.#value(depth, -beta, -alpha);
    this.#position.lift(column);
    return value;
  }

  #value(depth: number, alpha: number, beta: number): number {
    const position = this.#position;
    const { mover, room } = position;
    if (room === 0 || this.spent) return 0;
    let forced = -1;
    for (let column = 0; column < width; column++) {
      const cell = position.landing(column);
      if (position.wins(mover, cell)) return room * winPerCell;
      if (position.wins(1 - mover, cell)) forced = column;
    }
    // A forced block costs no depth, so a run of threats is followed to its end.
    if (forced !== -1) return this.valueOfDrop(forced, depth, alpha, beta);
    return depth === 0 ? position.worth : this.#valueOfBest(depth, alpha, beta);
  }

  #valueOfBest(depth: number, alpha: number, beta: number): number {
    const { room } = this.#position;
    const killer = this.#killers[room] ?? 0;
    let best = alpha;
    for (let place = -1; place < width && !this.spent; place++) {
      const column = place === -1 ? killer : (centreFirst[place] ?? 0);
      if ((place !== -1 && column === killer) || this.#position.landing(column) < 0) continue;
      best = Math.max(best, this.valueOfDrop(column, depth - 1, best, beta));
      if (best >= beta) {
        this.#killers[room] = column;
        break;
      }
    }
    return best;
  }
}

/** Brings the best to the front. If the budget runs out, it is the best of those that were searched in full. */
function promoteBest(search: Search, candidates: readonly Candidate[], depth: number): Candidate[] {
  let ranked = [...candidates];
  let best = -beyondAll;
  for (const candidate of candidates) {
    const value = search.valueOfDrop(candidate.column, depth, best - candidate.whim, beyondAll) + candidate.whim;
    if (search.spent) break;
    if (value <= best) continue;
    best = value;
    ranked = [candidate, ...ranked.filter((other) => other !== candidate)];
  }
  return ranked;
}

/** Orders open columns, none of which wins at once, with the best first. It looks deeper until it has seen `budget` positions. */
export function rankColumns(board: Board, open: readonly number[], random: Random, budget: number): number[] {
  const position = new Position(board);
  const search = new Search(position, budget);
  let candidates = centreFirst
    .filter((column) => open.includes(column))
    .map((column) => ({ column, whim: random(whimRange) }));
  for (let depth = 0; depth < position.room && !search.spent; depth++) {
    candidates = promoteBest(search, candidates, depth);
  }
  return candidates.map(({ column }) => column);
}
