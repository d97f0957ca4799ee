import type { EmpiresView, PlanetView } from '../schemas.ts';
import { distance, rangeOf } from '../space.ts';
import { at } from '../state.ts';

/** What the player is doing with a planet. `aim` is choosing where its ships go. */
export type Selection =
  | { readonly step: 'look' | 'aim' | 'standing'; readonly planet: number }
  | { readonly step: 'send'; readonly planet: number; readonly from: number };

export function ownPlanets({ planets }: EmpiresView, seat: number | null): PlanetView[] {
  return planets.filter(({ owner }) => owner !== null && owner === seat);
}

/** The other planets that the viewer's fleets can reach from this one, nearest first. */
export function inRangeOf({ planets, tuning, you }: EmpiresView, id: number): PlanetView[] {
  const from = at(planets, id);
  const range = you ? rangeOf(tuning, you.levels) : 0;
  return planets
    .filter((planet) => planet !== from && distance(from, planet) <= range)
    .sort((a, b) => distance(from, a) - distance(from, b));
}

/** The planet whose ships would leave. */
export function originOf(selection: Selection): number {
  return selection.step === 'send' ? selection.from : selection.planet;
}

/** Picking somebody else's planet aims at it: from the planet in hand, or else from the strongest that can reach it. */
export function pick(view: EmpiresView, seat: number | null, before: Selection | null, planet: number): Selection {
  const look: Selection = { step: 'look', planet };
  if (seat === null || view.ending) return look;
  if (before?.step === 'aim' && before.planet !== planet) return { step: 'send', planet, from: before.planet };
  if (at(view.planets, planet).owner === seat) return look;

  const origins = inRangeOf(view, planet).filter(({ owner }) => owner === seat);
  const inHand = origins.find(({ id }) => before && id === originOf(before));
  const from = inHand ?? origins.sort((a, b) => (b.ships ?? 0) - (a.ships ?? 0))[0];
  return from ? { step: 'send', planet, from: from.id } : look;
}

/** A planet may be lost while it is in hand, and one that a replay has gone back before may not exist yet. */
export function stillValid(view: EmpiresView, seat: number | null, selection: Selection | null): Selection | null {
  if (!selection || !view.planets[selection.planet]) return null;
  const canOrder = !view.ending && at(view.planets, originOf(selection)).owner === seat;
  return canOrder || selection.step === 'look' ? selection : { step: 'look', planet: selection.planet };
}
