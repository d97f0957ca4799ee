import type { Viewer } from 'parlour/game';
import { offersTo } from './alliances.ts';
import { budgetOf } from './economy.ts';
import type { EmpiresView, Line, Own, PlanetView, Standing } from './schemas.ts';
import { type Sight, sightFor, wholeSight } from './sight.ts';
import { at, type Empire, type Planet, type World } from './state.ts';

function showPlanet(planet: Planet, isSeen: boolean, isOwn: boolean): PlanetView {
  return {
    id: planet.id,
    x: planet.x,
    y: planet.y,
    size: planet.size,
    owner: isSeen ? planet.owner : null,
    ships: isSeen ? planet.ships : null,
    turrets: isSeen ? planet.turrets : null,
    factories: isSeen ? planet.factories : null,
    population: isSeen ? planet.population : null,
    queued: isOwn ? planet.queued : null,
    standing: isOwn ? planet.standing : null,
  };
}

function showStanding(empire: Empire): Standing {
  const { score, planets, weapons, side, leavesAt, protectedUntil, awayFrom, joinedAt, outAt } = empire;
  return { score, planets, weapons, side, leavesAt, protectedUntil, awayFrom, joinedAt, outAt };
}

function talkOf({ empires }: World, viewer: number): Line[] {
  const heard: Line[] = [];
  for (const { said } of empires) {
    for (const { hearers, ...line } of said) if (hearers.includes(viewer)) heard.push(line);
  }
  return heard.sort((a, b) => a.at - b.at);
}

function showOwn(world: World, seat: number): Own {
  const empire = at(world.empires, seat);
  const { home, credits, researching, levels, points, offersMade, reports } = empire;
  const planets = world.planets.filter(({ owner }) => owner === seat);
  const flying = world.fleets.reduce((sum, { owner, ships }) => (owner === seat ? sum + ships : sum), 0);
  const { income, upkeep, saving, researchRate } = budgetOf(world, empire, planets, flying);
  return {
    home,
    credits,
    income,
    upkeep,
    saving,
    researching,
    researchRate,
    levels,
    points,
    offersMade,
    offersReceived: offersTo(world, seat),
    reports,
    talk: talkOf(world, seat),
  };
}

function show(world: World, viewer: Viewer, { seesPlace, seesFleet }: Sight): EmpiresView {
  return {
    tick: world.tick,
    lastTick: world.options.lastTick,
    tuning: world.tuning,
    planets: world.planets.map((it) => showPlanet(it, seesPlace(it), viewer !== null && it.owner === viewer)),
    fleets: world.fleets.filter(seesFleet),
    empires: world.empires.map(showStanding),
    you: viewer === null ? null : showOwn(world, viewer),
    history: world.history,
    hold: world.hold,
    ending: world.ending,
  };
}

export function view(world: World, viewer: Viewer): EmpiresView {
  return show(world, viewer, sightFor(world, viewer));
}

export function replayView(world: World): EmpiresView {
  return show(world, null, wholeSight);
}
