import { TestTable } from 'parlour/game/testing';
import { expect, test } from 'vitest';
import game from '../index.ts';
import { styles } from './styles.ts';
import { extremes, playOut } from './trials.ts';

const players = { ...styles, ...extremes };

test.each([
  ['hard', 'medium'],
  ['medium', 'easy'],
  ['hard', 'rush'],
  ['hard', 'turtle'],
] as const)('%s wins most games against %s', (one, other) => {
  const seeds = [0, 1, 2, 3, 4, 5];
  const wins = seeds.filter((seed) => playOut([players[other], players[one]], seed).ending?.winners[0] === 1);
  expect(wins.length).toBeGreaterThan(seeds.length / 2);
});

test('a bot accepts an alliance with its equal', () => {
  const table = new TestTable(game, { seats: ['person', 'hard', 'hard'] });
  table.move(0, { offer: 1 });
  table.expire();
  table.expire();
  expect(table.view().empires.map(({ side }) => side)).toEqual([0, 0, 2]);
});

test('the bot of a first game takes only a few planets, and leaves a beginner who does nothing their home', () => {
  const bots = Array((game.firstGame?.seats ?? 0) - 1).fill('easy');
  const table = new TestTable(game, { seats: ['person', ...bots], options: game.firstGame?.options });
  while (table.match.status === 'playing') table.expire();
  const { empires, tick } = table.view();
  expect(empires[0]?.planets).toBe(1);
  expect(empires[1]?.planets).toBe(styles.easy.enough);
  expect(tick * Number(game.firstGame?.options.tickSeconds)).toBeLessThanOrEqual(300);
});
