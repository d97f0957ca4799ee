import { pick, type Random, type Testing, type Viewer } from 'parlour/game';
import type { EmpiresMove, EmpiresView, Fleet } from './schemas.ts';
import { areFriends } from './sides.ts';
import { distance, type Point, placeOf, sightOf } from './space.ts';
import { at, type Empire, type Planet, type World } from './state.ts';
import { fields, products } from './terms.ts';

function moves({ planets, empires }: EmpiresView, seat: number, random: Random): EmpiresMove[] {
  const own = planets.filter(({ owner }) => owner === seat);
  const source = pick(own.length > 0 ? own : planets, random);
  const planet = source.id;
  const to = at(
    planets.toSorted((a, b) => distance(a, source) - distance(b, source)),
    1 + random(5),
  ).id;
  const other = random(empires.length + 1);
  const send = { from: planet, to, ships: Math.max(1, (source.ships ?? 0) - random(5)) };
  const build = { planet, product: pick(products, random), count: 1 + random(4) };
  return [
    { send },
    { send: { from: random(planets.length + 1), to: random(planets.length + 1), ships: 1 + random(50) } },
    { build },
    { orders: [{ build }, { send }] },
    { standing: { planet, makes: pick(['credits', 'ships'], random), to: pick([to, null], random), keep: random(9) } },
    { research: pick(fields, random) },
    { offer: other },
    { accept: other },
    pick<EmpiresMove>([{ decline: other }, { leave: true }], random),
    { say: `Meet at ${to}` },
  ];
}

/** It works out what is in sight by itself, so that a fault in the view's own sight shows as a leak. */
function disguise(world: World, viewer: Viewer, random: Random): World {
  const isFriend = (owner: number | null): boolean => viewer !== null && areFriends(world, viewer, owner);
  const eyes = world.planets.filter(({ owner }) => isFriend(owner));
  const isSeen = (point: Point): boolean =>
    world.ending !== null ||
    eyes.some((eye) => distance(eye, point) <= sightOf(world.tuning, at(world.empires, eye.owner ?? 0).levels));
  const strangers = [null, ...world.empires.keys()].filter((owner) => !isFriend(owner));

  const disguisePlanet = (planet: Planet): Planet => {
    if (viewer !== null && planet.owner === viewer) return planet;
    const orders = {
      queued: { factories: random(3), turrets: random(3), ships: random(9) },
      standing: { makes: 'ships', to: random(world.planets.length), keep: random(9) },
      saved: random(9),
    } as const;
    if (isSeen(planet)) return { ...planet, ...orders };
    const works = { ships: random(99), turrets: random(9), factories: random(4), population: random(40) };
    return { ...planet, ...orders, ...works, owner: pick(strangers, random) };
  };
  const disguiseFleet = (fleet: Fleet): Fleet[] => {
    if (isFriend(fleet.owner) || isSeen(placeOf(fleet, world.planets, world.tick))) return [fleet];
    return random(2) === 0 ? [] : [{ ...fleet, ships: 1 + random(99) }];
  };
  const disguiseEmpire = (empire: Empire, seat: number): Empire =>
    seat === viewer
      ? empire
      : {
          ...empire,
          home: random(world.planets.length),
          credits: random(999),
          researching: pick(fields, random),
          levels: { ...empire.levels, speed: random(5), industry: random(5), ...(!isFriend(seat) && { range: 5 }) },
          points: { ...empire.points, weapons: random(99) },
          offersMade: empire.offersMade.filter((other) => other === viewer),
          reports: [],
          said: empire.said.filter(({ hearers }) => viewer !== null && hearers.includes(viewer)),
        };
  return {
    ...world,
    planets: world.planets.map(disguisePlanet),
    fleets: world.fleets.flatMap(disguiseFleet),
    empires: world.empires.map(disguiseEmpire),
  };
}

export const testing: Testing<World, EmpiresMove, EmpiresView> = {
  options: [
    { tickSeconds: 2, lastTick: 12 },
    { tickSeconds: 3600, lastTick: 40, joinUntil: 5 },
    { lastTick: 25, guide: true },
  ],
  moves,
  disguise,
};
