import { makeRandom } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { formatNames } from './format.ts';
import { bracketOf, formats } from './index.ts';
import { mostReplays } from './knockout.ts';

const [firstWins, secondWins, drawn, bothLose] = [
  [1, 2],
  [2, 1],
  [1, 1],
  [2, 2],
];
const sizes = [2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 33, 200];

/** Keeps a draw as a room does. Entrants are called by their place: '0', '1' and so on. */
function open(name, size, settings = {}) {
  const format = formats[name];
  const draw = {
    seats: { min: 2, max: 2 },
    entrants: Array.from({ length: size }, (_, place) => ({ id: `${place}`, active: true })),
    round: 0,
    pairings: [],
    byes: [],
    rounds: 5,
    isTimeUp: false,
    pauseMs: 10,
    seed: `${size}`,
    ...settings,
  };
  const random = makeRandom(draw.seed, name);
  const contest = {
    draw,
    random,
    now: 0,
    playing: [],
    outlook: () => format.outlook(draw),
    standings: () => format.standings(draw),
    ranks: () => Object.fromEntries(format.standings(draw).map(({ playerId, rank }) => [playerId, rank])),
    pair() {
      const { round, tables, byes } = format.pair(draw, contest.now, random);
      const pairings = tables.map((playerIds) => ({ round, playerIds, outcome: null }));
      draw.round = round;
      draw.pairings.push(...pairings);
      draw.byes.push(...byes.map((playerId) => ({ round, playerId })));
      contest.playing.push(...pairings);
      return { tables, byes };
    },
    finish(ranks, scores = [], index = 0) {
      contest.playing.splice(index, 1)[0].outcome = { at: ++contest.now, ranks, scores };
    },
    leave(...ids) {
      for (const id of ids) draw.entrants[id].active = false;
    },
    enter: () => draw.entrants.push({ id: `${draw.entrants.length}`, active: true }),
  };
  return contest;
}

/** Plays to the end with results by lot, and checks what every format promises. With `churn`, people come and go. */
function play(name, size, { churn = false, ...settings } = {}) {
  const contest = open(name, size, settings);
  const { draw, random, playing } = contest;
  for (let step = 0; step < 2000; step++) {
    draw.isTimeUp = step > 25;
    const { next, notBefore = 0 } = contest.outlook();
    if (next === 'end') {
      expect(playing).toEqual([]);
      const standings = contest.standings();
      expect(standings.map(({ playerId }) => playerId).sort()).toEqual(draw.entrants.map(({ id }) => id).sort());
      expect(standings.filter(({ rank }, place) => rank !== place + 1 && rank !== standings[place - 1]?.rank)).toEqual(
        [],
      );
      expect(standings.filter(({ score }, place) => score > standings[place - 1]?.score)).toEqual([]);
      return contest;
    }
    if (next === 'round') expect(playing).toEqual([]);
    if (next !== 'nothing' && notBefore <= contest.now) {
      const { tables, byes } = contest.pair();
      const called = [...tables.flat(), ...byes];
      const placed = [...playing.flatMap(({ playerIds }) => playerIds), ...byes];
      expect(called).not.toEqual([]);
      expect(called.filter((id) => !draw.entrants[id].active)).toEqual([]);
      expect(new Set(placed).size).toBe(placed.length);
    } else {
      for (let count = 1 + random(playing.length + 1); count > 0 && playing.length > 0; count--) {
        const ranks = [firstWins, firstWins, secondWins, secondWins, drawn, drawn, bothLose][random(7)];
        contest.finish(ranks, [], random(playing.length));
      }
    }
    if (churn && random(3) === 0) contest.leave(random(draw.entrants.length));
    if (churn && random(4) === 0 && formats[name].isOpen && draw.entrants.length < 200) contest.enter();
  }
  throw new Error(`A ${name} of ${size} did not end`);
}

const meetingsOf = ({ pairings }) => pairings.map(({ playerIds }) => playerIds.toSorted().join());
const repeatsIn = (list) => list.length - new Set(list).size;
const sorted = (tables) => tables.map((ids) => ids.toSorted()).sort();

/** The greatest difference between anyone's first and second moves. */
function worstLead({ entrants, pairings }) {
  const leads = entrants.map(() => 0);
  for (const { playerIds } of pairings) {
    leads[playerIds[0]]++;
    leads[playerIds[1]]--;
  }
  return Math.max(...leads.map(Math.abs));
}

/** Finished matches, each as two one-digit ids around `>` for a win or `=` for a draw. */
function results(text) {
  return text.split(' ').map(([first, sign, second]) => ({
    round: 1,
    playerIds: [first, second],
    outcome: { at: 1, ranks: sign === '>' ? firstWins : drawn, scores: [] },
  }));
}

