import { makeRandom, pick } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { circles } from './circle.ts';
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

/** Reads the bot's memory, and beats the throw that it favours. */
function counter({ size, memory }) {
  return ((memory?.answers.places.at(-1) ?? 0) + 1) % size;
}

/** Beats what the bot has most often thrown after its last two throws. */
function counting({ ours }) {
  const counts = [0, 0, 0];
  for (let round = 2; round < ours.length; round++)
    if (ours[round - 1] === ours.at(-1) && ours[round - 2] === ours.at(-2)) counts[ours[round]]++;
  return (counts.indexOf(Math.max(...counts)) + 1) % 3;
}

/** Beats what the bot threw after the latest of the longest runs like its present one. */
function matching({ ours }) {
  const text = ours.join('');
  for (let run = Math.min(12, text.length - 1); run > 0; run--) {
    const at = text.lastIndexOf(text.slice(-run), text.length - run - 1);
    if (at !== -1) return (ours[at + run] + 1) % 3;
  }
  return 0;
}

/** The standard deviation of one match's net wins under uniform play. */
const chanceSpread = (size) => Math.sqrt((rounds * (size - 1)) / size);

test.each(range(4))('hard wins nine rounds in ten against every cycle of up to five throws (part %i)', (part) => {
  // The bot treats all places alike, so the cycles that begin with rock stand for the rest.
  const cycles = [1, 2, 3, 4, 5].flatMap((length) =>
    range(3 ** (length - 1)).map((n) => n.toString(3).padStart(length, '0')),
  );
  const missed = cycles.filter(
    (cycle, seed) => seed % 4 === part && duel(rockPaperScissors, 'hard', cycling(cycle), { seed }).wins < 270,
  );
  expect(missed).toEqual([]);
});

test.each([
  ['counts its throws', counting],
  ['matches its history', matching],
])('hard outwits a player who %s', (_, player) => {
  expect(duel(rockPaperScissors, 'hard', player).net).toBeGreaterThan(100);
});

test('hard reads a player who mostly throws what they have thrown least', () => {
  const random = makeRandom('level', 'throws');
  const player = ({ theirs }) => {
    const counts = range(3).map((place) => theirs.filter((own) => own === place).length);
    const rarest = range(3).filter((place) => counts[place] === Math.min(...counts));
    return random(5) === 0 ? random(3) : pick(rarest, random);
  };
  expect(duel(rockPaperScissors, 'hard', player).net).toBeGreaterThan(60);
});

test.each(['medium', 'hard'])('%s plays on from the memory in a checkpoint of Parlour 0.1', (level) => {
  const table = new TestTable(rockPaperScissors, { seats: ['person', level], options });
  for (const _ of range(4)) table.move(0, { gesture: 'rock' });
  const mixtures = level === 'hard' ? [{ opinions: [[0, 110, 0]], weights: [0.04] }, null] : [];
  const throws = [Array(4).fill(0), [2, 1, 0, 1]];
  table.match = { ...table.match, botMemories: [null, { round: 4, throws, mixtures, nerve: 4 }] };
  for (const _ of range(10)) table.move(0, { gesture: 'rock' });
  expect(table.match.botMemories[1].throws).toEqual(['0'.repeat(14), expect.stringMatching(/^2101\d{10}$/)]);
  expect(table.view().lastRound.gestures).toEqual(['rock', 'paper']);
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
    [
      'whenever it is bold, and baits it otherwise',
      (memory) => memory !== null && boldness(memory.nerve, memory.answers.edge) > 0.5,
    ],
  ])('hard loses no more than chance to a player who counters it %s', (_, strikes) => {
    const seeds = range(12);
    const nets = seeds.map((seed) => {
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
  expect(noted.throws[0]).toBe('0');
  expect(table.match.botMemories[2]).toBe(noted);
});

test('memory stays small in the longest match', () => {
  const random = makeRandom('long', 'throws');
  const sizes = [];
  const player = ({ memory }) => {
    sizes.push(JSON.stringify(memory).length);
    return random(3);
  };
  duel(rockPaperScissors, 'hard', player, { length: 1000 });
  expect(Math.max(...sizes)).toBeLessThan(7000);
});
