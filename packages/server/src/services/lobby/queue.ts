import { type Answer, type Commands, invalidInput } from '@parlour/protocol';
import { Batcher } from '../../data/batcher.ts';
import type { Ticket } from '../../data/lobby.ts';
import type { Bus } from '../../system/bus/bus.ts';
import { newId } from '../../system/ids.ts';
import type { Caller, Watcher } from '../matches/index.ts';
import type { Operations } from '../operations/index.ts';
import type { Rater } from '../ratings/index.ts';
import { botOfferSeconds } from './constants.ts';
import { type MatchmakerParts, pairWaiting } from './matchmaker.ts';

export interface QueueParts extends MatchmakerParts {
  readonly bus: Bus;
  readonly nodeId: string;
  readonly rater: Rater;
  readonly operations: Operations;
}

interface Place {
  readonly ticket: Omit<Ticket, 'rating'>;
  /** Null until the first sync has looked it up. */
  rating: number | null;
  readonly caller: Caller;
  /** Gone from the next sync on, which still tells it if it was paired meanwhile. */
  leaving: boolean;
}

const topic = 'queue';
const needsSocket = invalidInput('', 'A queue is joined and left on a socket');

/** This node's sockets that wait for a quick match. Postgres holds a copy, from which any node pairs them. */
export class Queue {
  readonly #parts: QueueParts;
  readonly #places = new Set<Place>();
  readonly #known = new WeakSet<Watcher>();
  // One at a time, so that an older list never overwrites a newer.
  readonly #rounds = new Batcher<null, null>((waiters) => this.#round().then(() => waiters), 1);
  #storedAny = false;

  constructor(parts: QueueParts) {
    this.#parts = parts;
    const settle = (): void => this.#settleSoon();
    parts.bus.subscribe(topic, { onHint: settle, onGap: settle });
  }

  async join(game: string, caller: Caller): Promise<Answer<Commands['player']['queue.join']>> {
    const { matches, clock, constants } = this.#parts;
    const { watcher, player } = caller;
    const games = matches.offered().filter(({ seats }) => seats.min <= 2 && seats.max >= 2);
    const rules = games.find(({ id }) => id === game);
    if (!watcher) return needsSocket;
    if (!rules) return invalidInput('game', `Choose one of ${games.map(({ id }) => id).join(', ')}`);

    // The place is taken before anything is awaited, so that a `queue.leave` sent straight after finds it.
    const now = clock.now();
    const ticket = this.#find(watcher, game)?.ticket ?? { id: newId(now), playerId: player.id, game, since: now };
    if (!this.#find(watcher, game)) this.#places.add({ ticket, caller, rating: null, leaving: false });
    if (!this.#known.has(watcher)) {
      this.#known.add(watcher);
      watcher.onClose(() => this.#dismiss(watcher));
    }
    await this.settle();
    return { since: ticket.since, botOfferAt: rules.bot ? ticket.since + 1000 * constants.get(botOfferSeconds) : null };
  }

  async leave(game: string, { watcher }: Caller): Promise<Answer<Commands['player']['queue.leave']>> {
    if (!watcher) return needsSocket;
    const place = this.#find(watcher, game);
    if (place) place.leaving = true;
    await this.settle();
    return {};
  }

  /** Stores this node's tickets, pairs whom it can, and tells its own who have been paired. */
  async settle(): Promise<void> {
    if (this.#places.size > 0 || this.#storedAny) await this.#rounds.add(null);
  }

  #settleSoon(): void {
    // The ticker does it again, and reports what fails.
    this.settle().catch(() => {});
  }

  #find(watcher: Watcher, game: string): Place | undefined {
    return [...this.#places].find(
      (place) => place.caller.watcher === watcher && place.ticket.game === game && !place.leaving,
    );
  }

  #dismiss(watcher: Watcher): void {
    for (const place of this.#places) if (place.caller.watcher === watcher) this.#places.delete(place);
    this.#settleSoon();
  }

  async #round(): Promise<void> {
    await this.#sync();
    if (this.#places.size === 0 || this.#parts.operations.status().maintenance) return;
    if (!(await pairWaiting(this.#parts))) return;
    this.#parts.bus.publish(topic, 'paired');
    await this.#sync();
  }

  async #sync(): Promise<void> {
    const { data, matches, rater, nodeId } = this.#parts;
    const places = [...this.#places];
    const lookUps = places.map(async (place) => {
      const { game, playerId, since } = place.ticket;
      place.rating ??= (await rater.standings(game, [playerId], since))[0]?.rating ?? null;
    });
    await Promise.all(lookUps);
    const staying = places.filter((place) => !place.leaving && this.#places.has(place));
    this.#storedAny = true;
    const paired = await data.syncTickets(
      nodeId,
      staying.map(({ ticket, rating }) => ({ ...ticket, rating: Math.round(rating ?? 0) })),
    );
    this.#storedAny = staying.length > 0;

    const settled = places.map(async (place) => {
      const matchId = paired[place.ticket.id];
      if (matchId !== undefined) await matches.deliver(matchId, place.caller);
      if (matchId !== undefined || !staying.includes(place)) this.#places.delete(place);
    });
    await Promise.all(settled);
  }
}
