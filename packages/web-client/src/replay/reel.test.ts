import { expect, test, vi } from 'vitest';
import { createReel } from './reel.ts';

function reelOf(lastTurn: number) {
  const fetchPage = vi.fn(async (from: number, limit: number) =>
    Array.from({ length: Math.min(limit, lastTurn + 1 - from) }, (_, step) => ({
      turn: from + step,
      at: 0,
      waitingFor: [],
      view: null,
    })),
  );
  return { reel: createReel(lastTurn, fetchPage), fetchPage };
}

test('dragging across 50,000 turns fetches only where the drag began and ended', async () => {
  const { reel, fetchPage } = reelOf(50_000);
  await Promise.all([0, 900, 20_000, 41_234, 50_000].map(reel.seek));
  expect(reel.showing.value.frame?.turn).toBe(50_000);
  expect(fetchPage.mock.calls.map(([from]) => from)).toEqual([0, 50_000]);
});

test('stepping forward never waits for a page, and pages far behind are let go', async () => {
  const { reel, fetchPage } = reelOf(999);
  await reel.seek(0);
  for (let turn = 1; turn <= 999; turn++) {
    const seeking = reel.seek(turn);
    expect(reel.showing.value.frame?.turn).toBe(turn);
    await seeking;
  }
  expect(fetchPage).toHaveBeenCalledTimes(40);
  await reel.seek(0);
  expect(fetchPage).toHaveBeenCalledTimes(41);
});

test('a page that fails leaves the last frame up, and can be sought again', async () => {
  const { reel, fetchPage } = reelOf(100);
  await reel.seek(3);
  fetchPage.mockRejectedValueOnce('offline');
  await reel.seek(80);
  expect(reel.showing.value).toMatchObject({ frame: { turn: 3 }, error: 'offline' });
  await reel.seek(80);
  expect(reel.showing.value).toMatchObject({ frame: { turn: 80 }, error: null });
});
