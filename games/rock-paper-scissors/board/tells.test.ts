import { expect, test } from 'vitest';
import { findTells, weighHabits } from './tells.ts';

const three = ['rock', 'paper', 'scissors'];
const tellsOf = (counts: Record<string, number>) =>
  findTells(weighHabits(three, counts))?.map(({ moment, choice }) => `${moment}.${choice}`);

test('with five gestures, chance keeps one throw in five and splits the rest', () => {
  const habits = weighHabits([...three, 'lizard', 'spock'], { 'won.kept': 3, 'won.up': 1 });
  expect(habits.map(({ choice, share, chance }) => [choice, share, chance])).toEqual([
    ['kept', 0.75, 0.2],
    ['up', 0.25, 0.4],
    ['down', 0, 0.4],
  ]);
});

test('a share is a tell only when there are enough throws to rule out luck', () => {
  expect(tellsOf({ 'throw.rock': 9 })).toBeUndefined();
  expect(tellsOf({ 'throw.rock': 10, 'throw.paper': 5, 'throw.scissors': 5 })).toEqual([]);
  expect(tellsOf({ 'throw.rock': 50, 'throw.paper': 25, 'throw.scissors': 25, 'lost.up': 20 })).toEqual([
    'lost.up',
    'throw.rock',
  ]);
});
