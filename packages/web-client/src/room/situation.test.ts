import { expect, test } from 'vitest';
import { situationOf } from './situation.ts';

const playerIds = ['ann', 'bo'];

/** What Ann and Bo are told after a match in a knockout's first round. */
function toldAfter(ranks: number[], winnerId: string | null, byes: string[] = []) {
  const contest = {
    format: 'knockout',
    round: 1,
    matches: [],
    byes,
    results: [{ round: 1, playerIds, ranks }],
    bracket: [[{ playerIds, winnerId }]],
    standings: playerIds.map((playerId) => ({ playerId })),
  };
  const room = { contest, members: playerIds.map((id) => ({ player: { id } })) };
  return playerIds.map((id) => situationOf(room, contest, id, 0));
}

test('both are told when a lot has decided their tie, after draws or with both absent', () => {
  expect(toldAfter([1, 1], 'bo')).toEqual(['room.now.lostLot', 'room.now.wonLot']);
  expect(toldAfter([2, 2], 'ann')).toEqual(['room.now.wonLot', 'room.now.lostLot']);
});

test('a win, a draw that is to be replayed and a walkover are no lot', () => {
  expect(toldAfter([1, 2], 'ann')).toEqual(['room.now.won', 'room.now.knockedOut']);
  expect(toldAfter([1, 1], null)).toEqual(['room.now.drew', 'room.now.drew']);
  expect(toldAfter([1, 1], 'ann', ['ann'])).toEqual(['room.now.bye', 'room.now.knockedOut']);
});
