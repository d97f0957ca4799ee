import { makeRandom } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { bestAnswers } from './answers.ts';
import { circles } from './circle.ts';
import { forecast, learn, startMixture } from './mixture.ts';
import { boldness } from './nerve.ts';
import { rockPaperScissors, rockPaperScissorsLizardSpock } from './rules.ts';

const rounds = 300;
const range = (length) => [...Array(length).keys()];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const options = { pointsToWin: 500 };

/** `player` gives a place on the circle, from the rounds so far and the bot's memory. */
function duel(rules, level, player, { seed = 0, length = rounds } = {}) {
  const circle = circles[rules.id];
  const table = new TestTable(rules, { seats: ['person', level], options, seed });
  const past = { size: circle.length, theirs: [], ours: [] };
  const nets = range(length).map((round) => {
    const place = player({ ...past, round, memory: table.match.botMemories[1] });
    expect(table.move(0, { gesture: circle[place] })).toBeNull();
    const { gestures, points } = table.view().lastRound;
    past.theirs.push(place);
    past.ours.push(circle.indexOf(gestures[1]));
    return points[1] - points[0];
  });
  return { nets, ours: past.ours, net: mean(nets) * length, wins: nets.filter((net) => net === 1).length };
}

function cycling(cycle) {
  return ({ round }) => Number(cycle[round % cycle.length]);
}

/** Runs the bot's own predictors on the same history, and beats the throw that they advise. */
function countering(size) {
  let mixture = startMixture(size);
  return (past) => {
    if (past.round > 0) mixture = learn(mixture, past);
    return (bestAnswers(size, [forecast(mixture, size)]).at(-1) + 1) % size;
  };
}

/** The standard deviation of one match's net wins under uniform play. */
const chanceSpread = (size) => Math.sqrt((rounds * (size - 1)) / size);

test('hard wins nine rounds in ten against every cycle of up to five throws', () => {
  // The bot treats all places alike, so the cycles that begin with rock stand for the rest.
  const cycles = [1, 2, 3, 4, 5].flatMap((length) =>
    range(3 ** (length - 1)).map((n) => n.toString(3).padStart(length, '0')),
  );
  const missed = cycles.filter((cycle, seed) => duel(rockPaperScissors, 'hard', cycling(cycle), { seed }).wins < 270);
  expect(missed).toEqual([]);
});

describe.each([rockPaperScissors, rockPaperScissorsLizardSpock])('$id', (rules) => {
  const circle = circles[rules.id];
  const size = circle.length;

  test('easy throws every gesture alike, whatever it faces', () => {
    const { ours } = duel(rules, 'easy', cycling('0'), { length: 900 });
    for (const place of range(size)) expect(mean(ours.map((own) => Number(own === place)))).toBeCloseTo(1 / size, 1);
  });

  test('medium punishes a favourite throw, but misses a cycle', () => {
    expect(duel(rules, 'medium', cycling('00102')).net).toBeGreaterThan(90);
    expect(duel(rules, 'medium', cycling(range(size))).net).toBeLessThan(30);
  });

  test.each(['2', '01', '012', '001122', '0000001', '01021201', '0120210012'])(
    'hard wins nine rounds in ten against the cycle %s',
    (cycle) => {
      expect(duel(rules, 'hard', cycling(cycle)).wins).toBeGreaterThanOrEqual(270);
    },
  );

  test.each([
    ['copies its last throw', (_, ours) => ours],
    ['beats its last throw', (_, ours) => ours + 1],
    ['stays after a win and otherwise shifts', (theirs, ours) => (theirs === (ours + 1) % size ? theirs : theirs + 1)],
  ])('hard reads a player who %s', (_, react) => {
    const player = ({ theirs, ours }) => react(theirs.at(-1) ?? 0, ours.at(-1) ?? 0) % size;
    expect(duel(rules, 'hard', player).wins).toBeGreaterThanOrEqual(270);
  });

  test.each([
    ['always', () => true],
    ['whenever it is bold, and baits it otherwise', (memory) => memory !== null && boldness(memory.nerve) > 0.5],
  ])('hard loses no more than chance to a player who counters it %s', (_, strikes) => {
    const seeds = range(12);
    const nets = seeds.map((seed) => {
      const counter = countering(size);
      const player = (past) => {
        const answer = counter(past);
        return strikes(past.memory) ? answer : 0;
      };
      return duel(rules, 'hard', player, { seed }).net;
    });
    expect(mean(nets)).toBeGreaterThan(-chanceSpread(size));
    expect(Math.min(...nets)).toBeGreaterThan(-3 * chanceSpread(size));
  });

  test('hard keeps its lead when it is found out, and attacks again when it is safe', () => {
    const counter = countering(size);
    const player = (past) => {
      const answer = counter(past);
      return past.round >= 100 && past.round < 300 ? answer : 0;
    };
    const { nets } = duel(rules, 'hard', player, { length: 400 });
    expect(mean(nets.slice(100, 300))).toBeGreaterThan(-0.25);
    expect(mean(nets.slice(350))).toBeGreaterThan(0.9);
  });

  test.each(['medium', 'hard'])('%s answers the whole table, and forgets those who leave', (level) => {
    const table = new TestTable(rules, { seats: [level, ...Array(7).fill('person')], options });
    const play = () => {
      for (const _ of range(20)) {
        for (const seat of table.match.waitingFor) table.move(seat, { gesture: circle[seat <= 2 ? 0 : size - 1] });
      }
      return table.view().recentRounds.map(({ points }) => points[0]);
    };
    expect(Math.min(...play())).toBeGreaterThanOrEqual(5);
    for (const seat of [3, 4, 5, 6, 7]) table.submit({ type: 'forfeit', seat, reason: 'resigned' });
    expect(play()).toEqual(Array(6).fill(2));
  });
});

test('a round is noted once, however many views show it', () => {
  const table = new TestTable(rockPaperScissors, { seats: ['person', 'person', 'hard'], options });
  for (const seat of [0, 1]) table.move(seat, { gesture: 'rock' });
  const noted = table.match.botMemories[2];
  table.move(0, { gesture: 'paper' });
  expect(noted.throws[0]).toEqual([0]);
  expect(table.match.botMemories[2]).toBe(noted);
});

test('memory stops growing in a long match', () => {
  const random = makeRandom('long', 'throws');
  const sizes = [];
  const player = ({ memory }) => {
    sizes.push(JSON.stringify(memory).length);
    return random(3);
  };
  duel(rockPaperScissors, 'hard', player, { length: 1000 });
  expect(Math.max(...sizes)).toBeLessThan(3000);
});
