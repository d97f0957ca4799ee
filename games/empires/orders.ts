import type { Moment, Played } from 'parlour/game';
import { accept, decline, giveNotice, offer, say } from './alliances.ts';
import { launch, withFleet } from './fleets.ts';
import { priceOf, roomFor } from './prices.ts';
import type { EmpiresMove, Order } from './schemas.ts';
import { areFriends } from './sides.ts';
import { distance, rangeOf } from './space.ts';
import { at, type World, withEmpire, withPlanet } from './state.ts';
import { type Field, limits } from './terms.ts';

type Asked<Key extends string> = Extract<Order, Record<Key, unknown>>[Key];

function refuseRoute(world: World, seat: number, from: number, to: number): { illegal: string } | null {
  const target = world.planets[to];
  if (!target) return { illegal: 'no_such_planet' };
  if (from === to) return { illegal: 'same_planet' };
  const range = rangeOf(world.tuning, at(world.empires, seat).levels);
  return distance(at(world.planets, from), target) > range ? { illegal: 'out_of_range' } : null;
}

function send(world: World, seat: number, { from, to, ships }: Asked<'send'>): Played<World> {
  const source = world.planets[from];
  if (source?.owner !== seat) return { illegal: 'not_your_planet' };
  const refusal = refuseRoute(world, seat, from, to);
  if (refusal) return refusal;
  const { awayFrom, protectedUntil } = at(world.empires, seat);
  if (awayFrom !== null) return { illegal: 'on_vacation' };
  if (ships > source.ships) return { illegal: 'too_few_ships' };
  const fleets = withFleet(world.fleets, launch(world, seat, from, to, ships));
  if (fleets.length > world.fleets.length && fleets.filter(({ owner }) => owner === seat).length > limits.fleets)
    return { illegal: 'too_many_fleets' };

  const sent = { ...withPlanet(world, from, { ships: source.ships - ships }), fleets };
  const { owner } = at(world.planets, to);
  const endsProtection = protectedUntil !== null && owner !== null && !areFriends(world, seat, owner);
  return { state: endsProtection ? withEmpire(sent, seat, { protectedUntil: null }) : sent };
}

function build(world: World, seat: number, { planet: id, product, count }: Asked<'build'>): Played<World> {
  const planet = world.planets[id];
  if (planet?.owner !== seat) return { illegal: 'not_your_planet' };
  if (count > roomFor(world.tuning, planet, product)) return { illegal: 'no_room' };
  const credits = at(world.empires, seat).credits - count * priceOf(world.tuning, product);
  if (credits < 0) return { illegal: 'too_few_credits' };
  const queued = { ...planet.queued, [product]: planet.queued[product] + count };
  return { state: withEmpire(withPlanet(world, id, { queued }), seat, { credits }) };
}

function setStanding(world: World, seat: number, { planet: id, makes, to, keep }: Asked<'standing'>): Played<World> {
  if (world.planets[id]?.owner !== seat) return { illegal: 'not_your_planet' };
  const refusal = to === null ? null : refuseRoute(world, seat, id, to);
  return refusal ?? { state: withPlanet(world, id, { standing: { makes, to, keep } }) };
}

function chooseResearch(world: World, seat: number, researching: Field): Played<World> {
  if (at(world.empires, seat).levels[researching] >= world.tuning.topLevel) return { illegal: 'top_level' };
  return { state: withEmpire(world, seat, { researching }) };
}

function give(world: World, seat: number, order: Order): Played<World> {
  if ('send' in order) return send(world, seat, order.send);
  if ('build' in order) return build(world, seat, order.build);
  if ('standing' in order) return setStanding(world, seat, order.standing);
  if ('research' in order) return chooseResearch(world, seat, order.research);
  if ('offer' in order) return offer(world, seat, order.offer);
  if ('accept' in order) return accept(world, seat, order.accept);
  if ('decline' in order) return decline(world, seat, order.decline);
  return giveNotice(world, seat);
}

export function play(world: World, seat: number, move: EmpiresMove, moment: Moment): Played<World> {
  if ('say' in move) return say(world, seat, move.say, moment.at);
  let state = world;
  for (const order of 'orders' in move ? move.orders : [move]) {
    const played = give(state, seat, order);
    if ('illegal' in played) return played;
    state = played.state;
  }
  return { state };
}
