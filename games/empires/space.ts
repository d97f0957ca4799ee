import type { Fleet } from './schemas.ts';
import { at } from './state.ts';
import type { Field } from './terms.ts';
import type { Tuning } from './tunables.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

type Levels = Readonly<Record<Field, number>>;

/** Math.hypot may round differently from one engine to the next, and a square root never does. */
export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}

export function rangeOf(tuning: Tuning, levels: Levels): number {
  return Math.floor((tuning.range * (100 + tuning.rangePercent * levels.range)) / 100);
}

export function sightOf(tuning: Tuning, levels: Levels): number {
  return Math.floor((rangeOf(tuning, levels) * tuning.sightPercent) / 100);
}

function speedOf(tuning: Tuning, levels: Levels): number {
  return Math.floor((tuning.speed * (100 + tuning.speedPercent * levels.speed)) / 100);
}

export function travelTicks(tuning: Tuning, levels: Levels, from: Point, to: Point): number {
  return Math.max(1, Math.ceil(distance(from, to) / speedOf(tuning, levels)));
}

/** Where a fleet is at a tick, which may have a fraction. */
export function placeOf(fleet: Fleet, planets: readonly Point[], tick: number): Point {
  const from = at(planets, fleet.from);
  const to = at(planets, fleet.to);
  const part = Math.min(1, (tick - fleet.left) / (fleet.arrives - fleet.left));
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The same for the whole of a flight. Ships that an empire sends the same way in one tick are one fleet. */
export function keyOf({ owner, from, to, left }: Fleet): string {
  return `${owner}:${from}:${to}:${left}`;
}
