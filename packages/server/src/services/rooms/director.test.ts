// Random evenings, through the real decisions, director and fold. Only the matches are made up.
import { makeRandom } from '@parlour/engine';
import { advanceRoom, formats, memberOf, runningContest, tablesUnderWay, unopenedRoom } from '@parlour/rooms';
import { expect, test } from 'vitest';
import * as decisions from './decisions.ts';
import { Director } from './director.ts';

const duel = { min: 2, max: 2 };
const kinds = [
  ...['knockout', 'round-robin', 'swiss'].map((format) => ({ format, seats: duel })),
  { format: 'arena', seats: duel, durationMs: 60_000 },
  { format: 'table', seats: { min: 3, max: 5 }, joinsLate: true },
  { format: 'table', seats: { min: 1, max: 1 }, durationMs: 60_000, takesBots: false },
];

function openEvening(seed, { hasGame = true } = {}) {
  const opener = { draft: () => ({ record: { id: `match ${matches++}` } }) };
  const games = { find: () => (hasGame ? {} : undefined) };
  const logger = { error: ({ err }) => expect.fail(err.stack) };
  const director = new Director(opener, games, { stopped: false }, logger);
  let matches = 0;
  const evening = {
    director,
    now: 0,
    log: [],
    room: unopenedRoom,
    append(input) {
      evening.log.push(input);
      evening.room = advanceRoom(evening.room, input);
    },
    /** Takes what is due, then the decision, then what that makes due. */
    decide(decision = () => null) {
      catchUp();
      const input = decision(evening.room, evening.now)?.input;
      if (input) evening.append(input);
      catchUp();
    },
    play(kind, pauseMs = 0) {
      const usual = { game: 'game', rounds: null, durationMs: null, takesBots: true, joinsLate: false };
      evening.decide(decisions.play({ ...usual, ...kind, pauseMs, id: `at ${evening.room.seq}`, seed }));
    },
    end({ matchId }, ranks, late = []) {
      evening.append({ type: 'results', at: evening.now, results: [{ matchId, ranks, scores: ranks, late }] });
      catchUp();
    },
  };
  function catchUp() {
    for (let steps = 0, due = true; due; steps++) {
      if (steps > 50) expect.fail('The room spins');
      due = director.due(evening.room, evening.now);
      if (due) evening.append(due.input);
    }
  }
  evening.append({ type: 'open', at: 0, hostId: 'p0', plays: true, idleMs: 3_600_000 });
  return evening;
}

function expectOnePlaceEach(room) {
  const entrants = room.contest?.entrants.map(({ id }) => id) ?? [];
  const seated = tablesUnderWay(room).flatMap(({ playerIds }) => playerIds);
  const lists = [seated, entrants, room.members.map(({ id }) => id)];
  if (lists.some((ids) => new Set(ids).size < ids.length)) expect.fail(`Someone is there twice: ${lists.join(' / ')}`);
  if (!seated.every((id) => entrants.includes(id))) expect.fail(`Not all of ${seated} have entered`);
}

