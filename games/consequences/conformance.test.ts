import { checkGame } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('it conforms, and its recorded matches still replay', () => {
  const recorded = new URL('recorded', import.meta.url);
  expect(checkGame(game, { matches: 4, recorded }).warnings).toEqual([]);
});
