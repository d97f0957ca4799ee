import { checkGame } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import game from './index.ts';
import { replayView } from './view.ts';

test('it conforms, fog included, and its recorded matches still replay', { timeout: 180_000 }, () => {
  const recorded = new URL('recorded', import.meta.url);
  expect(checkGame(game, { matches: 5, recorded }).warnings).toEqual([]);
});

test('the check would catch a view without fog', () => {
  const leaky: typeof game = { ...game, view: replayView };
  expect(() => checkGame(leaky, { matches: 1 })).toThrow('A secret leaks');
});
