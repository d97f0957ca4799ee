import { expect, test } from 'vitest';
import { afterIdling, rate } from './glicko.ts';

const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test("Glickman's example comes out as published", () => {
  const { rating, deviation, volatility } = rate(player(1500, 200), [
    { opponent: player(1400, 30), score: 1 },
    { opponent: player(1550, 100), score: 0 },
    { opponent: player(1700, 300), score: 0 },
  ]);
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

test("an idle rating grows less certain, up to a newcomer's", () => {
  expect(afterIdling(player(1800, 200), 1)).toMatchObject({ rating: 1800, deviation: expect.closeTo(200.27, 2) });
  expect(afterIdling(player(1800, 200), 10_000).deviation).toBe(350);
});