describe.each(formatNames)('every format: %s', (name) => {
  test('ends, ranks everyone and seats nobody twice at once, while people come and go', () => {
    for (const size of sizes)
      for (let run = 0; run < (size < 10 ? 8 : 1); run++) play(name, size, { churn: true, seed: `${size}:${run}` });
  });

  test('ends with one entrant left, unless it is an arena', () => {
    const contest = open(name, 3);
    contest.leave(0, 1);
    expect(contest.outlook().next).toBe(name === 'arena' ? 'nothing' : 'end');
  });

  test('suits a game that cannot seat two only if it is a table', () => {
    const fewest = [
      [1, 1],
      [1, 4],
      [3, 8],
    ].map(([min, max]) => formats[name].fewest({ min, max }));
    expect(fewest).toEqual(name === 'table' ? [2, 2, 3] : [null, 2, null]);
  });
});

describe('table', () => {
  test.each([
    [9, 2, 8, [5, 4], 0],
    [3, 2, 2, [2], 1],
    [7, 4, 5, [5], 2],
    [3, 1, 1, [1, 1, 1], 0],
    [200, 3, 99, [67, 67, 66], 0],
  ])('splits %i people for %i to %i seats into %j, with %i byes', (size, min, max, lengths, left) => {
    const { tables, byes } = open('table', size, { seats: { min, max } }).pair();
    expect([tables.map(({ length }) => length), byes.length]).toEqual([lengths, left]);
  });

  test('ranks by rank at the table, a latecomer too', () => {
    const contest = open('table', 5, { seats: { min: 2, max: 3 } });
    contest.pair();
    contest.enter();
    contest.playing[1].playerIds.push('5');
    contest.finish([3, 1, 2]);
    contest.finish([2, 3, 1]);
    expect(contest.ranks()).toEqual({ 2: 1, 5: 1, 4: 3, 1: 3, 0: 5, 3: 5 });
  });

  test('ranks a race by score, and puts those without a result last', () => {
    const contest = open('table', 4, { seats: { min: 1, max: 1 } });
    contest.pair();
    for (const score of [-2, 30, 7]) contest.finish([1], [score]);
    expect(contest.ranks()).toEqual({ 1: 1, 2: 2, 0: 3, 3: 4 });
  });
});

describe('knockout', () => {
  test('has byes in the first round alone, and ranks by the round reached', () => {
    for (const size of sizes) {
      const { draw, standings } = play('knockout', size);
      const rounds = Math.ceil(Math.log2(size));
      expect(draw.byes.map(({ round }) => round)).toEqual(Array(2 ** rounds - size).fill(1));
      expect(new Set(meetingsOf(draw)).size).toBe(size - 1);
      expect(standings()[0]).toEqual({ playerId: bracketOf(draw).at(-1)[0].winnerId, rank: 1, score: rounds });
      for (const { rank, score } of standings().slice(1)) expect(rank).toBe(2 ** (rounds - score - 1) + 1);
    }
  });

  test('replays a draw at once with the seats swapped, until a lot decides', () => {
    const contest = open('knockout', 4);
    contest.pair();
    let seats = contest.playing[1].playerIds;
    for (let replay = 0; replay < mostReplays; replay++) {
      contest.finish(drawn, [], 1);
      expect(contest.outlook()).toEqual({ next: 'matches', notBefore: 0 });
      seats = seats.toReversed();
      expect(contest.pair().tables).toEqual([seats]);
    }
    contest.finish(drawn, [], 1);
    expect([contest.outlook().next, contest.draw.round]).toEqual(['nothing', 1]);
    expect(seats).toContain(bracketOf(contest.draw)[0][1].winnerId);
  });

  test('draws a lot from the seed when both are absent', () => {
    const winners = [...'abcdefgh'].map((seed) => {
      const contest = open('knockout', 2, { seed });
      contest.pair();
      contest.finish(bothLose);
      return bracketOf(contest.draw)[0][0].winnerId;
    });
    expect(new Set(winners)).toEqual(new Set(['0', '1']));
  });

  test('shows rounds to come, and gives a walkover that leaving later does not undo', () => {
    const contest = open('knockout', 3);
    contest.pair();
    expect(bracketOf(contest.draw)).toEqual([
      [
        { playerIds: ['0', null], winnerId: '0' },
        { playerIds: ['1', '2'], winnerId: null },
      ],
      [{ playerIds: ['0', null], winnerId: null }],
    ]);
    contest.finish(drawn);
    contest.leave(1);
    expect(contest.pair()).toEqual({ tables: [], byes: ['2'] });
    contest.leave(2);
    expect([contest.outlook().next, contest.ranks()]).toEqual(['end', { 0: 1, 2: 2, 1: 3 }]);
  });
});