test.each(kinds)('a $format for $seats.max never spins, seats nobody twice, and ends, whatever people do', (kind) => {
  for (let seed = 0; seed < 40; seed++) {
    const random = makeRandom(`${seed}`, kind.format);
    const evening = openEvening(`${seed}`);
    const { decide, director } = evening;
    const someone = () => evening.room.members[random(evening.room.members.length)].id;
    const person = () => `p${random(12)}`;
    const contest = () => runningContest(evening.room);
    const scores = () => contest() && formats[kind.format].standings(contest()).map(({ score }) => score);

    function endOne() {
      const tables = tablesUnderWay(evening.room);
      const table = tables[random(tables.length || 1)];
      if (!table) return;
      const ranks = table.playerIds.map(() => 1 + random(2));
      evening.end(table, ranks, random(8) === 0 ? [0] : []);
    }
    function logIn() {
      const [id, before] = [someone(), scores()];
      if (memberOf(evening.room, id).bot) return;
      decide(decisions.transfer(id, `account ${evening.room.seq}`));
      expect(scores()).toEqual(before);
    }
    const actions = [
      ...Array(8).fill(endOne),
      logIn,
      () => decide(decisions.join(person())),
      () => decide(random(4) === 0 ? decisions.remove(someone()) : decisions.leave(someone())),
      () => decide(decisions.sitOut(person(), random(2) === 0)),
      () => decide(random(4) === 0 ? decisions.addBot('easy') : decisions.takeOver(person(), 5000)),
      () => decide(decisions.set({ paused: random(4) === 0, manualRounds: random(4) === 0 })),
      () => decide(director.startRound(contest()?.id ?? '', (contest()?.round ?? 0) + 1)),
      () => decide(random(10) === 0 ? decisions.endContest(contest()?.id ?? '') : undefined),
      () => evening.play(kind, 10_000 * random(2)),
    ];

    for (let place = 1; place < 3 + random(8); place++) decide(decisions.join(`p${place}`));
    evening.play(kind);
    for (let step = 0; step < 150; step++) {
      evening.now += random(3000);
      decide();
      const { room } = evening;
      actions[random(actions.length)]();
      expectOnePlaceEach(evening.room);
      if (room.settings.paused && evening.room.settings.paused)
        expect(evening.room.contest.pairings).toHaveLength(room.contest.pairings.length);
    }

    decide(decisions.set({ paused: false, manualRounds: false }));
    for (let step = 0; contest() && step < 1000; step++) {
      evening.now += 2000;
      decide();
      endOne();
    }
    const { room, log } = evening;
    expect([contest(), room.endedAt]).toEqual([null, null]);
    const given = room.finished.flatMap(({ placings }) => placings);
    for (const { id, points } of room.members)
      expect(points).toBe(given.reduce((sum, placing) => sum + (placing.playerId === id ? placing.points : 0), 0));
    // As a node that loads it from a checkpoint has it.
    const stored = (value) => JSON.parse(JSON.stringify(value));
    const half = log.length >> 1;
    const checkpoint = stored(log.slice(0, half).reduce(advanceRoom, unopenedRoom));
    expect(stored(log.slice(half)).reduce(advanceRoom, checkpoint)).toEqual(room);
  }
});

test('a room whose game has gone still gets a new host, and closes', () => {
  const evening = openEvening('gone', { hasGame: false });
  evening.decide(decisions.join('p1'));
  evening.play(kinds[0]);
  evening.decide(decisions.takeOver('p1', 5000));
  for (const now of [5000, 3_605_000]) {
    evening.now = now;
    evening.decide();
  }
  expect(evening.room).toMatchObject({ hostId: 'p1', endedAt: 3_605_000, finished: [{}] });
});

test('an arena ends early rather than grow without bound', () => {
  const evening = openEvening('arena');
  evening.decide(decisions.join('p1'));
  evening.play(kinds[3]);
  const { contest } = evening.room;
  const played = { ...contest.pairings[0], outcome: { at: 0, ranks: [1, 2], scores: [1, 0] } };
  evening.room = {
    ...evening.room,
    contest: { ...contest, pairings: [...Array(19_998).fill(played), ...contest.pairings] },
  };
  for (const next of [1, 0]) {
    evening.end(tablesUnderWay(evening.room)[0], [1, 2]);
    expect(tablesUnderWay(evening.room)).toHaveLength(next);
  }
  expect(evening.room.finished).toHaveLength(1);
});

test('one player can make 1,000 changes and then only leave, which stops nobody else', () => {
  const evening = openEvening('restless');
  const as = (id, decision) => evening.decide(decisions.counted(id, decision));
  as('p1', decisions.join('p1'));
  for (let tap = 0; tap < 1100; tap++) as('p1', decisions.sitOut('p1', tap % 2 === 0));
  expect(evening.room.seq).toBe(1000);
  as('p1', decisions.leave('p1'));
  as('p0', decisions.set({ chat: false }));
  expect(evening.room.seq).toBe(1002);
  expect(decisions.counted('p1', decisions.join('p1'))(evening.room, 0)).toEqual({
    rejected: 'too_large',
    reason: 'changes',
    limit: 1000,
  });
});
