import type { Standing } from './schemas.ts';
import type { Tuning } from './tunables.ts';

export interface Garrison {
  readonly owner: number | null;
  readonly ships: number;
  readonly turrets: number;
}

interface Force {
  readonly owner: number;
  readonly ships: number;
}

interface Powers {
  readonly tuning: Tuning;
  readonly empires: readonly Standing[];
}

/** Of one ship, where 100 is that of a ship without research. */
export function firepower({ tuning, empires }: Powers, owner: number | null): number {
  return 100 + tuning.weaponsPercent * (owner === null ? 0 : (empires[owner]?.weapons ?? 0));
}

export function defenceOf(powers: Powers, { owner, ships, turrets }: Garrison): number {
  const { turretPower, defencePercent } = powers.tuning;
  return Math.floor(((ships + turrets * turretPower) * firepower(powers, owner) * defencePercent) / 100);
}

/** The fewest of a seat's ships that take a planet. */
export function shipsToTake(powers: Powers, seat: number, garrison: Garrison): number {
  return Math.floor(defenceOf(powers, garrison) / firepower(powers, seat)) + 1;
}

/** Allies who attack together. Their leader brought the most strength, and gets the planet. */
interface Army {
  strength: number;
  ships: number;
  leader: number;
}

function formArmies(powers: Powers, attackers: readonly Force[]): Army[] {
  const strengthOf = ({ owner, ships }: Force): number => ships * firepower(powers, owner);
  const armies = new Map<number | undefined, Army>();
  for (const force of attackers.toSorted((a, b) => strengthOf(b) - strengthOf(a) || a.owner - b.owner)) {
    const side = powers.empires[force.owner]?.side;
    const army = armies.get(side) ?? { strength: 0, ships: 0, leader: force.owner };
    army.strength += strengthOf(force);
    army.ships += force.ships;
    armies.set(side, army);
  }
  return [...armies.values()].sort((a, b) => b.strength - a.strength);
}

/** The part of a winner that is left. By the square law, a force much larger than its enemy loses little. */
function survival(winner: number, loser: number): number {
  return winner > loser ? Math.sqrt(winner * winner - loser * loser) / winner : 0;
}

/**
 * What is on a planet after a battle, which has no chance in it. The strongest side wins, and pays for beating the next
 * strongest. A tie destroys everything, and the planet stays its owner's. Each attacker is listed once.
 */
function fight(powers: Powers, garrison: Garrison, attackers: readonly Force[]): Garrison {
  const [first, second] = formArmies(powers, attackers);
  if (!first) return garrison;
  const defence = defenceOf(powers, garrison);
  const rival = Math.max(defence, second?.strength ?? 0);
  if (first.strength > rival) {
    const ships = Math.max(1, Math.round(first.ships * survival(first.strength, rival)));
    return { owner: first.leader, ships, turrets: 0 };
  }
  const part = survival(defence, first.strength);
  return {
    owner: garrison.owner,
    ships: Math.round(garrison.ships * part),
    turrets: Math.round(garrison.turrets * part),
  };
}

export interface Landing {
  readonly before: Garrison;
  readonly attackers: readonly Force[];
  readonly after: Garrison;
}

/** What fleets that arrive together do to a planet. Friends join the garrison before the others attack it. */
export function land(powers: Powers, planet: Garrison, fleets: readonly Force[]): Landing {
  const side = planet.owner === null ? null : powers.empires[planet.owner]?.side;
  const hostile = new Map<number, number>();
  let { ships } = planet;
  for (const fleet of fleets) {
    if (powers.empires[fleet.owner]?.side === side) ships += fleet.ships;
    else hostile.set(fleet.owner, (hostile.get(fleet.owner) ?? 0) + fleet.ships);
  }
  const before = { owner: planet.owner, ships, turrets: planet.turrets };
  const attackers = [...hostile].map(([owner, count]) => ({ owner, ships: count }));
  return { before, attackers, after: fight(powers, before, attackers) };
}
