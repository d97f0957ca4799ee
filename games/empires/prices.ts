import type { Field, Product } from './terms.ts';
import { limits } from './terms.ts';
import type { Tuning } from './tunables.ts';

interface Works {
  readonly size: number;
  readonly factories: number | null;
  readonly turrets: number | null;
  readonly population: number | null;
  readonly queued: Readonly<Record<Product, number>> | null;
}

export function priceOf(tuning: Tuning, product: Product): number {
  if (product === 'ships') return tuning.shipCost;
  return product === 'turrets' ? tuning.turretCost : tuning.factoryCost;
}

/** How many more can be ordered on a planet, whatever they cost. */
export function roomFor(tuning: Tuning, planet: Works, product: Product): number {
  const queued = planet.queued?.[product] ?? 0;
  if (product === 'ships') return limits.count - queued;
  const most = product === 'turrets' ? planet.size * tuning.turretsPerSize : planet.size;
  return Math.max(0, most - (planet[product] ?? 0) - queued);
}

/** The factories that have enough people to work. */
function staffedOf(tuning: Tuning, { factories, population }: Works): number {
  return Math.min(factories ?? 0, Math.floor((population ?? 0) / tuning.workers));
}

/** What a planet earns in a tick, before upkeep. */
export function incomeOf(tuning: Tuning, levels: Readonly<Record<Field, number>>, planet: Works): number {
  const plain = tuning.planetIncome + staffedOf(tuning, planet) * tuning.factoryIncome;
  return Math.round((plain * (100 + tuning.industryPercent * levels.industry)) / 100);
}

/** The points that take a field from this level to the next. */
export function researchCostOf(tuning: Tuning, level: number): number {
  return tuning.researchCost * (level + 1);
}
