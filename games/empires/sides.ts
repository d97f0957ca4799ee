import type { Standing } from './schemas.ts';
import type { Tuning } from './tunables.ts';

/** What a view and the whole world have in common. */
interface Sides {
  readonly tuning: Tuning;
  readonly empires: readonly Standing[];
}

/** True of a seat and itself. A free planet, whose owner is null, is nobody's friend. */
export function areFriends({ empires }: Sides, seat: number, other: number | null): boolean {
  return other !== null && empires[seat]?.side === empires[other]?.side;
}

/** The seat and its allies. */
export function friendsOf(sides: Sides, seat: number): number[] {
  return [...sides.empires.keys()].filter((other) => areFriends(sides, seat, other));
}

export function largestAlliance({ tuning, empires }: Sides): number {
  return Math.min(tuning.allianceSize, Math.ceil(empires.length / 2));
}

/** Why two empires cannot become allies now, or null if they can. */
export function refuseAlliance(sides: Sides, seat: number, other: number): { illegal: string } | null {
  if (other === seat || sides.empires[other]?.outAt !== null) return { illegal: 'no_such_empire' };
  if (areFriends(sides, seat, other)) return { illegal: 'already_allied' };
  const sizes = [friendsOf(sides, seat).length, friendsOf(sides, other).length] as const;
  if (Math.min(...sizes) > 1) return { illegal: 'both_in_alliances' };
  return sizes[0] + sizes[1] > largestAlliance(sides) ? { illegal: 'alliance_full' } : null;
}

export function isOnVacation({ awayFrom }: Standing, tick: number): boolean {
  return awayFrom !== null && tick >= awayFrom;
}

/** Whether fleets that reach this empire's planets at a tick are turned back. */
export function isShielded(empire: Standing, tick: number): boolean {
  return isOnVacation(empire, tick) || tick < (empire.protectedUntil ?? 0);
}

/** How many planets a side must hold to win. */
export function planetsToWin(tuning: Tuning, planets: number): number {
  return Math.ceil((planets * tuning.winPercent) / 100);
}
