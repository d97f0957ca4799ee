import { isOver, type Match, makeChange } from '@parlour/protocol';

/** Those who share a view are served one after another, so the last answer is the one worth keeping. */
let last: { before: Match; after: Match; json: string | null } | null = null;

function changeAsJson(before: Match, after: Match): string | null {
  if (last?.before !== before || last.after !== after) {
    const change = makeChange(before, after);
    last = { before, after, json: change && JSON.stringify(change) };
  }
  return last.json;
}

/**
 * What one socket was last sent of each match that it watches. A Change is made from that and never from the state,
 * so it can tell nothing that the whole match would not.
 */
export class SentMatches {
  /** Null while the next copy must go whole. */
  private readonly copies = new Map<string, Match | null>();

  watch(id: string): void {
    if (!this.copies.has(id)) this.copies.set(id, null);
  }

  unwatch(id: string): void {
    this.copies.delete(id);
  }

  /** Notes a copy that is about to be sent. Gives the Change to send in its place, as JSON, if there is one. */
  note(match: Match, mayBeChange: boolean): string | null {
    const before = this.copies.get(match.id);
    if (before === undefined) return null;
    // A push has overtaken this reply. Clients differ on which of the two they keep.
    const isStale = before !== null && match.seq < before.seq;
    this.copies.set(match.id, isStale || isOver(match) ? null : match);
    return before && mayBeChange && !isStale ? changeAsJson(before, match) : null;
  }
}
