import { expect, test } from 'vitest';
import { z } from 'zod';
import { Sandbox } from './sandbox.ts';

/** Two seats add 1 or 2 in turn, up to 9. */
const race = {
  id: 'race',
  version: 1,
  seats: { min: 2, max: 3 },
  setup: () => ({ total: 0, turn: 0 }),
  status: ({ total, turn }) => ({ turn, waitingFor: total >= 9 ? [] : [turn % 2], scores: [0, 0] }),
  play: ({ total, turn }, _seat, add) => ({ state: { total: total + add, turn: turn + 1 } }),
  view: ({ total }) => ({ total }),
  legalMoves: () => [1, 2],
};
const timed = {
  ...race,
  status: (state) => ({ ...race.status(state), seconds: 5 }),
  timeout: (state) => ({ ...state, turn: state.turn + 1 }),
};

function open(rules, adds = []) {
  let now = 0;
  const sandbox = new Sandbox(() => now);
  sandbox.load([rules]);
  for (const [turn, move] of adds.entries()) sandbox.run({ type: 'move', seat: turn % 2, turn, move });
  const wait = (ms) => {
    now += ms;
    sandbox.tick();
  };
  return { sandbox, wait, log: () => sandbox.snapshot().log.map(({ text }) => text) };
}

test('the same moves replay under new rules', () => {
  const { sandbox } = open(race, [1, 2, 1]);
  sandbox.load([{ ...race, setup: () => ({ total: 3, turn: 0 }) }]);
  expect(sandbox.snapshot()).toMatchObject({ step: 3, problems: [], position: { state: { total: 7 } } });
});

test.each([
  ['refuse it', { legalMoves: () => [1] }, 'It is refused: not_listed'],
  ['throw', { play: (state, seat, add) => (add === 2 ? state.x.y : race.play(state, seat, add)) }, 'TypeError'],
])('where new rules %s, the step is named, and no bot plays over the rest', (_how, changes, text) => {
  const { sandbox, wait } = open(race, [1, 2, 1]);
  sandbox.load([{ ...race, ...changes }]);
  sandbox.run({ type: 'bots', bots: ['easy', 'easy'] });
  wait(10_000);
  const problems = [{ title: 'Step 2 no longer applies', text: expect.stringContaining(text) }];
  expect(sandbox.snapshot()).toMatchObject({ step: 1, applied: 1, problems });
  sandbox.load([race]);
  expect(sandbox.snapshot()).toMatchObject({ step: 3, problems: [], position: { state: { total: 4 } } });
});

test('a move from the past branches, and a refused one loses nothing', () => {
  const { sandbox, log } = open(race, [1, 2, 1]);
  sandbox.run({ type: 'go', step: 1 });
  expect(sandbox.run({ type: 'move', seat: 1, turn: 1, move: 3 })).toBe('not_listed');
  expect(log()).toHaveLength(3);
  sandbox.run({ type: 'move', seat: 1, turn: 1, move: 1 });
  expect(log()).toEqual(['seat 0 plays 1', 'seat 1 plays 1']);
});

test('a timer runs out by itself, stands still while held, and can be skipped', () => {
  const { sandbox, wait, log } = open(timed);
  wait(4000);
  sandbox.run({ type: 'pause', paused: true });
  wait(60_000);
  sandbox.run({ type: 'pause', paused: false });
  wait(999);
  expect(log()).toEqual([]);
  wait(1);
  sandbox.run({ type: 'expire' });
  expect(log()).toEqual(['the time runs out', 'the time runs out']);
});

test('bots play a match to its end, even where moves cannot be listed', () => {
  const { sandbox, wait } = open({ ...race, legalMoves: undefined, schemas: { move: z.int().min(1).max(2) } });
  sandbox.run({ type: 'bots', bots: ['easy', 'easy'] });
  for (let step = 0; step < 9; step++) wait(600);
  expect(sandbox.snapshot().position.over).toBe(true);
});

test('a table that the game does not allow is refused, and the match stays', () => {
  const { sandbox, log } = open(race, [1]);
  const start = { type: 'start', game: 'race@1', seats: 2, seed: 1 };
  expect(sandbox.run({ ...start, seats: 4 })).toBe('it takes from 2 to 3 seats');
  expect(sandbox.run({ ...start, options: { fast: true } })).toBe('This game has no options');
  expect(log()).toHaveLength(1);
});
