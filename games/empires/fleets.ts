import { type Landing, land } from './battle.ts';
import type { Fleet, Report } from './schemas.ts';
import { areFriends, isShielded } from './sides.ts';
import { travelTicks } from './space.ts';
import { addReport, at, type Draft, handOver, type World } from './state.ts';
import { limits } from './terms.ts';

/** A fleet that leaves now. */
export function launch(world: World, owner: number, from: number, to: number, ships: number): Fleet {
  const { tuning, planets, tick } = world;
  const ticks = travelTicks(tuning, at(world.empires, owner).levels, at(planets, from), at(planets, to));
  return { owner, from, to, ships, left: tick, arrives: tick + ticks };
}

/** Adds a fleet, or its ships to the one that has gone the same way in this tick. */
export function withFleet(fleets: readonly Fleet[], fleet: Fleet): Fleet[] {
  const { owner, from, to, left } = fleet;
  const twin = fleets.findIndex((it) => it.from === from && it.to === to && it.owner === owner && it.left === left);
  if (twin !== -1) return fleets.with(twin, { ...fleet, ships: fleet.ships + at(fleets, twin).ships });
  // They are kept by owner, so that the world is the same whichever empire gave its orders first.
  const place = fleets.findLastIndex((it) => it.owner <= owner) + 1;
  return fleets.toSpliced(place, 0, fleet);
}

function reportBattle(draft: Draft, planet: number, { before, attackers, after }: Landing): void {
  const { tick } = draft;
  const largestFirst = attackers.toSorted((a, b) => b.ships - a.ships || a.owner - b.owner);
  const strongest = at(largestFirst, 0);
  const tell = (seat: number, kind: Extract<Report, { enemy: unknown }>['kind'], ships: number): void => {
    const enemy = seat === before.owner ? strongest : before;
    const survivors = areFriends(draft, seat, after.owner) ? after.ships : 0;
    addReport(draft, seat, { tick, kind, planet, enemy: enemy.owner, ships, survivors, enemyShips: enemy.ships });
  };
  if (before.owner !== null) tell(before.owner, after.owner === before.owner ? 'held' : 'lost', before.ships);
  for (const { owner, ships } of attackers)
    tell(owner, areFriends(draft, owner, after.owner) ? 'captured' : 'repelled', ships);
}

function arrive(draft: Draft, id: number, fleets: readonly Fleet[]): void {
  const { tick, tuning } = draft;
  const planet = at(draft.planets, id);
  const isSafe = planet.owner !== null && isShielded(at(draft.empires, planet.owner), tick);
  const turnedBack = isSafe ? fleets.filter(({ owner }) => !areFriends(draft, owner, planet.owner)) : [];
  for (const { owner, from, ships } of turnedBack) {
    draft.fleets = withFleet(draft.fleets, launch(draft, owner, id, from, ships));
    addReport(draft, owner, { tick, kind: 'turnedBack', planet: id, ships });
  }
  const landing = land(draft, planet, isSafe ? fleets.filter((fleet) => !turnedBack.includes(fleet)) : fleets);
  const { owner, ships, turrets } = landing.after;
  planet.ships = ships;
  planet.turrets = turrets;
  if (landing.attackers.length > 0) reportBattle(draft, id, landing);
  if (owner === planet.owner) return;
  handOver(planet, owner);
  planet.factories = Math.floor((planet.factories * tuning.spoilsPercent) / 100);
}

/** Standing orders wait while their target is not friendly, so that they never feed an enemy's guns. */
function forward(draft: Draft): void {
  const flying = draft.empires.map(() => 0);
  for (const { owner } of draft.fleets) flying[owner] = at(flying, owner) + 1;
  for (const planet of draft.planets) {
    const { owner, standing } = planet;
    const ships = planet.ships - standing.keep;
    if (owner === null || standing.to === null || ships < draft.tuning.convoyShips) continue;
    if (!areFriends(draft, owner, at(draft.planets, standing.to).owner) || at(flying, owner) >= limits.fleets) continue;
    draft.fleets.push(launch(draft, owner, planet.id, standing.to, ships));
    flying[owner] = at(flying, owner) + 1;
    planet.ships -= ships;
  }
}

/** Fleets land and fight, and then standing orders send ships on. */
export function moveFleets(draft: Draft): void {
  const arrivals = new Map<number, Fleet[]>();
  for (const fleet of draft.fleets) {
    if (fleet.arrives === draft.tick) arrivals.set(fleet.to, [...(arrivals.get(fleet.to) ?? []), fleet]);
  }
  draft.fleets = draft.fleets.filter(({ arrives }) => arrives > draft.tick);
  for (const [id, fleets] of arrivals) arrive(draft, id, fleets);
  forward(draft);
  draft.fleets.sort((a, b) => a.owner - b.owner);
}
