import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ticTacToe } from '../../../games/tic-tac-toe/rules.ts';
import { rematchOccupants } from './seating.ts';
import { TestTable } from './testing/table.ts';
import { dueExpiry } from './timing.ts';

/** Everyone bids at once, for two rounds, and scores their bids. */
const bidding = {
  id: 'bidding',
  version: 1,
  seats: { min: 2, max: 4 },
  schemas: { options: z.object({}), move: z.int() },
  bot: { instant: true, choose: () => 5 },
  setup: ({ seats }) => {
    const all = [...Array(seats).keys()];
    return { turn: 0, all, waitingFor: all, scores: all.map(() => 0) };
  },
  status: (state) => state,
  play: (state, seat, bid) => ({
    state: without({ ...state, scores: state.scores.with(seat, state.scores[seat] + bid) }, [seat]),
  }),
  drop: (state, seats) => without({ ...state, all: state.all.filter((seat) => !seats.includes(seat)) }, seats),
  view: () => ({}),
};

function without(state, seats) {
  const waitingFor = state.waitingFor.filter((seat) => !seats.includes(seat));
  if (waitingFor.length > 0) return { ...state, waitingFor };
  return { ...state, turn: state.turn + 1, waitingFor: state.turn === 1 ? [] : state.all };
}

describe('seats', () => {
  test('a match starts when they are full', () => {
    const table = new TestTable(ticTacToe, { seats: ['person', null] });
    expect(table.move(0, { square: 'sq11' })).toEqual({ rejected: 'not_started' });
    table.submit({ type: 'join', occupant: { player: 'friend' } });
    expect(table.match).toMatchObject({ status: 'playing', seq: 1, turn: 0, waitingFor: [0] });
    expect(table.submit({ type: 'join', occupant: { player: 'late' } })).toEqual({ rejected: 'match_full' });
  });

  test('close up in order when the host starts early, if enough are there', () => {
    const table = new TestTable(bidding, { seats: ['person', null, 'person', null] });
    table.submit({ type: 'leave', seat: 2 });
    expect(table.submit({ type: 'start' })).toEqual({ rejected: 'too_few_players' });
    table.submit({ type: 'join', occupant: { bot: 'easy' }, seat: 3 });
    table.submit({ type: 'start' });
    expect(table.match.occupants).toEqual([{ player: 'p0' }, { bot: 'easy' }]);
    expect(table.match.waitingFor).toEqual([0]);
  });

  test('are swapped for a rematch, to which bots agree', () => {
    const { match } = new TestTable(ticTacToe, { seats: ['person', 'hard'] });
    expect(rematchOccupants(new TestTable(ticTacToe).match, [0])).toEqual([{ player: 'p0' }]);
    expect(rematchOccupants(match, [0])).toEqual([{ bot: 'hard' }, { player: 'p0' }]);
  });

  test('cannot undo a rematch by asking after it has begun', () => {
    const table = new TestTable(ticTacToe);
    table.submit({ type: 'forfeit', seat: 0, reason: 'resigned' });
    table.submit({ type: 'rematch', seat: 0, nextId: 'next' });
    table.submit({ type: 'rematch', seat: 1 });
    expect(table.match).toMatchObject({ rematchAsked: [0, 1], rematchId: 'next' });
  });
});

