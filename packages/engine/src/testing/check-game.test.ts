import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { checkGame } from './check-game.ts';
import { record } from './recordings.ts';
import { TestTable } from './table.ts';

/** Seats add 1 or 2 in turn, and whoever reaches 9 wins. */
const race = {
  id: 'race',
  version: 1,
  seats: { min: 2, max: 4 },
  setup: ({ seats }) => ({ seats, total: 0, turn: 0, out: [] }),
  status: ({ seats, total, turn, out }) => {
    const all = [...Array(seats).keys()];
    const playing = all.filter((seat) => !out.includes(seat));
    const scores = all.map((seat) => Number(total >= 9 && seat === playing[(turn - 1) % playing.length]));
    return { turn, waitingFor: total >= 9 ? [] : [playing[turn % playing.length]], scores };
  },
  play: (state, _seat, { add }) => ({ state: { ...state, total: state.total + add, turn: state.turn + 1 } }),
  view: ({ total }) => ({ total }),
  legalMoves: () => [{ add: 1 }, { add: 2 }],
};

/** The race, with more fields in the state after each move. */
const noting = (more) => ({
  play: (state, seat, move, moment) => ({
    state: { ...race.play(state, seat, move).state, ...more(state, move, moment) },
  }),
});
const dealing = (more) => ({ setup: (table, moment) => ({ ...race.setup(table), ...more(moment, table) }) });
const timed = { status: (state) => ({ ...race.status(state), seconds: state.total >= 9 ? undefined : 5 }) };
const hiding = {
  ...dealing(({ random }) => ({ secret: random(5) })),
  testing: { disguise: (state, _viewer, random) => ({ ...state, secret: random(5) }) },
};
const writing = {
  schemas: { move: z.strictObject({ word: z.string().max(3) }) },
  legalMoves: undefined,
  play: (state, seat, { word }) => race.play(state, seat, { add: 1 + word.length }),
};
const { random: capturedRandom } = Math;
let counter = 0;
let lastDeal = 0;

function failureOf(changes, options) {
  try {
    checkGame({ ...race, ...changes }, { matches: 12, ...options });
  } catch (error) {
    expect(error.name).toBe('GameCheckError');
    return error.message;
  }
  return 'no failure';
}

