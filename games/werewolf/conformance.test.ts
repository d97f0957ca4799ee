import { checkGame } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('it conforms, and its recorded matches still replay', () => {
  expect(checkGame(game, { matches: 4, recorded: new URL('recorded', import.meta.url) }).warnings).toEqual([]);
});