describe('the deadline', () => {
  test('starts again with each turn, and not with a simultaneous move', () => {
    const table = new TestTable(bidding, { turnSeconds: 10 });
    table.move(0, 1, 4000);
    expect(table.match).toMatchObject({ seq: 1, turn: 0, deadline: 10_000 });
    table.move(1, 1, 3000);
    expect(table.match).toMatchObject({ seq: 2, turn: 1, deadline: 17_000 });
  });

  test("gives a slow game one turn's time to fill, and a fast one the idle time", () => {
    const waiting = (turnSeconds) => new TestTable(ticTacToe, { seats: ['person', null], turnSeconds }).match.deadline;
    expect([waiting(86_400), waiting(5)]).toEqual([86_400_000, 1_800_000]);
  });

  test('bounds the whole wait for players, whoever comes and goes', () => {
    const table = new TestTable(bidding, { seats: ['person', null, null] });
    table.submit({ type: 'join', at: 1000, occupant: { player: 'friend' } });
    table.submit({ type: 'leave', at: 2000, seat: 1 });
    expect(table.match.deadline).toBe(1_800_000);
  });

  test('stamps an expiry however late it is noticed, and admits no move from then on', () => {
    const table = new TestTable(ticTacToe, { turnSeconds: 2 });
    expect(dueExpiry(table.match, 1999)).toBeNull();
    expect(dueExpiry(table.match, 99_999)).toEqual({ type: 'expire', at: 2000 });
    expect(table.move(0, { square: 'sq11' }, 2000)?.rejected).toBe('corrupt');
  });
});

describe('a pause', () => {
  test('for everyone gives back the time that it lasted, and at least what the resumption asks', () => {
    const table = new TestTable(ticTacToe, { turnSeconds: 10 });
    table.submit({ type: 'pause', at: 3000, hold: null });
    expect(dueExpiry(table.match, 99_999)).toBeNull();
    table.submit({ type: 'resume', at: 60_000, hold: null, atLeastMs: 5000 });
    expect(table.match.deadline).toBe(67_000);
    table.submit({ type: 'pause', at: 66_000, hold: null });
    table.submit({ type: 'resume', at: 70_000, hold: null, atLeastMs: 5000 });
    expect(table.match.deadline).toBe(75_000);
  });

  test("for one player stops the clock only in that player's turns", () => {
    const table = new TestTable(ticTacToe, { turnSeconds: 10 });
    table.submit({ type: 'pause', at: 1000, hold: 'p1' });
    expect(table.match.deadline).toBe(10_000);
    table.move(0, { square: 'sq11' }, 1000);
    expect(table.match.deadline).toBeNull();
    table.submit({ type: 'resume', at: 500_000, hold: 'p1' });
    expect(table.match.deadline).toBe(510_000);
  });
});

describe('an ending', () => {
  test.each([
    [5, 'timeout'],
    [undefined, 'idle'],
  ])('with turnSeconds %s is a loss by %s for the awaited seat', (turnSeconds, reason) => {
    const table = new TestTable(ticTacToe, { turnSeconds });
    table.move(0, { square: 'sq11' });
    table.expire();
    expect(table.match).toMatchObject({ status: 'finished', deadline: null, result: { ranks: [1, 2], reason } });
  });

  test('has no result before the start, before any move, or when time runs out on everyone', () => {
    const unstarted = new TestTable(ticTacToe, { seats: ['person', null] });
    unstarted.submit({ type: 'forfeit', seat: 0, reason: 'resigned' });
    const unplayed = new TestTable(ticTacToe);
    unplayed.expire();
    const deserted = new TestTable(bidding);
    deserted.move(0, 1);
    deserted.move(1, 2);
    deserted.expire();
    for (const { match } of [unstarted, unplayed, deserted])
      expect(match).toMatchObject({ status: 'abandoned', result: null });
  });

  test('ranks those who were dropped last, whatever they had scored', () => {
    const table = new TestTable(bidding, { seats: Array(4).fill('person') });
    table.move(0, 100);
    table.submit({ type: 'forfeit', seat: 0, reason: 'resigned' });
    table.move(1, 1);
    table.move(2, 1);
    table.expire();
    expect(table.match).toMatchObject({ status: 'playing', turn: 1, waitingFor: [1, 2] });
    table.move(1, 1);
    table.move(2, 1);
    expect(table.match.result).toEqual({ ranks: [4, 1, 1, 3], scores: [100, 2, 2, 0], reason: 'played' });
  });

  test('comes when only bots are left', () => {
    const table = new TestTable(bidding, { seats: ['person', 'easy', 'easy'] });
    table.submit({ type: 'forfeit', seat: 0, reason: 'resigned' });
    expect(table.match.result).toMatchObject({ ranks: [3, 1, 1], reason: 'resigned' });
  });
});
