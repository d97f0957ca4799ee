import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { liarsDice } from './rules.ts';
import { terminal } from './terminal.ts';

/** A table of people, who hold these dice. */
function tableWith(hands: number[][], options = {}) {
  const table = new TestTable(liarsDice, { seats: hands.map(() => 'person'), options });
  table.match = { ...table.match, game: { ...table.match.game, hands } };
  return table;
}

const bid = (count: number, face: number) => ({ bid: { count, face } });
const call = { call: true };
const resign = (table, seat: number) => expect(table.submit({ type: 'forfeit', seat, reason: 'resigned' })).toBeNull();

test('a bid needs more dice, or as many of a higher face, and no more than the table has', () => {
  const table = new TestTable(liarsDice);
  expect(table.move(0, call)).toMatchObject({ reason: 'no_bid' });
  expect(table.move(0, bid(3, 4))).toBeNull();
  for (const low of [bid(3, 4), bid(3, 3), bid(2, 6)]) expect(table.move(1, low)).toMatchObject({ reason: 'too_low' });
  expect(table.move(1, bid(11, 2))).toMatchObject({ reason: 'too_many' });
  for (const odd of [bid(4, 7), bid(0, 5), bid(4.5, 5), { call: false }, { ...call, ...bid(4, 4) }]) {
    expect(table.move(1, odd)).toMatchObject({ rejected: 'malformed_move' });
  }
  for (const [place, raise] of [bid(3, 5), bid(4, 1), bid(10, 6)].entries()) {
    expect(table.move((place + 1) % 2, raise)).toBeNull();
  }
  expect(liarsDice.legalMoves(table.view(0), 0)).toEqual([call]);
});

test.each([
  { onesWild: true, face: 4, found: 3, loser: 1 },
  { onesWild: false, face: 4, found: 2, loser: 0 },
  { onesWild: true, face: 1, found: 1, loser: 0 },
])('a call of three of face $face finds $found, where onesWild is $onesWild', ({ onesWild, face, found, loser }) => {
  const hands = [
    [1, 4],
    [4, 6],
  ];
  const table = tableWith(hands, { onesWild });
  table.move(0, bid(3, face));
  expect(table.view()).toMatchObject({ dice: [], hands: null, bid: { count: 3, face } });
  table.move(1, call);
  expect(table.view()).toMatchObject({ phase: 'reveal', hands, call: { found, loser } });
  expect(table.match).toMatchObject({ waitingFor: [], seconds: 6 });

  table.expire();
  expect(table.view()).toMatchObject({ round: 2, hands: null, bid: null, toMove: loser });
  expect([table.view(loser).dice.length, table.view(1 - loser).dice.length]).toEqual([1, 2]);
});

test('ranks follow the order of going out, whatever someone does afterwards', () => {
  const table = tableWith([[2], [3], [4], [5]]);
  table.move(0, bid(4, 6));
  table.move(1, call);
  table.expire();
  expect(table.view().toMove).toBe(1);
  resign(table, 2);
  resign(table, 0);
  table.move(1, bid(2, 1));
  table.move(3, call);
  const { loser } = table.view().call;
  expect(table.match.result.ranks).toEqual(loser === 1 ? [4, 2, 3, 1] : [4, 1, 3, 2]);
});

test("a leaver's dice go unseen, and the round is rolled again", () => {
  const table = new TestTable(liarsDice, { seats: ['person', 'person', 'person'] });
  table.move(0, bid(12, 2));
  resign(table, 1);
  expect(table.view()).toMatchObject({ round: 2, counts: [5, 0, 5], bid: null, hands: null, toMove: 2 });
});

test('the game goes on past a slow player, who has less time until they play again', () => {
  const table = new TestTable(liarsDice, { options: { timePercent: 200 } });
  expect(table.match.seconds).toBe(110);
  table.expire();
  expect(table.view()).toMatchObject({ bid: { count: 1, face: 2 }, away: [0] });
  table.move(1, bid(1, 3));
  expect(table.match.seconds).toBe(20);
  table.move(0, bid(1, 4));
  table.move(1, bid(3, 4));
  expect(table.match.seconds).toBe(90);
  table.expire();
  expect(table.view().call.caller).toBe(0);
});

test('the move made for a slow player is the same whatever the dice', () => {
  const played = [1, 2, 3, 4, 5, 6].map((face) => {
    const table = tableWith([Array(5).fill(face), Array(5).fill(7 - face)]);
    table.move(0, bid(1, 5));
    while (table.view().phase === 'bidding') table.expire();
    return JSON.stringify(table.view().bids);
  });
  expect(new Set(played).size).toBe(1);
});

test('a terminal shows only its own dice, and reads bids and calls', () => {
  const view = tableWith([[2, 3], [6]]).view(0);
  const drawn = terminal.draw(view, { seat: 0, names: ['Ann', 'Bo'], paint: (_, text) => text });
  expect(drawn).toMatch(/2 3 +Ann\n +\? +Bo/);
  expect(['3 5', '12x6', 'Liar!', '3 7'].map(terminal.parse)).toEqual([bid(3, 5), bid(12, 6), call, null]);
});
