import { checkGame } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import games from './index.ts';

test.each(games)('$id conforms, and its recorded matches still replay', (game) => {
  const recorded = new URL('recorded', import.meta.url);
  expect(checkGame(game, { matches: 12, recorded }).warnings).toEqual([]);
});
