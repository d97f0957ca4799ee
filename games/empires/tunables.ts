import type { Tunable } from 'parlour/game';

function tunable(usual: number, min: number, max: number, unit: string, description: string): Tunable {
  return { description, unit, default: usual, min, max };
}

export const tunables = {
  startShips: tunable(20, 10, 1000, 'ships', 'The garrison of a new home'),
  startCredits: tunable(100, 0, 10_000, 'credits', 'The treasury of a new empire'),
  startFactories: tunable(3, 0, 6, 'factories', 'The factories of a new home'),
  startTurrets: tunable(3, 0, 100, 'turrets', 'The turrets of a new home'),
  neutralShips: tunable(2, 0, 100, 'ships', 'The garrison of a free planet, for each step of its size'),

  workers: tunable(10, 1, 1000, 'people', 'The people that one factory needs. A planet holds this many times its size'),
  growth: tunable(1, 1, 1000, 'people', 'How much the population of a planet grows in a tick'),
  planetIncome: tunable(2, 0, 1000, 'credits', 'What a planet earns in a tick without factories'),
  factoryIncome: tunable(3, 1, 1000, 'credits', 'What a staffed factory earns in a tick'),
  factoryCost: tunable(40, 1, 10_000, 'credits', 'The price of a factory'),
  turretCost: tunable(15, 1, 10_000, 'credits', 'The price of a turret'),
  shipCost: tunable(10, 1, 10_000, 'credits', 'The price of a ship'),
  shipsPerTick: tunable(3, 1, 1000, 'ships', 'How many bought ships a planet finishes in a tick'),
  turretsPerSize: tunable(2, 1, 100, 'turrets', 'The turrets that a planet holds, for each step of its size'),
  upkeep: tunable(10, 0, 1000, 'credits', 'What 100 ships or turrets cost in a tick'),
  desertionPercent: tunable(5, 0, 100, '%', 'The part of each garrison that leaves in a tick whose upkeep is not paid'),
  convoyShips: tunable(5, 1, 1000, 'ships', 'The fewest ships that a standing order forwards at once'),

  range: tunable(170, 150, 5000, 'light years', 'How far a fleet can go, before research'),
  sightPercent: tunable(110, 10, 1000, '%', 'How far a planet sees, as a part of the range'),
  speed: tunable(30, 1, 5000, 'light years', 'How far a fleet moves in a tick, before research'),
  turretPower: tunable(3, 1, 100, 'ships', 'How many ships a turret is worth in a battle'),
  defencePercent: tunable(115, 100, 1000, '%', 'The strength of defenders, against that of as many attackers'),
  spoilsPercent: tunable(50, 0, 100, '%', 'The part of its factories that a planet keeps when it is taken'),

  researchBase: tunable(6, 0, 1000, 'points', 'The research of an empire in a tick, besides that of its planets'),
  researchPerPlanet: tunable(1, 0, 1000, 'points', 'The research of a planet in a tick'),
  researchCost: tunable(120, 1, 100_000, 'points', 'The cost of a first level. The second costs twice that, and so on'),
  topLevel: tunable(6, 1, 50, 'levels', 'The highest level in each field of research'),
  rangePercent: tunable(15, 0, 100, '%', 'What a level of range adds'),
  speedPercent: tunable(20, 0, 100, '%', 'What a level of speed adds'),
  weaponsPercent: tunable(10, 0, 100, '%', 'What a level of weapons adds'),
  industryPercent: tunable(10, 0, 100, '%', 'What a level of industry adds'),

  allianceSize: tunable(4, 1, 16, 'empires', 'The largest alliance. None has more than half the empires, rounded up'),
  noticeTicks: tunable(10, 1, 1000, 'ticks', 'How long it takes to leave an alliance'),
  protectionTicks: tunable(40, 0, 1000, 'ticks', "How long a latecomer's planets cannot be taken"),
  lateCredits: tunable(15, 0, 1000, 'credits', 'What a latecomer is given for each tick that they missed'),
  vacationTicks: tunable(6, 0, 1000, 'ticks', 'How long after a vacation begins its planets become safe'),
  vacationPercent: tunable(25, 0, 100, '%', 'What an empire earns and researches while a vacation keeps it safe'),
  idleTicks: tunable(240, 10, 5000, 'ticks', 'How long a world goes on without an order from any person'),

  winPercent: tunable(65, 51, 100, '%', 'The part of all planets that a side must hold to win'),
  holdTicks: tunable(12, 1, 1000, 'ticks', 'How long it must hold them'),
  planetScore: tunable(50, 0, 1000, 'points', 'The score for a planet'),
  factoryScore: tunable(5, 0, 1000, 'points', 'The score for a factory'),
  shipScore: tunable(1, 0, 1000, 'points', 'The score for a ship or a turret'),
  levelScore: tunable(10, 0, 1000, 'points', 'The score for a level of research'),
};

export type Tuned = keyof typeof tunables;
export type Tuning = Readonly<Record<Tuned, number>>;
