import { pick, type Random, shuffle } from 'parlour/game';
import { distance, type Point } from './space.ts';
import { at } from './state.ts';
import { tunables } from './tunables.ts';

export interface Site extends Point {
  readonly size: number;
}

/** A home, and then the free planets near it. */
export type Cluster = readonly Site[];

const sizes = { home: 6, others: [3, 4, 4, 5, 6], middle: 8 };
const middle = { x: 0, y: 0, size: sizes.middle };
/** A larger ring is too far from its middle. */
const mostSeatsWithMiddle = 6;

const leastGap = 80;
/** No range is shorter, less what rounding may add to a distance. */
const longestLink = tunables.range.min - 4;
const clusterRadius = 210;
const homeGap = 280;
const leastRingRadius = 215;
const rimGap = 230;
const rimBearings = 24;

function turn({ x, y }: Point, turns: number): Point {
  const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
  // Adding 0 makes 0 of -0, as storage would.
  return { x: Math.round(x * cos - y * sin) + 0, y: Math.round(x * sin + y * cos) + 0 };
}

/** Adds planets, each within a link of an earlier one, until the cluster is whole. */
function growCluster(
  seeds: readonly Point[],
  isClear: (point: Point, points: readonly Point[]) => boolean,
  random: Random,
): Cluster {
  const points = [...seeds];
  while (points.length <= sizes.others.length) {
    const anchor = pick(points, random);
    const step = turn({ x: leastGap + random(longestLink - leastGap), y: 0 }, random(360) / 360);
    const point = { x: anchor.x + step.x, y: anchor.y + step.y };
    if (distance(point, at(points, 0)) <= clusterRadius && isClear(point, points)) points.push(point);
  }
  const dealt = [sizes.home, ...shuffle(sizes.others, random)];
  return points.map((point, index) => ({ ...point, size: at(dealt, index) }));
}

function isApart(point: Point, others: readonly Point[]): boolean {
  return others.every((other) => distance(point, other) >= leastGap);
}

function areLinked(some: readonly Point[], others: readonly Point[]): boolean {
  return some.some((one) => others.some((other) => distance(one, other) <= longestLink));
}

/** One cluster, turned about the middle once for each seat, so that every start is the same. */
export function makeRing(seats: number, random: Random): { clusters: Cluster[]; shared: Site[] } {
  const radius = Math.max(leastRingRadius, Math.round(homeGap / 2 / Math.sin(Math.PI / seats)));
  const shared = seats <= mostSeatsWithMiddle ? [middle] : [];
  const copy = (points: Cluster, place: number): Cluster =>
    points.map((site) => ({ ...site, ...turn(site, place / seats) }));
  const isClear = (point: Point, points: readonly Point[]): boolean => {
    const beside = [...points, point].flatMap((each) => [turn(each, 1 / seats), turn(each, -1 / seats)]);
    return isApart(point, [...shared, ...points, ...beside]);
  };
  for (;;) {
    const cluster = growCluster([{ x: 0, y: radius }], isClear, random);
    if (areLinked(cluster, copy(cluster, 1)) && shared.every((site) => areLinked(cluster, [site])))
      return { clusters: Array.from({ length: seats }, (_, place) => copy(cluster, place)), shared };
  }
}

/** The last point that is clear of all planets, coming in from outside on a bearing. */
function approach(planets: readonly Point[], bearing: number): Point {
  const isClear = (radius: number): boolean => {
    const point = turn({ x: radius, y: 0 }, bearing);
    return planets.every((planet) => distance(point, planet) >= rimGap);
  };
  let radius = Math.max(...planets.map((planet) => distance(planet, middle))) + rimGap + 2;
  while (radius > rimGap && isClear(radius - 10)) radius -= 10;
  return turn({ x: radius, y: 0 }, bearing);
}

function nearest(points: readonly Point[], to: Point): Point {
  return points.reduce((best, point) => (distance(point, to) < distance(best, to) ? point : best));
}

/** A latecomer's cluster, as near the middle as there is room on the rim. Its second planet links it to the rest. */
export function makeRimCluster(planets: readonly Point[], random: Random): Cluster {
  const offset = random(360) / 360;
  const spots = Array.from({ length: rimBearings }, (_, index) => approach(planets, offset + index / rimBearings));
  const home = nearest(spots, middle);
  const neighbour = nearest(planets, home);
  const bridge = { x: Math.round((home.x + neighbour.x) / 2) + 0, y: Math.round((home.y + neighbour.y) / 2) + 0 };
  return growCluster([home, bridge], (point, points) => isApart(point, [...planets, ...points]), random);
}
