import { type Garrison, land, shipsToTake } from './battle.ts';
import type { EmpiresView, Fleet } from './schemas.ts';
import { areFriends, isShielded } from './sides.ts';
import { distance, rangeOf, travelTicks } from './space.ts';
import { at } from './state.ts';

export interface Forecast {
  readonly inRange: boolean;
  readonly arrives: number;
  /** `unknown` if the target is out of sight, and `turnedBack` if it will be shielded. */
  readonly outcome: 'reinforces' | 'captures' | 'fails' | 'turnedBack' | 'unknown';
  /** The ships on the planet afterwards, whoever has it. */
  readonly survivors: number | null;
  /** The fewest ships that would beat its defenders, with the seat's own that land in the same tick. */
  readonly needed: number | null;
}

function landAt(view: EmpiresView, garrison: Garrison, fleets: readonly Fleet[], tick: number): Garrison {
  const { owner } = garrison;
  const isSafe = owner !== null && isShielded(at(view.empires, owner), tick);
  const landing = fleets.filter((fleet) => fleet.arrives === tick && (!isSafe || areFriends(view, fleet.owner, owner)));
  return land(view, garrison, landing).after;
}

/** A planet once the fleets in sight that arrive by `tick` have landed. Null if it is out of sight. */
export function garrisonAt(view: EmpiresView, id: number, tick: number): Garrison | null {
  const { owner, ships, turrets } = at(view.planets, id);
  if (ships === null || turrets === null) return null;
  const fleets = view.fleets.filter(({ to, arrives }) => to === id && arrives <= tick);
  const ticks = [...new Set(fleets.map(({ arrives }) => arrives))].sort((a, b) => a - b);
  return ticks.reduce<Garrison>((garrison, each) => landAt(view, garrison, fleets, each), { owner, ships, turrets });
}

/** How many more ships a seat must land at a tick to beat a garrison, and the help that it gets in that tick. */
export function shipsLacking(view: EmpiresView, seat: number, garrison: Garrison, id: number, tick: number): number {
  const fleets = view.fleets.filter(({ to, arrives }) => to === id && arrives === tick);
  const { before, attackers } = land(view, garrison, fleets);
  return shipsToTake(view, seat, before) - (attackers.find(({ owner }) => owner === seat)?.ships ?? 0);
}

/** How a fleet sent now would fare, on what the seat sees. It cannot know what will be built or sent meanwhile. */
export function forecast(view: EmpiresView, seat: number, send: Pick<Fleet, 'from' | 'to' | 'ships'>): Forecast {
  const { tuning, you, tick } = view;
  if (!you) throw new Error('A spectator has no fleets to send');
  const [from, to] = [at(view.planets, send.from), at(view.planets, send.to)];
  const arrives = tick + travelTicks(tuning, you.levels, from, to);
  const trip = { inRange: distance(from, to) <= rangeOf(tuning, you.levels), arrives, survivors: null, needed: null };
  const before = garrisonAt(view, to.id, arrives - 1);
  if (!before) return { ...trip, outcome: 'unknown' };

  const isFriendly = areFriends(view, seat, before.owner);
  if (!isFriendly && before.owner !== null && isShielded(at(view.empires, before.owner), arrives))
    return { ...trip, outcome: 'turnedBack' };
  const fleets = [...view.fleets.filter((fleet) => fleet.to === to.id), { ...send, owner: seat, left: tick, arrives }];
  const after = landAt(view, before, fleets, arrives);
  const success = isFriendly ? 'reinforces' : 'captures';
  return {
    ...trip,
    outcome: areFriends(view, seat, after.owner) ? success : 'fails',
    survivors: after.ships,
    needed: isFriendly ? null : Math.max(1, shipsLacking(view, seat, before, to.id, arrives)),
  };
}
