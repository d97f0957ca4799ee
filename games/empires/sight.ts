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

/** A seat sees what is near its own planets and its allies', and all their fleets. A spectator sees nothing. */
export function sightFor(world: World, viewer: Viewer): Sight {
  if (world.ending) return wholeSight;
  if (viewer === null) return { seesPlace: () => false, seesFleet: () => false };
  const eyes: { x: number; y: number; reach: number }[] = [];
  for (const { x, y, owner } of world.planets) {
    if (owner !== null && areFriends(world, viewer, owner))
      eyes.push({ x, y, reach: sightOf(world.tuning, at(world.empires, owner).levels) });
  }
  const seesPlace = ({ x, y }: Point): boolean =>
    eyes.some((eye) => (x - eye.x) * (x - eye.x) + (y - eye.y) * (y - eye.y) <= eye.reach * eye.reach);
  return {
    seesPlace,
    seesFleet: (fleet) =>
      areFriends(world, viewer, fleet.owner) || seesPlace(placeOf(fleet, world.planets, world.tick)),
  };
}

/** Gives the seat that can see a fleet coming to attack it, or null. */
function watchThreats(world: World): (fleet: Fleet) => number | null {
  const sights: Sight[] = [];
  return (fleet) => {
    const owner = world.planets[fleet.to]?.owner ?? null;
    if (owner === null || areFriends(world, fleet.owner, owner)) return null;
    if (isShielded(at(world.empires, owner), fleet.arrives)) return null;
    sights[owner] ??= sightFor(world, owner);
    return sights[owner].seesFleet(fleet) ? owner : null;
  };
}

/** One for each hostile fleet that has come into the sight of the empire that it is flying at, the largest first. */
export function notices(before: World, after: World): Notice[] {
  const [threatened, threatens] = [watchThreats(before), watchThreats(after)];
  const known = new Set(before.fleets);
  const found: { seat: number; fleet: Fleet }[] = [];
  for (const fleet of after.fleets) {
    const seat = threatens(fleet);
    if (seat === null) continue;
    const flew = known.has(fleet) || before.fleets.some((it) => it.to === fleet.to && keyOf(it) === keyOf(fleet));
    if (!flew || threatened(fleet) !== seat) found.push({ seat, fleet });
  }
  return found
    .sort((a, b) => b.fleet.ships - a.fleet.ships)
    .map(({ seat, fleet: { ships, to, arrives } }) => ({
      seat,
      key: 'notice.fleet',
      values: { ships, planet: planetName(to), ticks: arrives - after.tick },
    }));
}
