import { defenceOf, firepower } from '../battle.ts';
import { garrisonAt, shipsLacking } from '../forecast.ts';
import type { PlanetView } from '../schemas.ts';
import { isShielded } from '../sides.ts';
import { at } from '../state.ts';
import type { Base, Plan } from './plan.ts';

function rescue(plan: Plan, base: Base, lacking: number, due: number): void {
  const { view, style } = plan;
  const { turretPower, shipsPerTick } = view.tuning;
  const ticks = due - view.tick;
  const helpers = plan.sourcesFor(base.planet).filter((helper) => plan.arrival(helper, base.planet) <= due);
  const most = helpers.reduce((sum, { spare }) => sum + spare, ticks * (turretPower + shipsPerTick));
  if (lacking > most) {
    // A garrison that cannot hold does little harm by dying, so it leaves at the last moment.
    const refuge = base.near.find(({ owner }) => owner === plan.seat);
    if (!refuge || ticks > style.pace) return;
    base.spare = base.planet.ships ?? 0;
    plan.send(base, refuge, base.spare);
    return;
  }
  let left = lacking;
  left -= turretPower * plan.buy(base, 'turrets', Math.min(Math.ceil(left / turretPower), ticks - base.queued.turrets));
  left -= plan.buy(base, 'ships', Math.min(left, ticks * shipsPerTick - base.queued.ships));
  for (const helper of helpers) {
    const ships = Math.min(left, helper.spare);
    plan.send(helper, base.planet, ships);
    left -= ships;
  }
}

/** Keeps at home what each planet needs against the fleets that are coming, and helps those that have too little. */
export function defend(plan: Plan): void {
  const { view, seat, style } = plan;
  const shipDefence = defenceOf(view, { owner: seat, ships: 1, turrets: 0 });
  const falling = [];
  for (const base of plan.bases) {
    const { id, turrets } = base.planet;
    const coming = view.fleets.filter(({ to }) => to === id);
    const attacks = coming.filter(({ owner }) => plan.isEnemy(owner));
    const strength = attacks.reduce((sum, { owner, ships }) => sum + ships * firepower(view, owner), 0);
    const guns = (turrets ?? 0) * view.tuning.turretPower;
    const needed = Math.ceil(strength / shipDefence) - guns;
    const due = Math.min(...attacks.map(({ arrives }) => arrives));
    const help = coming.filter(({ owner, arrives }) => plan.isFriend(owner) && arrives <= due);
    const lacking = help.reduce((left, { ships }) => left - ships, needed - base.spare);
    if (attacks.length > 0 && lacking > 0) falling.push({ base, lacking, due });
    const guard = Math.max(0, Math.ceil(needed * 1.2), Math.ceil((base.danger ?? 0) * style.caution) - guns);
    base.spare = Math.max(0, base.spare - guard);
  }
  if (style.rescues) for (const { base, lacking, due } of falling) rescue(plan, base, lacking, due);
}

/** The ships that must reach a planet at a tick, besides those on their way. 0 or less if none need go. */
function shipsWanted(plan: Plan, target: PlanetView, tick: number): number {
  const { view, seat, style } = plan;
  const garrison = garrisonAt(view, target.id, tick - 1) ?? { owner: null, ships: view.tuning.startShips, turrets: 0 };
  if (plan.isFriend(garrison.owner)) return 0;
  const needed = shipsLacking(view, seat, garrison, target.id, tick);
  if (garrison.owner === null) return plan.wantsFreePlanets() ? needed + Math.ceil(needed / 4) : 0;
  if (view.tick < style.warFrom || isShielded(at(view.empires, garrison.owner), tick)) return 0;
  return Math.ceil((needed + (tick - view.tick) * view.tuning.shipsPerTick) * style.margin);
}

/** Fleets from far away leave now. Nearer ones are held back, and leave in a later tick to arrive with them. */
function strike(plan: Plan, target: PlanetView, sources: readonly Base[], tick: number, wanted: number): void {
  let left = wanted;
  for (const source of sources) {
    const ships = Math.min(source.spare, left);
    left -= ships;
    if (plan.arrival(source, target) === tick) plan.send(source, target, ships);
    else source.spare -= ships;
  }
}

function attackPlanet(plan: Plan, target: PlanetView): void {
  const { view, seat, style } = plan;
  const sources = plan.sourcesFor(target);
  // More ships lose fewer against an enemy, but a free planet is not worth more than it takes.
  const force = (wanted: number): number => (target.owner === null ? wanted : Infinity);
  const flying = view.fleets.filter(({ owner, to }) => owner === seat && to === target.id);
  if (flying.length > 0) {
    if (!style.combines) return;
    const tick = Math.max(...flying.map(({ arrives }) => arrives));
    const wanted = shipsWanted(plan, target, tick);
    const inTime = sources.filter((source) => plan.arrival(source, target) <= tick);
    if (wanted > 0) strike(plan, target, inTime, tick, force(wanted));
    return;
  }
  for (const [index, farthest] of sources.entries()) {
    const party = style.combines ? sources.slice(0, index + 1) : [farthest];
    const tick = plan.arrival(farthest, target);
    const wanted = shipsWanted(plan, target, tick);
    if (wanted <= 0 || party.reduce((sum, { spare }) => sum + spare, 0) < wanted) continue;
    strike(plan, target, party.toReversed(), tick, force(wanted));
    return;
  }
}

/** Attacks that have begun come first, and then the planets that give the most for the least. */
export function attack(plan: Plan): void {
  const begun = new Set(plan.view.fleets.filter(({ owner }) => owner === plan.seat).map(({ to }) => to));
  const worth = ({ id, size, factories, ships, turrets }: PlanetView): number =>
    begun.has(id) ? 1000 : (size + (factories ?? 0)) / (10 + (ships ?? 0) + 3 * (turrets ?? 0));
  const targets = new Set(plan.bases.flatMap(({ near }) => near.filter(({ owner }) => !plan.isFriend(owner))));
  for (const target of [...targets].sort((a, b) => worth(b) - worth(a))) attackPlanet(plan, target);
}

/** By planet: how many flights it is from the front. */
function flightsToFront(plan: Plan): Map<PlanetView, number> {
  const flights = new Map(plan.bases.filter((base) => base.isFront).map(({ planet }) => [planet, 0]));
  const baseOf = new Map(plan.bases.map((base) => [base.planet, base]));
  for (const [planet, count] of flights) {
    for (const other of baseOf.get(planet)?.near ?? []) {
      if (baseOf.has(other) && !flights.has(other)) flights.set(other, count + 1);
    }
  }
  return flights;
}

/** Ships with nothing in reach move towards the front. */
export function advance(plan: Plan): void {
  const flights = flightsToFront(plan);
  const dangers = new Map(plan.bases.map(({ planet, danger }) => [planet, danger ?? -1]));
  for (const base of plan.bases) {
    const own = flights.get(base.planet) ?? 0;
    if (own === 0 || base.spare < plan.view.tuning.convoyShips) continue;
    const [next] = base.near
      .filter((planet) => flights.get(planet) === own - 1)
      .sort((a, b) => (dangers.get(b) ?? 0) - (dangers.get(a) ?? 0));
    if (next) plan.send(base, next, base.spare);
  }
}
