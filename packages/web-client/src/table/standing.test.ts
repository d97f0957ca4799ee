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

test('a racer whose time ran out is not said to have resigned', () => {
  const stopped = { ...finished([1], 0, 'resigned'), forfeits: [{ seats: [0], reason: 'resigned' }] };
  expect(standingOf(stopped).details).toHaveLength(1);
  expect(standingOf({ ...stopped, roomId: 'room' }).details).toEqual([]);
});

const forfeits = [
  { seats: [0], reason: 'resigned' },
  { seats: [2], reason: 'timeout' },
];

test('each seat that went out is given its own reason', () => {
  expect(standingOf({ ...finished([3, 1, 2], 1, 'timeout'), forfeits })).toEqual({
    headline: { key: 'status.youWon' },
    details: [
      { key: 'ending.resigned', seats: [0] },
      { key: 'ending.timeout', seats: [2] },
    ],
  });
});

test('a player whom the clock has dropped from a game that goes on is told so', () => {
  const match = { status: 'playing', seat: 2, waitingFor: [1, 3], forfeits };
  expect(standingOf(match).details).toEqual([{ key: 'ending.youTimedOut', seats: [2] }]);
  expect(standingOf({ ...match, seat: 1 }).details).toEqual([]);
});

test('an abandoned game says whose time ran out, or that it was called off', () => {
  const detailsOf = (abandoned) => standingOf({ status: 'abandoned', result: null, abandoned }).details;
  expect(detailsOf({ seats: [0], reason: 'timeout' })).toEqual([{ key: 'ending.timeout', seats: [0] }]);
  expect(detailsOf({ seats: [], reason: 'aborted' })).toEqual([{ key: 'ending.aborted' }]);
});

test('teammates win together, and nobody wins an unranked game', () => {
  const ended = (seat: number, result) => standingOf({ ...finished(result.ranks, seat), result }).headline;
  const teams = { ranks: [1, 3, 1], teams: ['red', 'blue', 'red'] };
  expect(ended(2, teams)).toEqual({ key: 'status.teamWon' });
  expect(ended(1, teams)).toEqual({ key: 'status.won', seats: [0, 2] });
  expect(ended(0, { ranks: [1, 1], unranked: true })).toEqual({ key: 'status.over' });
});

test.each([
  [{ waitingFor: [1], mayMove: [0] }, 'status.mayMove'],
  [{ waitingFor: [], mayMove: [1] }, 'status.underWay'],
  [{ waitingFor: [], seconds: 3 }, 'status.pause'],
  [{ waitingFor: [0], substitutes: [0], forfeits }, 'status.theirTurn'],
])('%j reads as %s for the first seat', (fields, key) => {
  expect(standingOf({ status: 'playing', seat: 0, ...fields }).headline.key).toBe(key);
});
