import { isOver } from '../change.ts';
import type { Match } from '../match.ts';
import type { Send } from './channel.ts';

interface KnownMatch {
  seq: number;
  /** Which of all the copies taken, of any match, gave that `seq`. */
  copy: number;
  over: boolean;
  /** `wanted` is a subscription that this socket does not have yet; `asked`, one that it has asked for. */
  subscription: 'none' | 'wanted' | 'asked' | 'held';
  /** False for a match first seen with its rematch settled, so that opening an old game follows no chain. */
  followsRematch: boolean;
}

/** Finished matches stay watched for their rematch, and unwatched ones are remembered for their `seq`. */
const idleMatchesKept = 16;

/** Which matches this client watches, and the newest `seq` that it has seen of each. */
export class WatchedMatches {
  readonly #send: Send;
  readonly #announce: (match: Match) => void;
  readonly #announceGone: (matchId: string) => void;
  /** The least recently changed comes first. */
  readonly #known = new Map<string, KnownMatch>();
  #copies = 0;

  constructor(send: Send, announce: (match: Match) => void, announceGone: (matchId: string) => void) {
    this.#send = send;
    this.#announce = announce;
    this.#announceGone = announceGone;
  }

  /** How many copies have been taken. Note it when asking, and give it to `receive` with the reply. */
  get copies(): number {
    return this.#copies;
  }

  /** Takes a copy from a reply or a push. `subscribed` says that it shows this socket to be watching. */
  receive(match: Match, subscribed: boolean, copiesWhenAsked = -1): void {
    const known = this.#known.get(match.id) ?? unseen(match.rematchId === null);
    if (subscribed) known.subscription = 'held';
    if (match.seq < known.seq) {
      // A reply is never older than a copy held before it was asked for, unless the server was restored from a backup.
      if (known.copy > copiesWhenAsked) return;
      known.followsRematch = match.rematchId === null;
      // A push that overtook this reply was dropped, so read the match once more.
      if (known.subscription === 'held') known.subscription = 'wanted';
    }

    const justEnded = !known.over && isOver(match);
    known.seq = match.seq;
    known.copy = ++this.#copies;
    known.over = isOver(match);
    const wasKnown = this.#known.delete(match.id);
    this.#known.set(match.id, known);
    this.#followRematch(known, match.rematchId);
    if (justEnded || !wasKnown) this.#dropIdle();
    this.#announce(match);
  }

  knows(matchId: string): boolean {
    return this.#known.has(matchId);
  }

  /** Watches a match that this client has a part in, but was not told of. */
  adopt(matchId: string): void {
    const known = this.#known.get(matchId) ?? unseen(true);
    this.#known.set(matchId, known);
    if (known.subscription === 'none') this.#subscribe(matchId, known);
  }

  unwatch(matchId: string): void {
    const known = this.#known.get(matchId);
    if (known) known.subscription = 'none';
  }

  /** A new socket watches nothing. */
  resubscribe(): void {
    for (const known of this.#known.values()) if (known.subscription !== 'none') known.subscription = 'wanted';
    this.subscribeWanted();
  }

  subscribeWanted(): void {
    for (const [matchId, known] of this.#known) if (known.subscription === 'wanted') this.#subscribe(matchId, known);
  }

  #subscribe(matchId: string, known: KnownMatch): void {
    known.subscription = 'asked';
    const copiesWhenAsked = this.#copies;
    this.#send('match.watch', { matchId }, ({ data, error }) => {
      if (known.subscription === 'none') return;
      if (!error) this.receive(data as Match, true, copiesWhenAsked);
      else if (error.code === 'match_not_found') this.#forget(matchId);
      else known.subscription = 'wanted';
    });
  }

  #forget(matchId: string): void {
    this.#known.delete(matchId);
    this.#announceGone(matchId);
  }

  /** The server moves watchers on to a rematch, but not those who were away when it was agreed. */
  #followRematch(known: KnownMatch, rematchId: string | null): void {
    if (rematchId === null || !known.followsRematch || known.subscription === 'none') return;
    known.followsRematch = false;
    this.adopt(rematchId);
  }

  #dropIdle(): void {
    const idle = [...this.#known].filter(([, known]) => known.over || known.subscription === 'none');
    for (const [matchId, known] of idle.slice(0, -idleMatchesKept)) {
      if (known.subscription !== 'none') this.#send('match.unwatch', { matchId }, () => {});
      known.subscription = 'none';
      this.#known.delete(matchId);
    }
  }
}

function unseen(followsRematch: boolean): KnownMatch {
  return { seq: -1, copy: 0, over: false, subscription: 'none', followsRematch };
}
