import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { werewolf } from './rules.ts';
import type { Phase, Role } from './schemas.ts';
import { castOf } from './village.ts';

/** At its first night, with the roles in order: the wolves, the seer, the doctor and the villagers. */
function village(seats: number, setup = {}) {
  const rules = { ...werewolf, setup: (...given) => ({ ...werewolf.setup(...given), roles: castOf(seats) }) };
  const table = new TestTable(rules, { seats: Array(seats).fill('person'), ...setup });
  function until(phase: Phase) {
    for (let turns = 0; turns < 200 && table.view().phase !== phase; turns++) table.expire();
    expect(table.view().phase).toBe(phase);
    return table.view();
  }
  function all(kind: string, targets: Record<number, number | null>) {
    for (const [seat, target] of Object.entries(targets)) expect(table.move(+seat, { [kind]: target })).toBeNull();
  }
  const resign = (seat: number) => table.submit({ type: 'forfeit', seat, reason: 'resigned' });
  until('night');
  return { table, until, all, resign, last: () => table.view().history.at(-1) };
}

test('every table has a seer and a doctor, and more wolves as it grows', () => {
  const count = (role: Role) =>
    [5, 7, 8, 14, 15, 20].map((seats) => {
      const table = new TestTable(werewolf, { seats: Array(seats).fill('person') });
      return table.match.occupants.filter((_, seat) => table.view(seat).role === role).length;
    });
  expect(count('wolf')).toEqual([1, 1, 2, 2, 3, 3]);
  expect([...count('seer'), ...count('doctor')]).toEqual(Array(12).fill(1));
});

describe('a night', () => {
  test('awaits nobody, offers every role the same picks, and lasts as long when all have picked', () => {
    const { table, all } = village(5);
    const { deadline, turn } = table.match;
    for (const seat of [0, 1, 2, 3, 4]) {
      const others = [0, 1, 2, 3, 4].filter((other) => other !== seat);
      expect(werewolf.legalMoves(table.view(seat), seat)).toEqual(others.map((pick) => ({ pick })));
    }
    all('pick', { 0: 1, 1: 2, 2: 3, 3: 4, 4: 0 });
    expect(table.match).toMatchObject({ deadline, turn, waitingFor: [], mayMove: [0, 1, 2, 3, 4] });
  });

  test('kills the choice of most wolves, or else the latest, and shows that card', () => {
    const three = village(15);
    three.all('pick', { 0: 7, 1: 7, 2: 8, 4: 9 });
    expect(three.until('dawn').roles.filter(Boolean)).toEqual(['villager']);
    expect(three.last().removed).toBe(7);

    const two = village(8);
    two.all('pick', { 0: 5, 1: 6, 3: 4 });
    two.all('pick', { 0: 7 });
    expect(two.table.view(1).picks).toEqual([
      { seat: 1, target: 6 },
      { seat: 0, target: 7 },
    ]);
    two.until('dawn');
    expect(two.last().removed).toBe(7);
  });

  test('spares whom the doctor guards, and tells the seer alone, at dawn', () => {
    const { table, all, until } = village(7);
    all('pick', { 0: 4, 1: 0, 2: 4 });
    expect(table.view(1).visions).toEqual([]);
    expect(until('dawn').alive).not.toContain(false);
    expect(table.view(1).visions).toEqual([{ seat: 0, isWolf: true }]);
    expect(table.view(2).visions).toEqual([]);
  });

  test('is harmless at first at a small table', () => {
    const { all, until, last } = village(6);
    all('pick', { 0: 4, 2: 3 });
    expect(until('dawn').alive).not.toContain(false);
    until('night');
    all('pick', { 0: 4, 2: 3 });
    until('dawn');
    expect(last().removed).toBe(4);
  });

  test('goes on by chance for roles that are away', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { table, until } = village(8, { seed });
      expect(until('over').winner).toBe('wolves');
      expect(table.view().alive.slice(0, 2)).toEqual([true, true]);
      expect(table.view(2).visions).not.toEqual([]);
    }
  });
});

describe('a day', () => {
  test.each([
    ['most votes remove a seat', { 0: 3, 1: 3, 2: 4 }, 3],
    ['a tie removes nobody', { 0: 3, 1: 3, 2: 4, 3: 4 }, null],
    ['nor does a win for nobody', { 0: 3, 1: null, 2: null }, null],
    ['nor does silence', {}, null],
  ])('%s', (_, votes, removed) => {
    const { all, until, last } = village(5);
    until('day');
    all('vote', { ...(removed && { 1: 4 }) });
    until('last-call');
    all('vote', votes);
    until('verdict');
    expect(last()).toMatchObject({ kind: 'day', removed });
  });

  test('comes to its last call once all are ready, and not because all have voted', () => {
    const { table, all, until } = village(5);
    until('day');
    all('vote', { 0: 1, 1: 0, 2: 0, 3: 0, 4: 0 });
    for (const seat of [0, 1, 2, 3]) table.move(seat, { ready: true });
    table.move(0, { ready: false });
    table.move(4, { ready: true });
    expect(table.view()).toMatchObject({ phase: 'day', ready: [1, 2, 3, 4] });
    table.move(0, { ready: true });
    expect(table.view().phase).toBe('last-call');
    expect(table.view().votes).toHaveLength(5);
  });

  test('lets anyone claim to be the seer, once', () => {
    const { table, all, until } = village(5);
    until('day');
    all('claim', { 0: 3 });
    expect(table.view()).toMatchObject({ claims: [{ seat: 0, target: 3 }], votes: [{ seat: 0, target: 3 }] });
    expect(table.move(0, { claim: 4 })).toMatchObject({ reason: 'claimed' });
  });

  test('is lengthened by the host', () => {
    const { table, until } = village(5, { options: { timePercent: 200 } });
    expect(table.match.seconds).toBe(40);
    until('day');
    expect(table.match.seconds).toBe(180);
  });
});

describe('the end', () => {
  test('the village wins together, with its dead and with one of them who has gone home', () => {
    const { table, all, until, resign } = village(7);
    all('pick', { 0: 4, 2: 3 });
    until('day');
    expect(table.move(4, { vote: 0 })).toMatchObject({ rejected: 'not_your_turn' });
    expect(table.move(3, { vote: 4 })).toMatchObject({ reason: 'not_alive' });
    resign(4);
    all('vote', { 1: 0 });
    expect(until('verdict').winner).toBeNull();
    expect(until('over').roles).toEqual(castOf(7));
    expect(table.match.result).toMatchObject({
      ranks: [7, 1, 1, 1, 1, 1, 1],
      teams: ['wolves', ...Array(6).fill('village')],
    });
  });

  test('someone who leaves alive is shown, takes their votes along, and ranks last', () => {
    const { table, all, until, resign } = village(5);
    until('day');
    const { deadline } = table.match;
    all('vote', { 1: 4, 4: 2, 2: 0 });
    resign(4);
    expect(table.view()).toMatchObject({
      votes: [{ seat: 2, target: 0 }],
      roles: [null, null, null, null, 'villager'],
    });
    expect(table.match.deadline).toBe(deadline);
    until('over');
    expect(table.match.result.ranks).toEqual([4, 1, 1, 1, 5]);
  });

  test('the wolves win as soon as they equal the rest', () => {
    const { table, resign } = village(8);
    for (const seat of [7, 6, 5]) resign(seat);
    expect(table.view().phase).toBe('night');
    resign(4);
    expect(table.view()).toMatchObject({ phase: 'finale', winner: 'wolves' });
  });
});
