import { makeRandom } from 'parlour/game';
import { expect, test } from 'vitest';
import { makeRimCluster, makeRing } from './galaxy.ts';
import { planetName } from './names.ts';
import { distance, type Point } from './space.ts';
import { at } from './state.ts';
import { tunables } from './tunables.ts';

function expectPlayable(planets: readonly Point[]): void {
  const reached = new Set(planets.slice(0, 1));
  for (const from of reached) for (const to of planets) if (distance(from, to) <= tunables.range.min) reached.add(to);
  expect(reached.size).toBe(planets.length);
  const gaps = planets.flatMap((one, index) => planets.slice(index + 1).map((other) => distance(one, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(75);
}

const tables = Array.from({ length: 31 }, (_, index) => index + 2);

test.each(tables)('with %i seats, all planets are apart and in reach, and every home has the same view', (seats) => {
  for (const seed of ['a', 'b', 'c']) {
    const { clusters, shared } = makeRing(seats, makeRandom(seed, 'map'));
    const planets = [...clusters.flat(), ...shared];
    expectPlayable(planets);
    const views = clusters.map((cluster) => planets.map((it) => distance(at(cluster, 0), it)).sort((a, b) => a - b));
    const errors = views.flatMap((view) => view.map((each, index) => Math.abs(each - at(at(views, 0), index))));
    expect(Math.max(...errors)).toBeLessThan(2);
  }
});

test('thirty latecomers each find room on the rim, out of reach of any first strike', () => {
  const random = makeRandom('rim', 'map');
  const planets: Point[] = makeRing(2, random).clusters.flat();
  for (let joined = 0; joined < 30; joined++) {
    const cluster = makeRimCluster(planets, random);
    expect(Math.min(...planets.map((it) => distance(it, at(cluster, 0))))).toBeGreaterThan(tunables.range.default);
    planets.push(...cluster);
  }
  expectPlayable(planets);
});

test('no two planets have the same name', () => {
  expect(new Set(Array.from({ length: 200 }, (_, id) => planetName(id))).size).toBe(200);
});
