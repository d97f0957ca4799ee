import { makeRandom } from 'parlour/game';
import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { countPoints, fit, limits, side, simplify } from './drawing.ts';
import { consequences } from './rules.ts';
import type { ConsequencesView } from './schemas.ts';

type Table = TestTable<ConsequencesView>;

function open(seats: number, options = {}): Table {
  const table = new TestTable(consequences, { seats: Array(seats).fill('person'), options });
  table.expire();
  return table;
}

function fillRound(table: Table): void {
  for (const seat of table.match.waitingFor) {
    const { desk, round } = table.view(seat);
    expect(
      table.move(seat, desk.task === 'draw' ? { drawing: [[1, 0, 5, 5]] } : { text: `${seat} in ${round}` }),
    ).toBeNull();
  }
}

function finish(table: Table): ConsequencesView['album'] {
  while (table.view().phase === 'working') fillRound(table);
  while (table.match.status === 'playing') table.expire();
  return table.view().album;
}

test.each([
  [3, 3],
  [4, 4],
  [8, 7],
  [16, 5],
])('at a table of %i each chain has %i pages by different people, and nobody wins', (seats, length) => {
  const table = open(seats);
  const album = finish(table);
  expect(album).toHaveLength(seats);
  for (const chain of album) {
    expect(new Set(chain.map(({ seat }) => seat)).size).toBe(length);
    expect(chain.map(({ task }) => task)).toEqual(
      ['write', 'draw', 'describe', 'draw', 'describe', 'draw', 'describe'].slice(0, length),
    );
  }
  expect(table.match.result).toMatchObject({ unranked: true });
});

test('a draft passes on when time runs out, and a chain skips an empty page', () => {
  const table = open(3);
  table.move(0, { text: 'A whole  one\n' });
  table.move(1, { text: 'Half a', draft: true });
  table.move(2, { text: 'Rubbed out', draft: true });
  table.move(2, { text: '', draft: true });
  expect(table.match.waitingFor).toEqual([1, 2]);
  table.expire();
  expect([0, 1, 2].map((seat) => table.view(seat).desk)).toEqual(
    expect.arrayContaining([
      { task: 'draw', before: { text: 'A whole one' }, own: null },
      { task: 'draw', before: { text: 'Half a' }, own: null },
      { task: 'write', before: null, own: null },
    ]),
  );
});

test('a chain skips a seat that has left, and a drawing still follows words', () => {
  const table = open(4);
  fillRound(table);
  table.submit({ type: 'forfeit', seat: 2, reason: 'resigned' });
  const album = finish(table);
  expect(album.map(({ length }) => length).sort()).toEqual([3, 3, 3, 4]);
  for (const chain of album) expect(chain.slice(0, 3).map(({ task }) => task)).toEqual(['write', 'draw', 'describe']);
});

test('words may stand for a drawing, but no drawing for words', () => {
  const table = open(3);
  expect(table.move(0, { drawing: [[1, 0, 5, 5]] })).toMatchObject({ reason: 'words_only' });
  fillRound(table);
  for (const seat of [0, 1, 2]) table.move(seat, { text: 'Round, with ears' });
  expect(table.view(0).desk).toMatchObject({ task: 'describe', before: { text: 'Round, with ears' } });
});

test('a page cannot be sent without end', () => {
  const table = open(3);
  for (let count = 0; count < limits.movesPerPage; count++) expect(table.move(0, { text: 'Again' })).toBeNull();
  expect(table.move(0, { text: 'Again' })).toMatchObject({ reason: 'too_many' });
});

test('a host can lengthen the timers', () => {
  expect([100, 300].map((timePercent) => open(3, { timePercent }).match.seconds)).toEqual([52, 152]);
});

test('in the show each gives a page one heart, and only whoever began a chain turns its pages', () => {
  const table = open(3);
  while (table.view().phase === 'working') fillRound(table);
  const { turn } = table.match;
  const [{ id, seat }] = table.view().show.pages;
  const other = (seat + 1) % 3;
  expect(table.move(seat, { heart: id })).toMatchObject({ reason: 'own_page' });
  expect(table.move(other, { heart: 'r2p0' })).toMatchObject({ reason: 'not_shown' });
  expect(table.move(other, { next: turn })).toMatchObject({ reason: 'not_your_chain' });
  for (const _secondTap of [false, true]) expect(table.move(seat, { next: turn })).toBeNull();
  expect(table.move(other, { heart: id })).toBeNull();
  expect(table.move(other, { heart: id })).toMatchObject({ reason: 'loved_already' });
  expect(table.view().show.pages.map(({ hearts }) => hearts)).toEqual([[other], []]);
});

describe('a drawing', () => {
  test.each([
    ['markup', '<svg/>'],
    ['a point off the paper', [[1, 0, 5, side]]],
    ['half a point', [[1, 0, 5, 5, 5]]],
    ['an unknown colour', [[9, 0, 5, 5]]],
    ['an unknown width', [[1, 3, 5, 5]]],
    ['too many strokes', Array(limits.strokes + 1).fill([1, 0, 5, 5])],
    ['too many points', [[1, 0, ...Array(2 * limits.points + 2).fill(5)]]],
  ])('with %s is refused', (_, drawing) => {
    const table = open(3);
    fillRound(table);
    expect(table.move(0, { drawing })).toMatchObject({ rejected: 'malformed_move' });
  });

  test('loses the points on a straight line, and keeps a corner and a turning back', () => {
    expect(simplify([1, 0, 0, 0, 5, 0, 20, 0, 10, 0, 10, 9], 1)).toEqual([1, 0, 0, 0, 20, 0, 10, 0, 10, 9]);
  });

  test.each([1, 600])('of two minutes of scribbling in %i strokes fits, and keeps them all', (strokes) => {
    const random = makeRandom('0'.repeat(64), 'scribble');
    // Two loops a second with a shaking hand, at sixty points a second.
    const point = (at: number) => [Math.cos, Math.sin].map((wave) => Math.round(250 + 150 * wave(at / 5)) + random(6));
    const each = 7200 / strokes;
    const scribble = Array.from({ length: strokes }, (_, stroke) => [
      ...[1, 0],
      ...Array.from({ length: each }, (_, at) => point(stroke * each + at)).flat(),
    ]);
    const drawing = fit(scribble);
    expect(drawing).toHaveLength(strokes);
    expect(countPoints(drawing)).toBeGreaterThan(limits.points / 2);
    const table = open(3);
    fillRound(table);
    expect(table.move(0, { drawing })).toBeNull();
  });

  test('of the largest size on every page still leaves an album that fits in a view', () => {
    const dots = Array(limits.strokes - 1).fill([8, 2, 500, 500]);
    const drawing = [...dots, [8, 2, ...Array(2 * (limits.points - dots.length)).fill(500)]];
    // Eleven seats make the most drawings. Playing them all at this size would take seconds.
    const table = open(11);
    expect(finish(table).flat()).toHaveLength(77);
    const text = '\ud800'.repeat(limits.text);
    const hearts = [...Array(10).keys()];
    const { game } = table.match;
    const pages = game.pages.map((page) => ({
      ...page,
      hearts,
      content: page.task === 'draw' ? { drawing } : { text },
    }));
    expect(JSON.stringify(consequences.view({ ...game, pages }, 0)).length).toBeLessThan(1_000_000);
  });
});
