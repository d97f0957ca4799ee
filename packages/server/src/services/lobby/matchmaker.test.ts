import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePairs } from './matchmaker.ts';

test('the longest wait gets the nearest rating within its window', () => {
  const tickets = [1500, 1900, 1620, 1450].map((rating) => ({ playerId: String(rating), game: 'a', rating }));
  const ratingsOf = (window) => makePairs(tickets, () => window).map((pair) => pair.map(({ rating }) => rating));
  expect(ratingsOf(150)).toEqual([[1500, 1450]]);
  expect(ratingsOf(280)).toEqual([
    [1500, 1450],
    [1900, 1620],
  ]);
});

test('nobody is paired twice, with themselves, across games or against their wish, and no two who could be are left', () => {
  const ticket = fc.record({
    playerId: fc.constantFrom(...'pqrstuv'),
    game: fc.constantFrom('a', 'b'),
    rating: fc.nat(600),
    kind: fc.constantFrom('guest', 'account', 'bot_account'),
    opponents: fc.constantFrom('people', 'bots', 'anyone'),
  });
  const property = fc.property(fc.array(ticket), (tickets) => {
    const pairs = makePairs(tickets, () => 200);
    const paired = pairs.flat().map(({ playerId }) => playerId);
    const wants = (a, b) => ['anyone', b.kind === 'bot_account' ? 'bots' : 'people'].includes(a.opponents);
    const suit = (a, b) =>
      wants(a, b) &&
      wants(b, a) &&
      a.playerId !== b.playerId &&
      a.game === b.game &&
      Math.abs(a.rating - b.rating) <= 200;
    const left = tickets.filter(({ playerId }) => !paired.includes(playerId));
    expect(new Set(paired).size).toBe(paired.length);
    expect(pairs.every(([a, b]) => suit(a, b))).toBe(true);
    expect(left.some((a) => left.some((b) => suit(a, b)))).toBe(false);
  });
  fc.assert(property, { seed: 7 });
});
