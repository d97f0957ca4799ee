import { botLevelsOf } from '@parlour/engine';
import { checkGame, TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import sealedBids from '../../../examples/sealed-bids.js';

describe('sealed bids', () => {
  test('conforms, leaks no bid, and gets three bots', () => {
    const disguise = (state, viewer, random) => ({
      ...state,
      bids: state.hands.map(
        (hand, seat) => state.bids[seat] && (seat === viewer ? state.bids[seat] : hand[random(hand.length)]),
      ),
    });
    expect(checkGame({ ...sealedBids, testing: { disguise } }, { matches: 6 }).warnings).toEqual([]);
    expect(botLevelsOf(sealedBids)).toEqual(['easy', 'medium', 'hard']);
  });

  test.each([
    [[2, 5, 3], 1],
    [[5, 5, 1], 2],
    [[4, 4, 4], null],
  ])('the bids %j give the prize to seat %s', (bids, winner) => {
    const table = new TestTable(sealedBids, { seats: bids.map(() => 'person') });
    const { prize } = table.view();
    for (const [seat, bid] of bids.entries()) table.move(seat, { bid });
    expect(table.view().scores).toEqual(bids.map((_, seat) => (seat === winner ? prize : 0)));
  });
});
