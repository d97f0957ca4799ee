import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { rockPaperScissors, rockPaperScissorsLizardSpock, shieldLungeCounter } from './rules.ts';

function throwAll(table, ...gestures) {
  for (const [seat, gesture] of gestures.entries()) if (gesture) expect(table.move(seat, { gesture })).toBeNull();
}

const people = (count) => Array(count).fill('person');

describe.each([
  [rockPaperScissors, { paper: ['rock'], scissors: ['paper'], rock: ['scissors'] }],
  [
    rockPaperScissorsLizardSpock,
    {
      rock: ['lizard', 'scissors'],
      spock: ['rock', 'scissors'],
      paper: ['rock', 'spock'],
      lizard: ['spock', 'paper'],
      scissors: ['paper', 'lizard'],
    },
  ],
  [shieldLungeCounter, { shield: ['lunge'], lunge: ['counter'], counter: ['shield'] }],
])('$id', (rules, victims) => {
  const gestures = Object.keys(victims);
  test.each(gestures.flatMap((a) => gestures.map((b) => [a, b])))('%s against %s scores as the table says', (a, b) => {
    const table = new TestTable(rules);
    throwAll(table, a, b);
    expect(table.view().scores).toEqual([Number(victims[a].includes(b)), Number(victims[b].includes(a))]);
    expect(table.view().lastRound.gestures).toEqual([a, b]);
  });
});

test('others learn only that a seat has thrown, and it cannot throw again', () => {
  const table = new TestTable(rockPaperScissors);
  throwAll(table, 'rock');
  expect(table.view(0)).toMatchObject({ thrown: [true, false], ownThrow: 'rock' });
  expect(JSON.stringify([table.view(1), table.view(null)])).not.toContain('rock');
  expect(table.move(0, { gesture: 'paper' })).toEqual({ rejected: 'not_your_turn' });
});

test('a seat scores a point for each opponent beaten, and must lead alone to win', () => {
  const table = new TestTable(rockPaperScissors, { seats: people(4), options: { pointsToWin: 2 } });
  throwAll(table, 'paper', 'paper', 'rock', 'rock');
  expect(table.match).toMatchObject({ status: 'playing', turn: 1 });
  throwAll(table, 'scissors', 'paper', 'paper', 'rock');
  expect(table.match.result).toEqual({ scores: [4, 3, 1, 1], ranks: [1, 2, 3, 3], reason: 'played' });
});

test('after a thousand rounds the scores decide', () => {
  const table = new TestTable(rockPaperScissors);
  for (let round = 0; round < 1000; round++) throwAll(table, 'rock', 'rock');
  expect(table.match.result).toMatchObject({ ranks: [1, 1], reason: 'played' });
});

test('of three, one who runs out of time is dropped, and the round resolves without them', () => {
  const table = new TestTable(rockPaperScissors, { seats: people(3) });
  throwAll(table, 'rock', null, 'paper');
  table.expire();
  expect(table.match).toMatchObject({ status: 'playing', turn: 1, waitingFor: [0, 2] });
  expect(table.view()).toMatchObject({
    dropped: [1],
    scores: [0, 0, 1],
    lastRound: { gestures: ['rock', null, 'paper'] },
  });
});

test('the throw of one who resigns is withdrawn', () => {
  const table = new TestTable(rockPaperScissors, { seats: people(3) });
  throwAll(table, 'paper');
  table.submit({ type: 'forfeit', seat: 0, reason: 'resigned' });
  throwAll(table, null, 'rock', 'rock');
  expect(table.view()).toMatchObject({ scores: [0, 0, 0], lastRound: { gestures: [null, 'rock', 'rock'] } });
});
