import type { PlanetView } from '../schemas.ts';
import { refuseAlliance } from '../sides.ts';
import { at } from '../state.ts';
import { fields } from '../terms.ts';
import type { Plan } from './plan.ts';

/** A factory that is built later than this before the end does not pay for itself. */
function paybackTicks({ view: { tuning } }: Plan): number {
  return tuning.factoryCost / tuning.factoryIncome;
}

/** Says whether a factory is still wanted, and so worth saving for. */
function buildFactories(plan: Plan): boolean {
  const { view, style } = plan;
  if (view.lastTick - view.tick < paybackTicks(plan)) return false;
  let isSaving = false;
  for (const base of plan.bases.toSorted((a, b) => (a.danger ?? -1) - (b.danger ?? -1))) {
    const { size, population, factories, ships } = base.planet;
    if ((base.danger ?? 0) > 2 * (ships ?? 0) + 10) continue;
    const staffable = Math.floor(((population ?? 0) + style.pace * view.tuning.growth) / view.tuning.workers);
    const wanted = Math.min(size, staffable, style.factories) - (factories ?? 0) - base.queued.factories;
    if (wanted > 0 && plan.buy(base, 'factories', wanted) < wanted) isSaving = true;
  }
  return isSaving;
}

/** Buys the ships for the free planets in reach, at the base that lacks the fewest. */
function buildSettlers(plan: Plan): void {
  const { view, seat, style } = plan;
  const isOpen = ({ id, owner }: PlanetView): boolean =>
    owner === null && !view.fleets.some((fleet) => fleet.owner === seat && fleet.to === id);
  const lacks = plan.bases.flatMap((base) =>
    base.near.filter(isOpen).map(({ ships }) => ({ base, ships: 2 * (ships ?? 0) - base.spare - base.queued.ships })),
  );
  const [least] = lacks.filter(({ ships }) => ships > 0).sort((a, b) => a.ships - b.ships);
  if (!least) return;
  plan.buy(least.base, 'ships', Math.min(least.ships, view.tuning.shipsPerTick * style.pace - least.base.queued.ships));
}

/** Ships are bought where they will be used: facing the largest enemy, or else with the most ships to join. */
function buildForces(plan: Plan): void {
  const { view, you, style } = plan;
  const bases = plan.bases.toSorted(
    (a, b) => Number(b.isFront) - Number(a.isFront) || (b.danger ?? -1) - (a.danger ?? -1) || b.spare - a.spare,
  );
  for (const base of bases) {
    if (base.danger !== null)
      plan.buy(base, 'turrets', style.turrets - (base.planet.turrets ?? 0) - base.queued.turrets);
  }
  if (you.upkeep >= you.income) return;
  for (const base of bases) plan.buy(base, 'ships', view.tuning.shipsPerTick * style.pace - base.queued.ships);
}

export function spend(plan: Plan): void {
  if (buildFactories(plan)) return;
  if (plan.wantsFreePlanets()) buildSettlers(plan);
  buildForces(plan);
}

export function chooseResearch(plan: Plan): void {
  const { view, you, style } = plan;
  const [field] = fields
    .filter((each) => you.levels[each] < view.tuning.topLevel)
    .sort((a, b) => (you.levels[a] + 1) / style.research[a] - (you.levels[b] + 1) / style.research[b]);
  if (field && field !== you.researching) plan.add({ research: field });
}

/** A bot makes no offers, and accepts one from an empire with at least half its score. */
export function answerOffers(plan: Plan): void {
  const { view, you, seat } = plan;
  for (const other of you.offersReceived) {
    if (you.offersMade.includes(other) || refuseAlliance(view, seat, other)) continue;
    const isWorthy = 2 * at(view.empires, other).score >= at(view.empires, seat).score;
    plan.add(isWorthy ? { accept: other } : { decline: other });
  }
}

/** A bot that takes over an empire gives its own orders. */
export function cancelStandingOrders(plan: Plan): void {
  for (const { planet } of plan.bases) {
    if (planet.standing?.makes === 'ships' || planet.standing?.to !== null)
      plan.add({ standing: { planet: planet.id, makes: 'credits', to: null, keep: 0 } });
  }
}
