import { checkGame } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('it conforms, fog included', () => {
  expect(checkGame(game, { matches: 5 }).warnings).toEqual([]);
});
