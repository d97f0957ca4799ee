import { expect, test } from 'vitest';
import { Traffic } from './traffic.ts';

const fleet = { owner: 0, from: 0, to: 1, ships: 9, left: 0, arrives: 2 };
const world = { planets: [{ owner: 0 }, { owner: 1 }], empires: [{ side: 0 }, { side: 1 }], tuning: { speed: 30 } };

/** Ticks are ten seconds long, and `now` is the server's time. */
function timing(tick: number, fleets: object[], now: () => number, replay = false) {
  return { view: { ...world, tick, fleets }, deadline: (tick + 1) * 10_000, seconds: 10, now, replay } as never;
}

test('a fleet that is sent late in a tick leaves from its planet, and glides on without a jump', () => {
  let time = 5000;
  const now = () => time;
  const traffic = new Traffic(timing(0, [], now));
  const flown = () => traffic.fleetsAt(time)[0].flown;
  traffic.follow(timing(0, [fleet], now), time);
  expect(flown()).toBe(0);
  time = 10_000;
  expect(flown()).toBeCloseTo(1 / 3);
  traffic.follow(timing(1, [fleet], now), time);
  expect(flown()).toBeCloseTo(1 / 3);
  time = 20_000;
  expect(flown()).toBeCloseTo(1);
});

test('a replay flies a fleet in and marks its battle, but not after a jump', () => {
  const now = () => 0;
  const traffic = new Traffic(timing(1, [fleet], now, true));
  traffic.follow(timing(2, [], now, true), 1000);
  expect(traffic.fleetsAt(1200)).toEqual([{ fleet, flown: 0.75 }]);
  expect(traffic.burstsAt(1200).bursts).toEqual([{ planet: 1, attacker: 0 }]);
  traffic.follow(timing(9, [], now, true), 1250);
  expect([traffic.fleetsAt(1250), traffic.burstsAt(1250).bursts, traffic.restMs(1250, 1)]).toEqual([[], [], null]);
});
