import { botLevels, makeRandom } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import { bot } from './bot.ts';
import { werewolf } from './rules.ts';
import { simulate } from './simulate.ts';
import { castOf } from './village.ts';

const random = makeRandom('bots', 'test');

/** Seats 0 and 1 are wolves, 2 is the seer and 3 the doctor. */
function atNight() {
  const rules = { ...werewolf, setup: (...given) => ({ ...werewolf.setup(...given), roles: castOf(8) }) };
  const table = new TestTable(rules, { seats: Array(8).fill('person') });
  table.expire();
  table.expire();
  const choose = (seat: number, level = 'hard') => bot.choose({ level, seat, view: table.view(seat) }, random);
  return { table, choose };
}

test('every role makes exactly one move in a night', () => {
  const { table, choose } = atNight();
  for (const seat of table.match.mayMove) expect(table.move(seat, choose(seat))).toBeNull();
  expect(table.match.mayMove.map((seat) => choose(seat))).toEqual(Array(8).fill(undefined));
});

test('the seer speaks up, villagers believe it, and a hard wolf answers in kind', () => {
  const { table, choose } = atNight();
  for (const [seat, pick] of [7, 7, 0, 4].entries()) table.move(seat, { pick });
  table.expire();
  table.expire();
  expect(choose(2, 'easy')).toEqual({ vote: 0 });
  expect(choose(2)).toEqual({ claim: 0 });
  table.move(2, { claim: 0 });
  expect(choose(5)).toEqual({ vote: 0 });
  expect(choose(0, 'medium')).toEqual({ vote: 2 });
  expect(choose(0)).toEqual({ claim: 2 });
});

test.each([5, 7, 8, 14, 15])('neither side nearly always wins at a table of %i', (seats) => {
  const ends = botLevels.flatMap((level) => Array.from({ length: 20 }, () => simulate(seats, level, random)));
  const share = ends.filter(({ winner }) => winner === 'village').length / ends.length;
  expect(share).toBeGreaterThan(0.2);
  expect(share).toBeLessThan(0.85);
});
