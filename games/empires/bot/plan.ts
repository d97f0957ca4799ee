import { priceOf, roomFor } from '../prices.ts';
import type { EmpiresView, Order, Own, PlanetView } from '../schemas.ts';
import { areFriends } from '../sides.ts';
import { distance, rangeOf, travelTicks } from '../space.ts';
import { limits, type Product } from '../terms.ts';
import type { Style } from './styles.ts';

/** One of the bot's planets, and what is left to do with it in this tick. */
export interface Base {
  readonly planet: PlanetView;
  /** The planets in its range. */
  readonly near: readonly PlanetView[];
  /** The largest enemy garrison among them. Null if none is an enemy's. */
  readonly danger: number | null;
  /** One of them is not a friend's. */
  readonly isFront: boolean;
  /** The ships that have no task yet. */
  spare: number;
  readonly queued: Record<Product, number>;
}

/** The orders of one tick. It keeps count of ships and credits, so that all of them are legal together. */
export class Plan {
  readonly orders: Order[] = [];
  readonly bases: Base[];
  credits: number;
  private fleets: number;

  constructor(
    readonly view: EmpiresView,
    readonly you: Own,
    readonly seat: number,
    readonly style: Style,
  ) {
    const range = rangeOf(view.tuning, you.levels);
    this.credits = you.credits;
    this.fleets = view.fleets.filter(({ owner }) => owner === seat).length;
    this.bases = view.planets
      .filter(({ owner }) => owner === seat)
      .map((planet) => {
        const near = view.planets.filter((other) => other !== planet && distance(planet, other) <= range);
        const garrisons = near.filter(({ owner }) => this.isEnemy(owner)).map(({ ships }) => ships ?? 0);
        const danger = garrisons.length > 0 ? Math.max(...garrisons) : null;
        const queued = { factories: 0, turrets: 0, ships: 0, ...planet.queued };
        const isFront = near.some(({ owner }) => !this.isFriend(owner));
        return { planet, near, danger, isFront, spare: planet.ships ?? 0, queued };
      });
  }

  wantsFreePlanets(): boolean {
    return this.bases.length + this.fleets < this.style.enough;
  }

  isFriend(owner: number | null): boolean {
    return areFriends(this.view, this.seat, owner);
  }

  isEnemy(owner: number | null): boolean {
    return owner !== null && !this.isFriend(owner);
  }

  arrival({ planet }: Base, target: PlanetView): number {
    return this.view.tick + travelTicks(this.view.tuning, this.you.levels, planet, target);
  }

  /** The bases with ships to spare that can reach a planet, the nearest first. */
  sourcesFor(target: PlanetView): Base[] {
    return this.bases
      .filter(({ spare, near }) => spare > 0 && near.includes(target))
      .sort((a, b) => distance(a.planet, target) - distance(b.planet, target));
  }

  add(order: Order): void {
    if (this.orders.length < limits.orders) this.orders.push(order);
  }

  send(base: Base, target: PlanetView, wanted: number): void {
    const ships = Math.min(wanted, base.spare, limits.count);
    if (ships < 1 || this.fleets >= limits.fleets) return;
    base.spare -= ships;
    this.fleets++;
    this.add({ send: { from: base.planet.id, to: target.id, ships } });
  }

  /** Buys as many of those wanted as there are credits and room for, and says how many that is. */
  buy({ planet, queued }: Base, product: Product, wanted: number): number {
    const { tuning } = this.view;
    const price = priceOf(tuning, product);
    const count = Math.min(wanted, Math.floor(this.credits / price), roomFor(tuning, { ...planet, queued }, product));
    if (count < 1) return 0;
    this.credits -= count * price;
    queued[product] += count;
    this.add({ build: { planet: planet.id, product, count } });
    return count;
  }
}
