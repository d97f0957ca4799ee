import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, TestTable } from 'parlour/game/testing';
import game from './index.js';
import { mouldySquare } from './rules.js';

test('whoever is left with the mouldy square loses', () => {
  const table = new TestTable(game);
  assert.equal(table.move(0, { square: mouldySquare(table.view()) })?.rejected, 'illegal_move');
  table.move(0, { square: mouldySquare(table.view()) + 1 });
  table.move(1, { square: mouldySquare(table.view()) - table.view().columns });
  assert.deepEqual(table.match.result?.ranks, [2, 1]);
});

test('it passes the conformance suite', () => {
  checkGame(game);
});