describe('a broken game fails, with the reason', () => {
  test.each(
    Object.entries({
      'play mutates': noting((state) => ({ size: state.out.push(1) })),
      'view mutates': { view: (state) => Object.assign(state, { seen: true }) },
      'play mutates what': noting((_state, move) => Object.assign(move, { seen: true })),
      'replayView breaks schemas.view': { schemas: { view: z.object({ total: z.int() }) }, replayView: () => ({}) },
      'legalMoves mutates': { legalMoves: (view) => delete view.total && [{ add: 1 }] },
      'play calls Date.now': noting(() => ({ late: Date.now() < 0 })),
      'view calls new Date': { view: () => ({ old: new Date().getFullYear() < 0 }) },
      'setup calls Math.random': dealing(() => ({ rare: Math.random() > 1 })),
      'calls crypto.randomUUID': dealing(() => ({ size: crypto.randomUUID().length })),
      'calls crypto.randomInt': dealing(() => ({ zero: randomInt(1) })),
      'calls performance.now': noting(() => ({ late: performance.now() < 0 })),
      'play is not deterministic. Called again, state.id': noting(() => ({ id: counter++ })),
      'play is not deterministic. Called again, state.luck': noting(() => ({ luck: capturedRandom() })),
      'view is not deterministic': { view: () => ({ id: counter++ }) },
      'same moves replay differently': {
        ...dealing(({ random }) => {
          lastDeal = random(1000);
          return {};
        }),
        ...noting(() => ({ deal: lastDeal })),
      },
      'state.winner is undefined': noting(() => ({ winner: undefined })),
      'After play: state.mean is NaN': noting(() => ({ mean: 0 / 0 })),
      'After setup: state.hands is a Map': dealing(() => ({ hands: new Map() })),
      'state.seen is a Set': noting(() => ({ seen: new Set() })),
      'state.kit.bag is a Set': dealing(() => ({ kit: Object.freeze({ bag: new Set() }) })),
      'state.when is a Date': noting((_state, _move, { at }) => ({ when: new Date(at) })),
      'state.deck is a Deck': dealing(() => ({ deck: new (class Deck {})() })),
      'view.mean is NaN': { view: () => ({ mean: 0 / 0 }) },
      'view.seen is a Set': { view: () => ({ seen: new Set() }) },
      'play differs once the state has been through storage: state.place': {
        ...dealing(() => ((card) => ({ cards: [card], top: card }))({ face: 1 })),
        ...noting(({ cards, top }) => ({ place: cards.indexOf(top) })),
      },
      'never ends': noting(() => ({ total: 0 })),
      'never ends: it goes on': {
        status: () => ({ turn: 0, waitingFor: [], scores: [0, 0], seconds: 1 }),
        timeout: (state) => state,
      },
      'seat 0 is awaited, but has no legal move': { legalMoves: ({ total }) => (total === 4 ? [] : race.legalMoves()) },
      'No move was found that seat 0 can play': { ...writing, play: () => ({ illegal: 'no' }) },
      'legalMoves lists is refused: too_many': {
        play: (state, seat, move) =>
          state.total + move.add > 9 ? { illegal: 'too_many' } : race.play(state, seat, move),
      },
      'legalMoves lists is refused: add': { schemas: { move: z.object({ add: z.literal(1) }) } },
      'is accepted, though legalMoves does not list it': {
        schemas: { move: z.object({ add: z.int() }) },
        testing: { moves: () => [{ add: 3 }] },
      },
      'play throws TypeError': {
        schemas: { move: z.object({ add: z.int().min(1) }) },
        ...noting((_state, { add }) => ({ name: ['', 'one', 'two'][add].trim() })),
      },
      'breaks schemas.view: total': { schemas: { view: z.object({ total: z.int().max(8) }) } },
      'not as schemas.view declares: view.total': { schemas: { view: z.object({}) } },
      'A secret leaks to seat 1': { ...hiding, view: ({ secret }, seat) => ({ odd: seat === 1 && secret % 2 }) },
      'With it disguised, status.seconds': {
        ...hiding,
        status: (state) => ({ ...race.status(state), seconds: state.total >= 9 ? undefined : 5 + state.secret }),
        timeout: (state) => ({ ...state, turn: state.turn + 1 }),
      },
      'disguise never changes': { testing: { disguise: (state) => state } },
      'though noSecrets is set': { view: (_state, seat) => ({ seat }), testing: { noSecrets: true } },
      'could not be in: view.total': { imagine: () => race.setup({ seats: 2 }) },
      'that seat cannot move in it': { imagine: ({ total }) => ({ ...race.setup({ seats: 2 }), total }) },
      'blank changes the match': { ...writing, blank: () => ({ word: '' }) },
      'drop throws': { drop: (state) => state.missing.field },
      'a seat that was dropped': { drop: (state) => state },
      'After join: status.scores must be': { join: (state) => ({ state }) },
      'timeout throws': { ...timed, timeout: (state) => state.missing.field },
      'After timeout: status.turn must be': { ...timed, timeout: (state) => ({ ...state, turn: state.turn - 1 }) },
      'status.turn must rise': noting(() => ({ turn: 0 })),
      "bot's move is refused": { bot: { choose: () => ({ add: 3 }) } },
      'bot.choose calls Math.random': { bot: { choose: () => ({ add: Math.ceil(Math.random()) }) } },
      'habits throws': { habits: (views) => views[99].total },
      'The message won (en): The message is not valid ICU': { messages: { en: { won: '{name wins' } } },
      'The message won (fr): The message lacks {name}': { messages: { en: { won: '{name}' }, fr: { won: '{nom}' } } },
    }),
  )('%s', (reason, changes) => {
    expect(failureOf(changes, { matches: 6 })).toContain(reason);
  });

  test('a rule that loops for ever is stopped', () => {
    const setup = () => {
      for (;;);
    };
    expect(failureOf({ setup }, { patienceSeconds: 0.1 })).toContain('has not returned after 0.1 seconds');
  });
});

test('a failure shows the shortest moves, at the smallest table', () => {
  const message = failureOf(noting((state, { add }) => (state.total + add === 8 ? state.missing.field : {})));
  expect(message).toContain('check-game.test.ts');
  expect(message).toContain('with 2 seats');
  expect(message.match(/\d\. .*/g)).toEqual(
    [0, 1, 0, 1].map((seat, step) => `${step + 1}. seat ${seat} plays {"add":2}`),
  );
});

test('a call of a clock or of chance is placed on its own line', () => {
  for (const stray of [() => ({ die: Math.random() }), () => ({ year: new Date().getFullYear() })])
    expect(failureOf(noting(stray))).toMatch(/\n {2}at .*check-game\.test\.ts:\d+/);
});

