import type { EmpiresView, Fleet } from '../schemas.ts';
import { keyOf } from '../space.ts';
import { clamp } from './camera.ts';
import type { EmpiresHost } from './host.ts';

type Timing = Pick<EmpiresHost, 'view' | 'replay' | 'deadline' | 'seconds' | 'now'>;

/** A battle, which the map marks for a moment. */
export interface Burst {
  readonly planet: number;
  readonly attacker: number;
}

const burstMs = 1100;
/** The longest that a replay takes to move its fleets on by a tick. */
const longestStepMs = 400;

/** Follows the views as they come, to tell where fleets are between two ticks. Times are those of `performance.now`. */
export class Traffic {
  #timing: Timing;
  #tickAt = Number.NEGATIVE_INFINITY;
  #stepMs = 1;
  #landed: readonly Fleet[] = [];
  #bursts: readonly Burst[] = [];
  /** When each fleet that was seen to leave did so. It would otherwise appear with part of a tick already flown. */
  readonly #starts = new Map<string, number>();

  constructor(timing: Timing) {
    this.#timing = timing;
  }

  follow(timing: Timing, time: number): void {
    const [before, { view }] = [this.#timing.view, timing];
    this.#timing = timing;
    if (view.tick === before.tick + 1) this.#noteTick(before, view, time);
    else if (view.tick !== before.tick) this.#tickAt = Number.NEGATIVE_INFINITY;

    const known = new Set(before.fleets.map(keyOf));
    const now = this.#tickNow(time);
    for (const fleet of view.fleets) {
      if (!timing.replay && fleet.left === view.tick && !known.has(keyOf(fleet))) this.#starts.set(keyOf(fleet), now);
    }
  }

  #noteTick(before: EmpiresView, view: EmpiresView, time: number): void {
    this.#stepMs = clamp(time - this.#tickAt, 1, longestStepMs);
    this.#tickAt = time;
    this.#landed = before.fleets.filter(({ arrives }) => arrives === view.tick);
    const sideOf = (seat?: number | null): number | undefined => before.empires[seat ?? -1]?.side;
    this.#bursts = this.#landed
      .filter(({ owner, to }) => sideOf(owner) !== sideOf(before.planets[to]?.owner))
      .map(({ owner, to }) => ({ planet: to, attacker: owner }));
    const flying = new Set(view.fleets.map(keyOf));
    for (const key of this.#starts.keys()) if (!flying.has(key)) this.#starts.delete(key);
  }

  /** With its fraction. A live map runs towards the next tick, and a replay catches up with the one that it shows. */
  #tickNow(time: number): number {
    const { view, replay, deadline, seconds, now } = this.#timing;
    if (replay) return view.tick - 1 + Math.min((time - this.#tickAt) / this.#stepMs, 1);
    if (deadline === null || seconds === null) return view.tick;
    return view.tick + clamp(1 - (deadline - now()) / (1000 * seconds), 0, 0.999);
  }

  /** Each fleet, and the share of its way that it has flown. */
  fleetsAt(time: number): { fleet: Fleet; flown: number }[] {
    const tick = this.#tickNow(time);
    const { view } = this.#timing;
    return [...view.fleets, ...(tick < view.tick ? this.#landed : [])].map((fleet) => {
      const start = this.#starts.get(keyOf(fleet)) ?? fleet.left;
      return { fleet, flown: clamp((tick - start) / (fleet.arrives - start), 0, 1) };
    });
  }

  /** The last tick's battles while they show, and how far they have faded. */
  burstsAt(time: number): { bursts: readonly Burst[]; age: number } {
    const age = Math.max(time - this.#tickAt, 0) / burstMs;
    return { bursts: age < 1 ? this.#bursts : [], age };
  }

  /** How long the picture stays true, or null if nothing moves. In a slow world a fleet takes minutes to cross a pixel. */
  restMs(time: number, scale: number): number | null {
    const { view, replay, deadline, seconds } = this.#timing;
    if (this.burstsAt(time).bursts.length > 0 || this.#tickNow(time) < view.tick) return 0;
    if (replay || deadline === null || seconds === null || view.fleets.length === 0) return null;
    const msPerPixel = (1000 * seconds) / (view.tuning.speed * scale);
    return msPerPixel / 8;
  }
}
