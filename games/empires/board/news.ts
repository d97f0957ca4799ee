import { garrisonAt } from '../forecast.ts';
import type { EmpiresView, Fleet, Report } from '../schemas.ts';
import { areFriends } from '../sides.ts';
import { at } from '../state.ts';

export type News = Report | { readonly tick: number; readonly kind: 'joined' | 'fell'; readonly seat: number };

/** The viewer's reports, and the comings and goings that everyone hears of. Newest first. */
export function newsOf({ you, empires }: EmpiresView): News[] {
  const common = empires.flatMap(({ joinedAt, outAt }, seat): News[] => [
    ...(joinedAt > 0 ? [{ tick: joinedAt, kind: 'joined', seat } as const] : []),
    ...(outAt === null ? [] : [{ tick: outAt, kind: 'fell', seat } as const]),
  ]);
  return [...(you?.reports ?? []), ...common].sort((a, b) => b.tick - a.tick);
}

/** Latecomers arrive between ticks, so the tick alone does not tell whether one is new. */
export function isAfter(news: News, then: { readonly tick: number; readonly seats: number }): boolean {
  return news.kind === 'joined' ? news.seat >= then.seats : news.tick > then.tick;
}

export function isHostile(view: EmpiresView, seat: number | null, fleet: Fleet): boolean {
  return seat !== null && at(view.planets, fleet.to).owner === seat && !areFriends(view, seat, fleet.owner);
}

export interface Threat extends Fleet {
  /** Whether the planet is lost when it lands, if nothing more is built or sent. */
  readonly falls: boolean;
}

/** The hostile fleets in sight that are bound for a seat's planets: those that would win first, and then the nearest. */
export function threatsTo(view: EmpiresView, seat: number | null): Threat[] {
  return view.fleets
    .filter((fleet) => isHostile(view, seat, fleet))
    .map((fleet) => ({ ...fleet, falls: garrisonAt(view, fleet.to, fleet.arrives)?.owner !== seat }))
    .sort((a, b) => Number(b.falls) - Number(a.falls) || a.arrives - b.arrives);
}
