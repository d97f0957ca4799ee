import type { Played } from 'parlour/game';
import { friendsOf, refuseAlliance } from './sides.ts';
import { addReport, at, type Draft, type World, withEmpire } from './state.ts';
import { limits } from './terms.ts';

function hasOffered(world: World, seat: number, other: number): boolean {
  return world.empires[seat]?.offersMade.includes(other) ?? false;
}

export function offersTo(world: World, seat: number): number[] {
  return [...world.empires.keys()].filter((other) => hasOffered(world, other, seat));
}

export function offer(world: World, seat: number, other: number): Played<World> {
  const offersMade = [...new Set([...at(world.empires, seat).offersMade, other])];
  return refuseAlliance(world, seat, other) ?? { state: withEmpire(world, seat, { offersMade }) };
}

/** Accepting is offering in return. The alliance waits for the tick, so that nobody gains by being quick. */
export function accept(world: World, seat: number, other: number): Played<World> {
  return hasOffered(world, other, seat) ? offer(world, seat, other) : { illegal: 'no_offer' };
}

function withoutOffer(world: World, seat: number, other: number): World {
  return withEmpire(world, seat, { offersMade: at(world.empires, seat).offersMade.filter((each) => each !== other) });
}

export function decline(world: World, seat: number, other: number): Played<World> {
  if (!hasOffered(world, seat, other) && !hasOffered(world, other, seat)) return { illegal: 'no_offer' };
  return { state: withoutOffer(withoutOffer(world, seat, other), other, seat) };
}

export function giveNotice(world: World, seat: number): Played<World> {
  if (friendsOf(world, seat).length === 1) return { illegal: 'no_allies' };
  const leavesAt = at(world.empires, seat).leavesAt ?? world.tick + world.tuning.noticeTicks;
  return { state: withEmpire(world, seat, { leavesAt }) };
}

export function say(world: World, seat: number, text: string, time: number): Played<World> {
  const hearers = friendsOf(world, seat);
  if (hearers.length === 1) return { illegal: 'no_allies' };
  const said = [...at(world.empires, seat).said, { seat, tick: world.tick, at: time, text, hearers }];
  return { state: withEmpire(world, seat, { said: said.slice(-limits.linesKept) }) };
}

function makeSide(draft: Draft, seats: readonly number[]): void {
  for (const seat of seats) {
    const empire = at(draft.empires, seat);
    empire.side = Math.min(...seats);
    if (seats.length === 1) empire.leavesAt = null;
  }
}

function tellEachOther(draft: Draft, kind: 'allied' | 'parted', seat: number, other: number): void {
  addReport(draft, seat, { tick: draft.tick, kind, seat: other });
  addReport(draft, other, { tick: draft.tick, kind, seat });
}

export function part(draft: Draft, seat: number): void {
  const allies = friendsOf(draft, seat).filter((friend) => friend !== seat);
  makeSide(draft, [seat]);
  makeSide(draft, allies);
  for (const ally of allies) tellEachOther(draft, 'parted', seat, ally);
}

function unite(draft: Draft, seat: number, other: number): void {
  const [ours, theirs] = [friendsOf(draft, seat), friendsOf(draft, other)];
  makeSide(draft, [...ours, ...theirs]);
  for (const one of ours) for (const another of theirs) tellEachOther(draft, 'allied', one, another);
}

/** Notices run out, accepted offers become alliances, and offers that can no longer be taken up lapse. */
export function settleAlliances(draft: Draft): void {
  for (const [seat, { leavesAt }] of draft.empires.entries()) if (leavesAt === draft.tick) part(draft, seat);
  const isOpen = (seat: number, other: number): boolean =>
    at(draft.empires, seat).outAt === null && refuseAlliance(draft, seat, other) === null;
  for (const [seat, { offersMade }] of draft.empires.entries()) {
    for (const other of offersMade)
      if (hasOffered(draft, other, seat) && isOpen(seat, other)) unite(draft, seat, other);
  }
  for (const [seat, empire] of draft.empires.entries()) {
    if (empire.offersMade.length > 0) empire.offersMade = empire.offersMade.filter((other) => isOpen(seat, other));
  }
}
