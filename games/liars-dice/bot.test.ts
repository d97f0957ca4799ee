import { makeRandom } from 'parlour/game';
import { expect, test } from 'vitest';
import { legalMoves } from './bids.ts';
import { bot } from './bot.ts';
import { plainOdds } from './odds.ts';
import { liarsDice } from './rules.ts';

const level = (name) => (view, seat, random) => bot.choose({ level: name, view, seat, memory: null }, random);

/** Makes the move that is most likely to be right. Of bids that are equally likely, it makes the highest. */
function byPlainOdds(view, seat) {
  const rated = legalMoves(view, seat).map((move) => ({
    move,
    odds: Math.round(1e9 * (move.bid ? plainOdds(move.bid, view) : 1 - plainOdds(view.bid, view))),
    height: move.bid ? 6 * move.bid.count + move.bid.face : 0,
  }));
  return rated.sort((one, other) => other.odds - one.odds || other.height - one.height)[0].move;
}

/** How many seeded duels the first player wins. Each opens half of them. */
function winsOf(player, opponent, duels: number): number {
  let wins = 0;
  for (let duel = 0; duel < duels; duel++) {
    const moment = { at: 0, random: makeRandom('duel', String(duel)) };
    let state = liarsDice.setup({ seats: 2, options: { onesWild: true, timePercent: 100 }, tuning: {} }, moment);
    while (state.out.length === 0) {
      const seat = state.toMove;
      const choose = seat === duel % 2 ? player : opponent;
      state = state.shown
        ? liarsDice.timeout(state, [], moment)
        : liarsDice.play(state, seat, choose(liarsDice.view(state, seat), seat, moment.random), moment).state;
    }
    if (state.out[0] !== duel % 2) wins++;
  }
  return wins;
}

test('the plain odds are those of the dice that cannot be seen', () => {
  const view = { dice: [1, 4], counts: [2, 2], onesWild: true };
  const odds = [2, 3, 4].map((count) => plainOdds({ count, face: 4 }, view));
  expect(odds).toEqual([1, expect.closeTo(5 / 9), expect.closeTo(1 / 9)]);
  expect(plainOdds({ count: 2, face: 4 }, { ...view, onesWild: false })).toBeCloseTo(11 / 36);
});

test('each level beats the one below it', { tags: ['long'], timeout: 120_000 }, () => {
  expect(winsOf(level('medium'), level('easy'), 100)).toBeGreaterThan(60);
  expect(winsOf(level('hard'), level('medium'), 50)).toBeGreaterThan(30);
});

test('hard wins at least 550 of 1,000 duels against the plain odds', { tags: ['long'], timeout: 600_000 }, () => {
  const wins = winsOf(level('hard'), byPlainOdds, 1000);
  console.info(`Hard wins ${wins} duels`);
  expect(wins).toBeGreaterThanOrEqual(550);
});