describe('round robin', () => {
  test('has each pair meet once, and shares first moves and byes', () => {
    for (const size of sizes) {
      const { draw } = play('round-robin', size);
      expect([draw.pairings.length, repeatsIn(meetingsOf(draw))]).toEqual([(size * (size - 1)) / 2, 0]);
      expect(worstLead(draw)).toBe(1 - (size % 2));
      expect(new Set(draw.byes.map(({ playerId }) => playerId)).size).toBe(size * (size % 2));
    }
  });

  test('gives what leavers forfeit to their opponents, without waiting for empty rounds', () => {
    const contest = open('round-robin', 4);
    contest.leave(2, 3);
    expect(contest.outlook()).toEqual({ next: 'matches', notBefore: 0 });
    expect(contest.pair().byes).toEqual(['0', '1']);
    contest.leave(1);
    expect(contest.standings().map(({ score }) => score)).toEqual([3, 1, 0, 0]);
  });

  test('breaks a tie by the match between the two', () => {
    const pairings = results('1>0 0>2 0>3 1>2 3>1 2>3');
    expect(open('round-robin', 4, { pairings }).ranks()).toEqual({ 1: 1, 0: 2, 2: 3, 3: 4 });
  });
});

describe('Swiss', () => {
  test('has no rematch or second bye, even with as many rounds as a round robin', () => {
    for (const size of sizes)
      for (let run = 0; run < (size < 13 ? 8 : 1); run++) {
        const rounds = Math.min(size - 1 + (size % 2), 11);
        const { draw } = play('swiss', size, { rounds, seed: `${size}:${run}` });
        expect(draw.pairings.length).toBe(rounds * Math.floor(size / 2));
        expect([repeatsIn(meetingsOf(draw)), repeatsIn(draw.byes.map(({ playerId }) => playerId))]).toEqual([0, 0]);
      }
  });

  test('has no rematch in a field that is matched in groups, however many rounds it plays', () => {
    expect(repeatsIn(meetingsOf(play('swiss', 70, { rounds: 60 }).draw))).toBe(0);
  });

  test('spreads rematches and byes evenly when there are too many rounds', () => {
    const { draw } = play('swiss', 3, { rounds: 6 });
    expect(meetingsOf(draw).sort()).toEqual(['0,1', '0,1', '0,2', '0,2', '1,2', '1,2']);
  });

  test('balances first moves', () => {
    for (const size of [12, 33, 200]) expect(worstLead(play('swiss', size, { rounds: 7 }).draw)).toBeLessThanOrEqual(2);
  });

  test('pairs equal scores', () => {
    const contest = open('swiss', 64);
    for (let round = 0; round < 5; round++) {
      const scores = new Map(contest.standings().map(({ playerId, score }) => [playerId, score]));
      expect(contest.pair().tables.filter(([one, other]) => scores.get(one) !== scores.get(other))).toEqual([]);
      while (contest.playing.length > 0) contest.finish(contest.random(2) ? firstWins : secondWins);
    }
  });

  test('seats a latecomer, and gives the bye to a low score', () => {
    const contest = open('swiss', 4, { round: 1, rounds: 2, pairings: results('0>1 2>3') });
    contest.enter();
    expect(['1', '3']).toContain(contest.pair().byes[0]);
  });

  test("breaks a tie by the opponents' scores", () => {
    const pairings = results('0>1 2>3 4=5 1>4 5>3');
    expect(open('swiss', 6, { pairings }).ranks()).toEqual({ 5: 1, 1: 2, 0: 3, 2: 4, 4: 5, 3: 6 });
  });
});

describe('arena', () => {
  test('has two who have just met wait for others, and parts them when others are free', () => {
    const contest = open('arena', 4);
    const before = contest.pair().tables;
    contest.finish(firstWins);
    expect(contest.outlook()).toEqual({ next: 'matches', notBefore: contest.now + contest.draw.pauseMs });
    contest.finish(firstWins);
    expect(contest.outlook()).toEqual({ next: 'matches', notBefore: 0 });
    expect(sorted(contest.pair().tables)).toEqual(sorted([0, 1].map((seat) => before.map((ids) => ids[seat]))));
    expect(contest.draw.round).toBe(2);
  });

  test('pairs two who are alone again at once, with the seats swapped', () => {
    const contest = open('arena', 2);
    const [seats] = contest.pair().tables;
    contest.finish(drawn);
    expect(contest.outlook()).toEqual({ next: 'matches', notBefore: 0 });
    expect(contest.pair().tables).toEqual([seats.toReversed()]);
  });

  test('leaves nobody out twice running, and gives no byes', () => {
    const contest = open('arena', 5);
    let waiting = [];
    for (let batch = 0; batch < 20; batch++) {
      const seated = contest.pair().tables.flat();
      expect(seated).toEqual(expect.arrayContaining(waiting));
      waiting = [...'01234'].filter((id) => !seated.includes(id));
      while (contest.playing.length > 0) contest.finish(firstWins);
    }
    expect(contest.draw.byes).toEqual([]);
  });

  test('lets matches end when time is up', () => {
    const contest = open('arena', 4);
    contest.pair();
    contest.draw.isTimeUp = true;
    contest.finish(firstWins);
    expect(contest.outlook().next).toBe('nothing');
    contest.finish(firstWins);
    expect(contest.outlook().next).toBe('end');
  });
});
