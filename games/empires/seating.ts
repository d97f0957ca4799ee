import { type Moment, type Played, shuffle, type Table } from 'parlour/game';
import { part } from './alliances.ts';
import { type Cluster, makeRimCluster, makeRing, type Site } from './galaxy.ts';
import type { EmpiresOptions } from './schemas.ts';
import { countHoldings, sampleOf } from './standings.ts';
import {
  at,
  draftOf,
  type Empire,
  handOver,
  noStandingOrder,
  nothingQueued,
  type Planet,
  type World,
  withEmpire,
  withPlanet,
} from './state.ts';
import type { Tuned, Tuning } from './tunables.ts';

const noLevels = { range: 0, speed: 0, weapons: 0, industry: 0 };

function freePlanet(tuning: Tuning, { x, y, size }: Site, id: number): Planet {
  return {
    id,
    x,
    y,
    size,
    owner: null,
    ships: size * tuning.neutralShips,
    turrets: 0,
    factories: 0,
    population: tuning.workers,
    queued: nothingQueued,
    standing: noStandingOrder,
    saved: 0,
  };
}

function withSites(world: World, sites: readonly Site[]): World {
  const { tuning, planets } = world;
  return {
    ...world,
    planets: [...planets, ...sites.map((site, index) => freePlanet(tuning, site, planets.length + index))],
  };
}

/** The world with one more empire, whose home is the first planet of a new cluster. */
function found(before: World, cluster: Cluster, protectedUntil: number | null): World {
  const { tuning, tick } = before;
  const [seat, home] = [before.empires.length, before.planets.length];
  const empire: Empire = {
    score: 0,
    planets: 1,
    weapons: 0,
    side: seat,
    leavesAt: null,
    protectedUntil,
    awayFrom: null,
    joinedAt: tick,
    outAt: null,
    home,
    credits: tuning.startCredits + tick * tuning.lateCredits,
    researching: 'industry',
    levels: noLevels,
    points: noLevels,
    offersMade: [],
    reports: [],
    said: [],
  };
  const world = withPlanet(withSites(before, cluster), home, {
    owner: seat,
    ships: tuning.startShips,
    turrets: tuning.startTurrets,
    factories: tuning.startFactories,
    population: (tuning.startFactories + 1) * tuning.workers,
  });
  const empires = [...world.empires, empire];
  const score = at(countHoldings({ ...world, empires }), seat).score;
  return { ...world, empires: empires.with(seat, { ...empire, score }) };
}

export function setup({ seats, options, tuning }: Table<EmpiresOptions, Tuned>, { random }: Moment): World {
  const { clusters, shared } = makeRing(seats, random);
  const empty: World = {
    tick: 0,
    options,
    tuning,
    planets: [],
    fleets: [],
    empires: [],
    history: [],
    hold: null,
    ending: null,
  };
  const settled = shuffle(clusters, random).reduce((world, cluster) => found(world, cluster, null), empty);
  return { ...withSites(settled, shared), history: [sampleOf(settled)] };
}

export function join(world: World, { random }: Moment): Played<World> {
  if (world.tick >= world.options.joinUntil) return { illegal: 'too_late_to_join' };
  return { state: found(world, makeRimCluster(world.planets, random), world.tick + world.tuning.protectionTicks) };
}

/** Empires that have left with no bot to take over. Their planets become free, garrisons and all. */
export function drop(world: World, seats: readonly number[]): World {
  const leavers = seats.filter((seat) => at(world.empires, seat).outAt === null);
  if (leavers.length === 0) return world;
  const draft = draftOf(world);
  draft.fleets = draft.fleets.filter(({ owner }) => !leavers.includes(owner));
  for (const planet of draft.planets)
    if (planet.owner !== null && leavers.includes(planet.owner)) handOver(planet, null);
  for (const seat of leavers) {
    part(draft, seat);
    Object.assign(at(draft.empires, seat), { score: 0, planets: 0, outAt: world.tick, offersMade: [] });
  }
  return draft;
}

export function vacation(world: World, seat: number, isAway: boolean): World {
  return withEmpire(world, seat, { awayFrom: isAway ? world.tick + world.tuning.vacationTicks : null });
}
