import { Store } from '@parlour/client-kit/store.ts';
import type { Match } from '@parlour/protocol';
import { PageError } from '../i18n/describe-error.ts';
import type { PlayerClient } from '../session/session.ts';

/** How many free moves may wait for a slow line. */
const mostPending = 50;

interface Sent {
  /** Oldest first. */
  readonly pending: readonly unknown[];
  /** Why a move failed. `turn` is the turn in which that is worth saying, or null for any. */
  readonly failure: { readonly error: unknown; readonly turn: number | null } | null;
}

/** Sends a player's moves one at a time, in order. */
export class Outbox {
  readonly sent = new Store<Sent>({ pending: [], failure: null });
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly client: Pick<PlayerClient, 'call'>) {}

  /** An awaited seat moves once, so its second tap is dropped. Each free move counts, even one equal to the last. */
  send({ id: matchId, turn, seat, mayMove }: Match, move: unknown): Promise<boolean> {
    const free = seat !== null && mayMove?.includes(seat) === true;
    const { pending } = this.sent.value;
    if (!free && pending.length > 0) return Promise.resolve(false);
    if (pending.length >= mostPending) {
      this.sent.set({ pending, failure: { error: new PageError('error.rate_limited'), turn } });
      return Promise.resolve(false);
    }

    this.sent.set({ pending: [...pending, move], failure: null });
    // Pages served over plain HTTP have no `crypto.randomUUID`.
    const requestId = free ? crypto.getRandomValues(new Uint32Array(4)).join('-') : undefined;
    const played = this.#last
      .then(() => this.client.call('match.move', { matchId, turn, move, requestId }))
      .then(
        () => this.#settle(null),
        // A free move that came too late for its turn must not vanish unexplained.
        (error: unknown) => this.#settle({ error, turn: free ? null : turn }),
      );
    this.#last = played;
    return played;
  }

  #settle(failure: Sent['failure']): boolean {
    const before = this.sent.value;
    this.sent.set({ pending: before.pending.slice(1), failure: failure ?? before.failure });
    return failure === null;
  }
}
