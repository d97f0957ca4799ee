// The sentences that the map, the list and the screen reader share.
import type { Page } from 'parlour/board';
import { planetName } from '../names.ts';
import type { EmpiresView, Fleet, PlanetView } from '../schemas.ts';
import { friendsOf } from '../sides.ts';
import { keyOf } from '../space.ts';
import type { EmpiresHost } from './host.ts';
import { isAfter, type News, newsOf, type Threat, threatsTo } from './news.ts';

const units = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** In the largest unit of which there are at least two. */
export function describeTime({ locale }: Page, seconds: number): string {
  const [unit, length] = units.find(([, each]) => seconds >= 2 * each) ?? ['second', 1];
  return Math.round(seconds / length).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}

export function nameOf({ names, t }: EmpiresHost, seat: number): string {
  return names[seat] || t('empire.unnamed', { number: seat + 1 });
}

export function listNames(host: EmpiresHost, seats: readonly number[]): string {
  return new Intl.ListFormat(host.locale).format(seats.map((seat) => nameOf(host, seat)));
}

export function describeOwner(host: EmpiresHost, { owner, ships }: PlanetView): string {
  if (ships === null) return host.t('planet.unseen');
  if (owner === null) return host.t('planet.free');
  return owner === host.seat ? host.t('planet.yours') : nameOf(host, owner);
}

export function describeForces({ t }: Page, { ships, turrets, factories, size }: PlanetView): string {
  if (ships === null) return t('planet.size', { size });
  return t('planet.forces', { ships, turrets: turrets ?? 0, factories: factories ?? 0, size });
}

export function describePlanet(host: EmpiresHost, planet: PlanetView): string {
  return `${planetName(planet.id)}. ${describeOwner(host, planet)}. ${describeForces(host, planet)}.`;
}

export function describeFleet(host: EmpiresHost, { owner, from, to, ships, arrives }: Fleet): string {
  const trip = { ships, from: planetName(from), to: planetName(to), ticks: arrives - host.view.tick };
  return owner === host.seat
    ? host.t('fleet.own', trip)
    : host.t('fleet.other', { ...trip, name: nameOf(host, owner) });
}

export function describeThreat(host: EmpiresHost, { owner, to, ships, arrives, falls }: Threat): string {
  const values = { name: nameOf(host, owner), planet: planetName(to), ships, ticks: arrives - host.view.tick };
  return `${host.t('threat.comes', values)} ${host.t(falls ? 'threat.falls' : 'threat.holds')}`;
}

export function describeNews(host: EmpiresHost, news: News): string {
  const say = (values: Record<string, string | number>): string => host.t(`news.${news.kind}`, values);
  if ('seat' in news) return say({ name: nameOf(host, news.seat) });
  if (news.kind === 'researched') return say({ field: host.t(`field.${news.field}`), level: news.level });
  if (news.kind === 'deserted') return say({ ships: news.ships });
  const planet = planetName(news.planet);
  if (news.kind === 'turnedBack') return say({ planet, ships: news.ships });
  const { ships, survivors, enemyShips, enemy } = news;
  return say({
    planet,
    ships,
    survivors,
    enemyShips,
    enemy: enemy === null ? host.t('news.locals') : nameOf(host, enemy),
  });
}

export function describeHold(host: EmpiresHost): string | null {
  const { view, t } = host;
  if (!view.hold || host.over) return null;
  const seats = friendsOf(view, view.hold.side);
  const ticks = view.hold.winsAt - view.tick;
  if (host.seat !== null && seats.includes(host.seat)) return t('hold.yours', { ticks });
  return t('hold.theirs', { names: listNames(host, seats), count: seats.length, ticks });
}

export function announce(before: EmpiresView, host: EmpiresHost): string[] {
  const { view, seat, t } = host;
  const [known, offered] = [new Set(before.fleets.map(keyOf)), before.you?.offersReceived ?? []];
  const heardAt = before.you?.talk.at(-1)?.at ?? 0;
  const hold = view.hold?.winsAt === before.hold?.winsAt ? null : describeHold(host);
  return [
    ...newsOf(view)
      .filter((news) => isAfter(news, { tick: before.tick, seats: before.empires.length }))
      .map((news) => describeNews(host, news)),
    ...threatsTo(view, seat)
      .filter((threat) => !known.has(keyOf(threat)))
      .map((threat) => describeThreat(host, threat)),
    ...view.fleets
      .filter((fleet) => fleet.owner === seat && fleet.left === before.tick && !known.has(keyOf(fleet)))
      .map((fleet) => describeFleet(host, fleet)),
    ...(view.you?.offersReceived ?? [])
      .filter((other) => !offered.includes(other))
      .map((other) => t('allies.offered', { name: nameOf(host, other) })),
    ...(view.you?.talk ?? [])
      .filter((line) => line.at > heardAt && line.seat !== seat)
      .map((line) => t('talk.said', { name: nameOf(host, line.seat), text: line.text })),
    ...(hold ? [hold] : []),
  ];
}
