import fc from 'fast-check';
import { makeRandom } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { deal, perfectTurns } from './deck.ts';
import { memory } from './rules.ts';
import { addPoints, costOfMiss, missShownMs, pointsForMatch } from './scoring.ts';

const placesOf = ({ match }, face) => [match.game.deck.indexOf(face), match.game.deck.lastIndexOf(face)];

function flipBoth(table, [first, second], afterMs = 0) {
  expect([table.move(0, { flip: first }, afterMs), table.move(0, { flip: second })]).toEqual([null, null]);
  return table.view(0);
}

function clearLevel(table) {
  const { found, pairs } = table.view().stats;
  return Array.from({ length: pairs - found }, (_, face) => flipBoth(table, placesOf(table, found + face + 1)));
}

test('levels have 2, 4, 8, 12, 18, 24 … pairs, and one blank when the side is odd', () => {
  const decks = [1, 2, 3, 4, 5, 6, 66].map((level) => deal(level, makeRandom('seed', 'deal')));
  expect(decks.map(({ length }) => length)).toEqual([4, 9, 16, 25, 36, 49, 4489]);
  expect(decks.map((deck) => deck.filter((card) => card === 'blank').length)).toEqual([0, 1, 0, 1, 0, 1, 1]);
  for (const faces of decks.map((deck) => deck.filter((card) => card !== 'blank').sort((a, b) => a - b))) {
    expect(faces).toEqual(faces.map((_, index) => (index >> 1) + 1));
  }
});

test('the blank is as likely in one place as another', () => {
  const counts = Array(9).fill(0);
  for (let seed = 0; seed < 2700; seed++) counts[deal(2, makeRandom(String(seed), 'deal')).indexOf('blank')]++;
  expect(Math.min(...counts)).toBeGreaterThan(240);
  expect(Math.max(...counts)).toBeLessThan(360);
});

test('a missed pair shows until the next flip, which may be one of the two', () => {
  const table = new TestTable(memory);
  const [[a], [b]] = [placesOf(table, 1), placesOf(table, 2)];
  const missed = flipBoth(table, [a, b], 500);
  expect(missed).toMatchObject({
    faceUp: [a, b],
    hideAt: 500 + 1400,
    score: -5,
    last: { points: -5, index: b, turn: 2 },
  });
  expect([missed.cards[a], missed.cards[b]]).toEqual([1, 2]);
  table.move(0, { flip: b });
  expect(table.view()).toMatchObject({ faceUp: [b], hideAt: null });
  expect(table.view().cards.filter((card) => card !== null)).toEqual([2]);
});

test("the blank, a matched card, this turn's first card and an early next level are illegal", () => {
  const table = new TestTable(memory);
  clearLevel(table);
  table.move(0, { next: true });
  flipBoth(table, placesOf(table, 1));
  table.move(0, { flip: placesOf(table, 2)[0] });
  const flips = [placesOf(table, 'blank')[0], placesOf(table, 1)[0], placesOf(table, 2)[0], 9].map((flip) => ({
    flip,
  }));
  expect([...flips, { next: true }].map((move) => table.move(0, move).reason)).toEqual([
    'blank_card',
    'card_matched',
    'card_face_up',
    'no_such_card',
    'level_not_cleared',
  ]);
});

test('a streak multiplies by 10, 20, 30 from the second match, across levels, until a miss', () => {
  const table = new TestTable(memory);
  expect(clearLevel(table).map(({ last }) => last.points)).toEqual([150, 1500]);
  table.move(0, { next: true });
  expect(flipBoth(table, placesOf(table, 1)).last.points).toBe(300 * 20);
  flipBoth(table, [placesOf(table, 2)[0], placesOf(table, 3)[0]]);
  const views = clearLevel(table);
  expect(views.map(({ last }) => last.points)).toEqual([300, 3000, 6000]);
  expect(views[2]).toMatchObject({ cleared: true, stats: { turns: 5, misses: 1, bestStreak: 3, perfectTurns: 5.9 } });
});

test('harder, higher and quicker win more; harder costs more and shows less; speed is capped', () => {
  const { tuning } = new TestTable(memory).match.terms;
  const property = fc.property(
    fc.integer({ min: 1, max: 500 }),
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1000, max: 5000 }),
    (level, difficulty, ms) => {
      const [stakes, harder, higher] = [
        { level, difficulty },
        { level, difficulty: difficulty + 1 },
        { level: level + 1, difficulty },
      ].map((own) => ({ ...own, tuning }));
      const points = pointsForMatch(stakes, ms, 1);
      expect(pointsForMatch(harder, ms, 1)).toBeGreaterThan(points);
      expect(pointsForMatch(higher, ms, 1)).toBeGreaterThan(points);
      expect(pointsForMatch(stakes, 2 * ms, 1)).toBeLessThan(points);
      expect(pointsForMatch(stakes, 0, 1)).toBe(pointsForMatch(stakes, 1000, 1));
      expect(costOfMiss(harder)).toBeGreaterThan(costOfMiss(stakes));
      expect(missShownMs(harder)).toBeLessThan(missShownMs(stakes));
    },
  );
  fc.assert(property, { seed: 1 });
  expect(costOfMiss({ level: 1, difficulty: 1, tuning: { ...tuning, missPoints: 0 } })).toBe(1);
  expect(addPoints(Number.MAX_SAFE_INTEGER - 1, 1000)).toBe(Number.MAX_SAFE_INTEGER);
  expect(perfectTurns(1000)).toBe(1613.2);
});

test.each([
  ['resigned', (table) => table.submit({ type: 'forfeit', seat: 0, reason: 'resigned' })],
  ['idle', (table) => table.expire()],
])('a run that ends as %s keeps its score', (reason, end) => {
  const table = new TestTable(memory);
  clearLevel(table);
  end(table);
  expect(table.match.result).toEqual({ ranks: [1], scores: [1650], reason });
});
