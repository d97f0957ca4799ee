import { expect, test } from 'vitest';
import { ticTacToe } from '../../../games/tic-tac-toe/rules.ts';
import { makeCatalogue } from './catalogue.ts';
import { findDifference, replaySchema } from './replay.ts';
import { TestTable } from './testing/table.ts';

function tampered(change) {
  const table = new TestTable(ticTacToe);
  for (const [turn, square] of ['sq11', 'sq21', 'sq12', 'sq22', 'sq13'].entries())
    table.move(turn % 2, { square }, 1000);
  const replay = JSON.parse(JSON.stringify(table.record()));
  change(replay);
  return findDifference(makeCatalogue([ticTacToe]), replay);
}

test('an untouched replay is confirmed', () => {
  expect(tampered(() => {})).toBeNull();
});

test.each([
  ['another seed', (replay) => Object.assign(replay.terms, { seed: 'f'.repeat(64) }), /^seedHash/],
  ['unknown rules', (replay) => Object.assign(replay.terms, { version: 99 }), /no version 99/],
  ['an illegal move', (replay) => Object.assign(replay.inputs[2].move, { square: 'sq11' }), /^input 2 .*square_taken/],
  ['another legal move', (replay) => Object.assign(replay.inputs[2].move, { square: 'sq33' }), /^outcome.view.board.3/],
  ['time run backwards', (replay) => Object.assign(replay.inputs[3], { at: 1 }), /^input 3 .*earlier/],
  ['a move cut off', (replay) => replay.inputs.pop(), /^outcome.status/],
  ['another winner', (replay) => replay.outcome.result.ranks.reverse(), /^outcome.result.ranks.0/],
  ['a shortened result', (replay) => replay.outcome.result.ranks.pop(), /^outcome.result.ranks.length/],
])('%s is found, and placed', (_, change, where) => {
  expect(tampered(change)).toMatch(where);
});

const junk = Array(1000).fill({});

test.each([
  ['inputs.0.type', (replay) => Object.assign(replay, { inputs: junk })],
  ['names.1', (replay) => Object.assign(replay, { names: ['Ann', ...junk] })],
  ['inputs.0.occupants.0', (replay) => Object.assign(replay.inputs[0], { occupants: junk })],
  ['terms.tuning.0', (replay) => Object.assign(replay.terms, { tuning: { ...junk } })],
])('a file that is malformed from %s on is read no further', (path, spoil) => {
  const replay = JSON.parse(JSON.stringify(new TestTable(ticTacToe).record()));
  spoil(replay);
  expect(replaySchema.safeParse(replay).error.issues.map((issue) => issue.path.join('.'))).toEqual([path]);
});
