import type { Match } from '@parlour/protocol';
import { expect, test } from 'vitest';
import { standingOf } from './standing.ts';

function finished(ranks: number[], seat: number | null, reason = 'played') {
  const players = ranks.map((_, index) => ({ name: `Player ${index}` }));
  return { status: 'finished', seat, players, waitingFor: [], result: { ranks, reason } } as unknown as Match;
}

test('a shared first place names its winners, even to one of them', () => {
  expect(standingOf(finished([1, 3, 1], 0)).headline).toEqual({ key: 'status.won', seats: [0, 2] });
});

test('equal ranks all round are a draw', () => {
  expect(standingOf(finished([1, 1, 1], null)).headline).toEqual({ key: 'status.draw' });
});

test('a game played alone is neither won nor drawn', () => {
  expect(standingOf(finished([1], 0, 'resigned')).headline).toEqual({ key: 'status.over' });
});

test('a forfeit names the seat that came last', () => {
  expect(standingOf(finished([2, 1], 1, 'timeout'))).toEqual({
    headline: { key: 'status.youWon' },
    detail: { key: 'ending.timeout', seats: [0] },
  });
});