test('the clocks and sources of chance are put back, also after a failure', () => {
  const globals = () => [Date, Date.now, Math.random, performance.now, crypto.randomUUID, process.hrtime, console.log];
  const before = globals();
  failureOf(noting(() => ({ now: Date.now() })));
  expect(globals()).toEqual(before);
});

test('a change to rules that have recorded matches fails', () => {
  const recorded = mkdtempSync(join(tmpdir(), 'parlour-recorded-'));
  onTestFinished(() => rmSync(recorded, { recursive: true }));
  expect(failureOf({}, { recorded })).toContain('race-v1.jsonl is missing');
  const table = new TestTable(race);
  for (let turn = 0; turn < 5; turn++) table.move(turn % 2, { add: 2 });
  record(race, recorded, [table.record()]);
  expect(failureOf({}, { recorded })).toBe('no failure');
  expect(failureOf({ view: ({ total }) => ({ total: -total }) }, { recorded })).toContain('no longer replays');
});

describe('an unusual game passes', () => {
  const everyone = ({ seats, out }) => [...Array(seats).keys()].filter((seat) => !out.includes(seat));
  const party = {
    seats: { min: 3, max: 30 },
    schemas: { move: z.strictObject({ answer: z.string().max(20) }) },
    legalMoves: undefined,
    setup: ({ seats }) => ({ seats, turn: 0, out: [], answers: {} }),
    status: (state) => ({
      turn: state.turn,
      waitingFor: [],
      scores: Array(state.seats).fill(0.5),
      teams: Array.from({ length: state.seats }, (_, seat) => seat % 2),
      ...(state.turn < 4 && { mayMove: state.turn % 2 ? [] : everyone(state), seconds: 0.5 }),
    }),
    play: (state, seat, { answer }) => ({ state: { ...state, answers: { ...state.answers, [seat]: answer } } }),
    view: ({ answers }, seat) => ({ own: answers[seat] }),
    timeout: (state) => ({ ...state, turn: state.turn + 1 }),
    join: (state) => (state.turn > 1 ? { illegal: 'late' } : { state: { ...state, seats: state.seats + 1 } }),
    drop: (state, seats) => ({ ...state, out: [...state.out, ...seats] }),
    blank: () => ({ answer: '' }),
  };

  test.each(
    Object.entries({
      'with free text, timers, teams, latecomers and leavers': party,
      'with secrets that it keeps, and bots that search': {
        ...hiding,
        view: ({ secret: _, ...open }) => open,
        imagine: (view, _seat, random) => ({ ...view, secret: random(5) }),
      },
      'that is endless by design': { ...noting(() => ({ total: 0 })), testing: { endless: true } },
      'whose moves are numbers': {
        legalMoves: () => [0, 7],
        play: (state, seat, n) => race.play(state, seat, { add: n + 1 }),
      },
      'whose moves need examples': {
        ...writing,
        play: (state, seat, { word }) => (word === '!!!' ? race.play(state, seat, { add: 2 }) : { illegal: 'unknown' }),
        testing: { moves: () => [{ word: '!!!' }, { word: '?' }] },
      },
      'that makes dates of the time it is given': noting((_state, _move, { at }) => ({
        day: new Date(at).toISOString(),
      })),
      'that reads the order of keys': {
        schemas: { options: z.record(z.string(), z.int()) },
        testing: { options: [{ b: 1, a: 2 }] },
        legalMoves: () => [{ note: 0, add: 2 }],
        ...dealing((_moment, { options }) => ({ first: Object.keys(options)[0] })),
        ...noting((_state, move) => ({ last: Object.keys(move)[0] })),
      },
      'that shares constants, and changes copies': {
        ...dealing(() => ((row) => ({ rows: [row, row] }))([0])),
        ...noting((state) => ({ rows: structuredClone(state).rows.reverse() })),
      },
      'for one, with options that have no default': {
        seats: { min: 1, max: 1 },
        schemas: { options: z.object({ lead: z.int().min(0).max(9) }) },
        ...dealing((_moment, { options }) => ({ total: options.lead })),
      },
      'that calls its own functions through this': {
        view(state) {
          return this.status(state).scores;
        },
      },
    }),
  )('%s', (_name, changes) => {
    expect(failureOf(changes)).toBe('no failure');
  });

  test('that lists only some of its moves, with a warning', () => {
    const { warnings } = checkGame(
      { ...race, schemas: { move: z.strictObject({ add: z.int().min(1) }) } },
      { matches: 2 },
    );
    expect(warnings).toEqual([expect.stringContaining('though legalMoves does not list it')]);
  });
});
