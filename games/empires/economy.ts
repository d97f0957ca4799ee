import { incomeOf, researchCostOf } from './prices.ts';
import type { Own } from './schemas.ts';
import { isOnVacation } from './sides.ts';
import { addReport, at, type Draft, type Empire, type Planet, type World } from './state.ts';
import { fields } from './terms.ts';

interface Budget extends Pick<Own, 'income' | 'upkeep' | 'saving' | 'researchRate'> {
  /** What a planet that makes ships has for them: its earnings, less its share of the upkeep. */
  shareOf(planet: Planet): number;
}

/** What a tick brings an empire that has these planets, and this many ships in flight. */
export function budgetOf({ tuning, tick }: World, empire: Empire, planets: readonly Planet[], flying: number): Budget {
  const percent = isOnVacation(empire, tick) ? tuning.vacationPercent : 100;
  const scale = (amount: number): number => Math.round((amount * percent) / 100);
  let [earnings, units] = [0, flying];
  for (const planet of planets) {
    earnings += incomeOf(tuning, empire.levels, planet);
    units += planet.ships + planet.turrets;
  }
  const [income, upkeep] = [scale(earnings), scale((units * tuning.upkeep) / 100)];
  const shareOf = (planet: Planet): number =>
    planet.standing.makes === 'ships' && income > upkeep
      ? Math.floor((incomeOf(tuning, empire.levels, planet) * (income - upkeep)) / earnings)
      : 0;
  const saving = planets.reduce((left, planet) => left - shareOf(planet), income - upkeep);
  const researchRate = scale(tuning.researchBase + planets.length * tuning.researchPerPlanet);
  return { income, upkeep, saving, researchRate, shareOf };
}

function develop({ tuning }: Draft, planet: Draft['planets'][number], share: number): void {
  planet.population = Math.min(planet.size * tuning.workers, planet.population + tuning.growth);
  planet.ships += Math.floor((planet.saved + share) / tuning.shipCost);
  planet.saved = (planet.saved + share) % tuning.shipCost;

  const { factories, turrets, ships } = planet.queued;
  if (factories + turrets + ships === 0) return;
  const left = {
    factories: Math.max(0, factories - 1),
    turrets: Math.max(0, turrets - 1),
    ships: Math.max(0, ships - tuning.shipsPerTick),
  };
  planet.factories += factories - left.factories;
  planet.turrets += turrets - left.turrets;
  planet.ships += ships - left.ships;
  planet.queued = left;
}

function desert(draft: Draft, seat: number, planets: Draft['planets']): void {
  let ships = 0;
  for (const planet of planets) {
    const leaving = Math.ceil((planet.ships * draft.tuning.desertionPercent) / 100);
    planet.ships -= leaving;
    ships += leaving;
  }
  if (ships === 0) return;
  // A run of such ticks is one report, or it would push out all the others.
  const empire = at(draft.empires, seat);
  const last = empire.reports.at(-1);
  if (last?.kind === 'deserted') {
    ships += last.ships;
    empire.reports = empire.reports.slice(0, -1);
  }
  addReport(draft, seat, { tick: draft.tick, kind: 'deserted', ships });
}

function research(draft: Draft, seat: number, rate: number): void {
  const { tuning, tick } = draft;
  const empire = at(draft.empires, seat);
  const field = empire.researching;
  const level = empire.levels[field];
  if (level >= tuning.topLevel) return;
  const points = empire.points[field] + rate;
  const cost = researchCostOf(tuning, level);
  empire.points = { ...empire.points, [field]: points < cost ? points : points - cost };
  if (points < cost) return;

  const levels = { ...empire.levels, [field]: level + 1 };
  empire.levels = levels;
  empire.weapons = levels.weapons;
  addReport(draft, seat, { tick, kind: 'researched', field, level: level + 1 });
  if (level + 1 === tuning.topLevel)
    empire.researching = fields.reduce((least, each) => (levels[each] < levels[least] ? each : least));
}

/** Planets earn, grow and build, upkeep is paid, and research advances. */
export function runEconomy(draft: Draft): void {
  const estates = draft.empires.map(() => ({ planets: [] as Draft['planets'], flying: 0 }));
  for (const planet of draft.planets) if (planet.owner !== null) at(estates, planet.owner).planets.push(planet);
  for (const { owner, ships } of draft.fleets) at(estates, owner).flying += ships;
  for (const [seat, { planets, flying }] of estates.entries()) {
    if (planets.length === 0) continue;
    const empire = at(draft.empires, seat);
    const budget = budgetOf(draft, empire, planets, flying);
    for (const planet of planets) develop(draft, planet, budget.shareOf(planet));
    if (empire.credits + budget.saving < 0) desert(draft, seat, planets);
    empire.credits = Math.max(0, empire.credits + budget.saving);
    research(draft, seat, budget.researchRate);
  }
}
