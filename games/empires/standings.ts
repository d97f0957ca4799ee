import type { Sample } from './schemas.ts';
import { friendsOf, isOnVacation, planetsToWin } from './sides.ts';
import { at, type Draft, type World } from './state.ts';
import { fields, limits } from './terms.ts';

interface Holdings {
  score: number;
  planets: number;
  fleets: number;
}

/** By seat. */
export function countHoldings({ tuning, planets, fleets, empires }: World): Holdings[] {
  const holdings = empires.map(({ levels }) => ({
    score: fields.reduce((sum, field) => sum + levels[field] * tuning.levelScore, 0),
    planets: 0,
    fleets: 0,
  }));
  for (const { owner, factories, ships, turrets } of planets) {
    if (owner === null) continue;
    const held = at(holdings, owner);
    held.planets++;
    held.score += tuning.planetScore + factories * tuning.factoryScore + (ships + turrets) * tuning.shipScore;
  }
  for (const { owner, ships } of fleets) {
    const held = at(holdings, owner);
    held.fleets++;
    held.score += ships * tuning.shipScore;
  }
  return holdings;
}

export function sampleOf({ tick, empires }: World): Sample {
  return { tick, scores: empires.map(({ score }) => score), planets: empires.map(({ planets }) => planets) };
}

/** When the history is full, every other sample goes, and from then on they are taken half as often. */
function record(draft: Draft): void {
  const every = draft.history[1]?.tick ?? 1;
  if (draft.tick % every !== 0) return;
  const history = [...draft.history, sampleOf(draft)];
  draft.history = history.length > limits.samplesKept ? history.filter((_, index) => index % 2 === 0) : history;
}

/** By side. A number that is no side's has 0. */
function sumBySide({ empires }: World, amountOf: (empire: World['empires'][number]) => number): number[] {
  const sums = empires.map(() => 0);
  for (const empire of empires) sums[empire.side] = at(sums, empire.side) + amountOf(empire);
  return sums;
}

/** Planets that a vacation keeps safe do not count, or a leader could win by going away. */
function findHold(draft: Draft): World['hold'] {
  const { tick, tuning, hold } = draft;
  const held = sumBySide(draft, (empire) => (isOnVacation(empire, tick) ? 0 : empire.planets));
  const side = held.findIndex((planets) => planets >= planetsToWin(tuning, draft.planets.length));
  if (side === -1) return null;
  const goesOn = hold !== null && at(draft.empires, hold.side).side === side;
  return { side, winsAt: goesOn ? hold.winsAt : tick + tuning.holdTicks };
}

function findEnding(draft: Draft): World['ending'] {
  const { tick, hold, empires } = draft;
  const [side, rival] = new Set(empires.filter(({ outAt }) => outAt === null).map((empire) => empire.side));
  if (side !== undefined && rival === undefined) return { reason: 'conquest', winners: friendsOf(draft, side) };
  if (hold?.winsAt === tick) return { reason: 'held', winners: friendsOf(draft, hold.side) };
  if (tick < draft.options.lastTick && side !== undefined) return null;
  const ranks = ranksOf(draft);
  return { reason: 'score', winners: [...empires.keys()].filter((seat) => ranks[seat] === 1) };
}

/** Counts what each empire has, and sees whether that ends the game. */
export function takeStock(draft: Draft): void {
  for (const [seat, { score, planets, fleets }] of countHoldings(draft).entries()) {
    const empire = at(draft.empires, seat);
    if (planets + fleets === 0) empire.outAt ??= draft.tick;
    empire.planets = planets;
    empire.score = empire.outAt === null ? score : 0;
  }
  record(draft);
  draft.hold = findHold(draft);
  draft.ending = findEnding(draft);
}

/** Allies share a rank: the winners first, then by their scores together, then by how long they lasted. */
export function ranksOf(world: World): number[] {
  const { empires, ending } = world;
  const scores = sumBySide(world, ({ score }) => score);
  const merits = empires.map(({ side }, seat) => ({
    won: Number(ending?.winners.includes(seat) ?? false),
    score: at(scores, side),
    lasted: Math.max(...friendsOf(world, seat).map((friend) => at(empires, friend).outAt ?? world.tick + 1)),
  }));
  return merits.map(
    (own) => 1 + merits.filter((it) => (it.won - own.won || it.score - own.score || it.lasted - own.lasted) > 0).length,
  );
}
