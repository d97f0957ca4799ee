import { type Dequeued, invalidInput } from '@parlour/protocol';
import type { Answered, Asked, Peer } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { readStates } from '../../data/lobby.ts';
import { readMatch } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import type { Ticket } from '../../db/schema/index.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { newId } from '../../system/ids.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import type { Rater } from '../ratings/rater.ts';
import type { Watching } from '../subscriptions/watching.ts';
import type { Matchmaker } from './matchmaker.ts';

interface Place {
  ticket: Omit<Ticket, 'rating'>;
  /** Null until the first sync has looked it up. */
  rating: number | null;
  readonly call: PlayerCall;
  /** The next sync removes it, and still delivers its match if it was paired meanwhile. */
  leaving: boolean;
}

const topic = 'queue';
const needsSocket = invalidInput('', 'A queue is joined and left on a socket');

/** This node's sockets that wait for a quick match. Postgres holds a copy, from which any node pairs them. */
export class Queue {
  private readonly places = new Set<Place>();
  private readonly known = new WeakSet<Peer>();
  // One at a time, so that an older list never overwrites a newer.
  private readonly rounds = new SingleFlight(() => this.round());
  private storedAny = false;

  constructor(
    private readonly database: Database,
    private readonly matchmaker: Matchmaker,
    private readonly watching: Watching,
    private readonly rater: Rater,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly nodeId: string,
  ) {
    bus.subscribe(topic, { onHint: () => this.updateSoon(), onGap: () => this.updateSoon() });
  }

  async join({ game, opponents: asked }: Asked<'queue.join'>, call: PlayerCall): Answered<'queue.join'> {
    const { peer, identity } = call;
    const games = this.matchmaker.games();
    const rules = games.find(({ id }) => id === game);
    if (!peer) return needsSocket;
    if (!rules) return invalidInput('game', `Choose one of ${games.map(({ id }) => id).join(', ')}`);

    // The place is taken before anything is awaited, so that a `queue.leave` sent straight after finds it.
    const now = this.clock.now();
    const held = this.find(peer, game);
    const opponents = asked ?? (identity.kind === 'bot_account' ? 'bots' : 'people');
    const ticket = { id: newId(now), playerId: identity.playerId, game, since: now, ...held?.ticket, opponents };
    if (held) held.ticket = ticket;
    else this.places.add({ ticket, call, rating: null, leaving: false });
    if (!this.known.has(peer)) {
      this.known.add(peer);
      peer.onClose(() => this.removeAll(peer));
    }
    await this.update();
    return { since: ticket.since, botOfferAt: this.matchmaker.botOfferAt(rules, ticket.since) };
  }

  async leave(game: string, { peer }: PlayerCall): Answered<'queue.leave'> {
    if (!peer) return needsSocket;
    const place = this.find(peer, game);
    if (place) place.leaving = true;
    await this.update();
    return {};
  }

  holds(peer: Peer): boolean {
    return this.known.has(peer) && [...this.places].some(({ call }) => call.peer === peer);
  }

  /** Stores this node's tickets, pairs whom it can, and delivers their matches to its own players. */
  async update(): Promise<void> {
    if (this.places.size > 0 || this.storedAny) await this.rounds.run();
  }

  private updateSoon(): void {
    // The ticker does it again, and reports what fails.
    this.update().catch(() => {});
  }

  private find(peer: Peer, game: string): Place | undefined {
    return [...this.places].find(({ call, ticket, leaving }) => call.peer === peer && ticket.game === game && !leaving);
  }

  private removeAll(peer: Peer): void {
    for (const place of this.places) if (place.call.peer === peer) this.places.delete(place);
    this.updateSoon();
  }

  private async round(): Promise<void> {
    await this.sync();
    if (this.places.size === 0 || !(await this.matchmaker.pair())) return;
    this.bus.publish(topic, 'paired');
    await this.sync();
  }

  private async sync(): Promise<void> {
    const places = [...this.places];
    const lookUps = places.map(async (place) => {
      const { game, playerId, since } = place.ticket;
      place.rating ??= (await this.rater.ratingsAt(game, [playerId], since))[0]?.rating ?? null;
    });
    await Promise.all(lookUps);
    const obstacles = await this.findObstacles(places);
    const staying = places.filter((place) => !place.leaving && !obstacles.has(place) && this.places.has(place));
    const tickets = staying.map(({ ticket, rating }) => ({ ...ticket, rating: Math.round(rating ?? 0) }));
    this.storedAny = true;
    const paired = await this.database.call('lobby.syncTickets', { nodeId: this.nodeId, tickets });
    this.storedAny = staying.length > 0;
    const deliveries = places.map(async (place) => {
      const matchId = paired[place.ticket.id];
      const obstacle = obstacles.get(place);
      if (matchId !== undefined) await this.deliver(place, matchId);
      else if (obstacle) this.remove(place, obstacle, null);
      else if (!staying.includes(place)) this.places.delete(place);
    });
    await Promise.all(deliveries);
  }

  /** Why each place that can no longer be paired cannot. */
  private async findObstacles(places: readonly Place[]): Promise<Map<Place, Dequeued['reason']>> {
    const playerIds = places.map(({ ticket }) => ticket.playerId);
    const states = await readStates(this.database, playerIds);
    const offered = this.matchmaker.games().map(({ id }) => id);
    const obstacles = new Map<Place, Dequeued['reason']>();
    for (const place of places) {
      const state = states.get(place.ticket.playerId) ?? 'disabled';
      if (state !== 'active') obstacles.set(place, state);
      else if (!offered.includes(place.ticket.game)) obstacles.set(place, 'withdrawn');
    }
    return obstacles;
  }

  private async deliver(place: Place, matchId: string): Promise<void> {
    // Another node may have made it, under rules that this one lacks.
    const stored = await readMatch(this.database, matchId);
    await this.watching.deliver(matchId, place.call.peer, place.call.identity.playerId);
    this.remove(place, stored?.game === place.ticket.game ? 'paired' : 'paired_elsewhere', matchId);
  }

  /** A socket that has asked to leave is not told, since it may have joined again. */
  private remove(place: Place, reason: Dequeued['reason'], matchId: string | null): void {
    this.places.delete(place);
    if (!place.leaving)
      place.call.peer?.push({ event: 'dequeued', data: { game: place.ticket.game, reason, matchId } });
  }
}
