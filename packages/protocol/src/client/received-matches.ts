import { applyChange, type Change, isOver } from '../change.ts';
import type { Match } from '../match.ts';

/** Twice what a socket may watch by default. */
const maxKept = 200;

/** The last copy of each match that one socket has brought, to which the next Change applies. */
export class ReceivedMatches {
  readonly #copies = new Map<string, Match>();

  /** Gives a copy that the user may change, as they could one that came whole. */
  keep(match: Match): Match {
    this.#copies.delete(match.id);
    // The server sends no Change for a match that has ended.
    if (isOver(match)) return match;
    this.#copies.set(match.id, match);
    for (const oldest of this.#copies.keys()) {
      if (this.#copies.size <= maxKept) break;
      this.#copies.delete(oldest);
    }
    return structuredClone(match);
  }

  /** Null if the copy that it applies to is not here. */
  apply(change: Change): Match | null {
    const before = this.#copies.get(change.id);
    return before?.seq === change.from ? this.keep(applyChange(before, change)) : null;
  }
}
