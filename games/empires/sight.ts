import type { Notice, Viewer } from 'parlour/game';
import { planetName } from './names.ts';
import type { Fleet } from './schemas.ts';
import { areFriends, isShielded } from './sides.ts';
import { keyOf, type Point, placeOf, sightOf } from './space.ts';
import { at, type World } from './state.ts';

export interface Sight {
  seesPlace(point: Point): boolean;
  seesFleet(fleet: Fleet): boolean;
}

export const wholeSight: Sight = { seesPlace: () => true, seesFleet: () => true };

/** A planet that looks out, and the square of how far it sees. */
interface Eye extends Point {
  readonly reach: number;
}

/** By side. */
function eyesOf({ tuning, planets, empires }: World): Eye[][] {
  const eyes = empires.map((): Eye[] => []);
  const sights = empires.map(({ levels }) => sightOf(tuning, levels));
  for (const { x, y, owner } of planets) {
    if (owner !== null) at(eyes, at(empires, owner).side).push({ x, y, reach: at(sights, owner) * at(sights, owner) });
  }
  return eyes;
}

function isSeen(eyes: readonly Eye[], { x, y }: Point): boolean {
  for (const eye of eyes) if ((x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y) <= eye.reach) return true;
  return false;
}

/** A seat sees what is near its own planets and its allies', and all their fleets. A spectator sees nothing. */
export function sightFor(world: World, viewer: Viewer): Sight {
  if (world.ending) return wholeSight;
  if (viewer === null) return { seesPlace: () => false, seesFleet: () => false };
  const eyes = at(eyesOf(world), at(world.empires, viewer).side);
  return {
    seesPlace: (point) => isSeen(eyes, point),
    seesFleet: (fleet) =>
      areFriends(world, viewer, fleet.owner) || isSeen(eyes, placeOf(fleet, world.planets, world.tick)),
  };
}

/** The seat that sees this fleet coming to attack it, or null. */
function threatenedBy(fleet: Fleet, world: World, eyes: readonly Eye[][]): number | null {
  const owner = world.planets[fleet.to]?.owner ?? null;
  if (owner === null || areFriends(world, fleet.owner, owner)) return null;
  const empire = at(world.empires, owner);
  if (isShielded(empire, fleet.arrives)) return null;
  return isSeen(at(eyes, empire.side), placeOf(fleet, world.planets, world.tick)) ? owner : null;
}

function hasFleet({ fleets }: World, fleet: Fleet): boolean {
  return fleets.includes(fleet) || fleets.some((other) => other.to === fleet.to && keyOf(other) === keyOf(fleet));
}

/** One for each hostile fleet that has come into the sight of the empire that it is flying at, the largest first. */
export function notices(before: World, after: World): Notice[] {
  if (before.fleets === after.fleets) return [];
  const [eyesBefore, eyesAfter] = [eyesOf(before), eyesOf(after)];
  const found: { seat: number; fleet: Fleet }[] = [];
  for (const fleet of after.fleets) {
    const seat = threatenedBy(fleet, after, eyesAfter);
    if (seat === null || (threatenedBy(fleet, before, eyesBefore) === seat && hasFleet(before, fleet))) continue;
    found.push({ seat, fleet });
  }
  return found
    .sort((a, b) => b.fleet.ships - a.fleet.ships)
    .map(({ seat, fleet: { ships, to, arrives } }) => ({
      seat,
      key: 'notice.fleet',
      values: { ships, planet: planetName(to), ticks: arrives - after.tick },
    }));
}
