import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { TestTable } from 'parlour/game/testing';
import { describe, expect, test } from 'vitest';
import { advance, mustAdvance, unopened } from '../packages/engine/src/advance.ts';
import { isRejection } from '../packages/engine/src/match.ts';
import { makeRandom, pick } from '../packages/engine/src/random.ts';
import { findDifference, replaySchema } from '../packages/engine/src/replay.ts';
import { botLevels } from '../packages/engine/src/rules.ts';
import { allRules, catalogue } from './index.ts';

const trials = Object.entries(import.meta.glob('./*/trial.ts', { eager: true })).flatMap(([path, { trials }]) =>
  trials.map((trial) => ({ ...trial, folder: new URL('.', new URL(path, import.meta.url)) })),
);

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

/** Plays a random match, with bots at some tables and now and then a forfeit, and shows `visit` each position. */
function playAtRandom({ rules, options = [{}], endless }, seed, visit = () => {}) {
  const random = makeRandom(String(seed), 'conformance');
  const count = rules.seats.min + random(rules.seats.max - rules.seats.min + 1);
  const withBots = rules.bot !== undefined && seed % 2 === 1;
  const seats = Array.from({ length: count }, (_, seat) => (withBots && seat > 0 ? pick(botLevels, random) : 'person'));
  const table = new TestTable(rules, { seats, options: pick(options, random), seed });

  for (let moves = 0; table.match.status === 'playing' && moves < 20_000; moves++) {
    visit(table, random);
    const seat = pick(table.match.waitingFor, random);
    const resigns = moves === endless || (count > 2 && random(30) === 0);
    const rejection = resigns
      ? table.submit({ type: 'forfeit', seat, reason: 'resigned' })
      : table.move(seat, pick(rules.legalMoves(table.view(seat), seat), random), random(3000));
    expect(rejection).toBeNull();
  }
  visit(table, random);
  return table;
}

const seeds = Array.from({ length: 12 }, (_, seed) => seed);
const viewersOf = (table) => [null, ...table.match.occupants.keys()];

describe.each(allRules)('$id, version $version', (rules) => {
  const trial = trials.find((candidate) => candidate.rules === rules);
  const everywhere = (visit) => seeds.map((seed) => playAtRandom(trial, seed, visit));

  test('random play ends, with a rank for every seat', () => {
    for (const { match } of everywhere()) {
      expect(match.status).toBe('finished');
      expect(match.result.ranks).toHaveLength(match.occupants.length);
      expect(match.result.ranks).toContain(1);
    }
  });

  test('state is plain JSON, and is never changed in place', () => {
    everywhere(({ match }) => {
      expect(throughJson(match)).toEqual(match);
      freeze(match);
    });
  });

  test('the turn never falls, and a seat is awaited once in each', () => {
    for (const { inputs } of everywhere()) {
      const moves = inputs.filter(({ type }) => type === 'move');
      const turns = moves.map(({ turn }) => turn);
      expect(turns).toEqual(turns.toSorted((a, b) => a - b));
      expect(new Set(moves.map(({ seat, turn }) => `${seat}:${turn}`)).size).toBe(moves.length);
      for (const [seq, input] of inputs.entries()) expect(input.turn ?? -1).toBeLessThan(seq);
    }
  });

  test('listed moves are accepted, and others refused', () => {
    everywhere((table) => {
      const { match } = table;
      for (const seat of match.waitingFor) {
        const view = table.view(seat);
        const legal = rules.legalMoves(view, seat);
        const attempt = (move) => advance(rules, match, { type: 'move', at: match.at, seat, turn: match.turn, move });
        const accepted = trial.candidateMoves(view).filter((move) => !isRejection(attempt(move)));
        expect(new Set(accepted.map((move) => JSON.stringify(move)))).toEqual(
          new Set(legal.map((move) => JSON.stringify(move))),
        );
        for (const junk of [null, 7, {}, { ...legal[0], extra: 1 }])
          expect(attempt(junk).rejected).toBe('malformed_move');
      }
    });
  });

  test('a move is stored as it was sent, so that a resend is recognised', () => {
    for (const { inputs } of everywhere()) {
      for (const { move } of inputs.filter(({ type }) => type === 'move'))
        expect(rules.schemas.move.parse(move)).toEqual(move);
    }
  });

  test('views hold what their schema declares, and no more', () => {
    everywhere((table) => {
      for (const view of viewersOf(table).map((viewer) => table.view(viewer)))
        expect(rules.schemas.view.parse(view)).toEqual(view);
    });
  });

  test('a replay gives the same state, from the start or from a checkpoint', () => {
    for (const { match, inputs } of everywhere()) {
      const fold = (from, log) => throughJson(log).reduce((state, input) => mustAdvance(rules, state, input), from);
      const half = inputs.length >> 1;
      expect(fold(unopened(match.terms), inputs)).toEqual(match);
      expect(fold(throughJson(fold(unopened(match.terms), inputs.slice(0, half))), inputs.slice(half))).toEqual(match);
    }
  });

  test('changing what a viewer may not know leaves their view equal', () => {
    let disguises = 0;
    everywhere((table, random) => {
      for (const viewer of viewersOf(table)) {
        // With no secrets, every viewer must see what a spectator sees.
        const other = trial.secrets?.disguise(table.match.game, viewer, random);
        if (other && JSON.stringify(other) !== JSON.stringify(table.match.game)) disguises++;
        expect(other ? rules.view(other, viewer) : table.view(null)).toEqual(table.view(viewer));
      }
    });
    expect(disguises > 0).toBe(trial.secrets !== null);
  });

  test('its recorded matches still replay', () => {
    const file = new URL(`recorded/${rules.id}-v${rules.version}.jsonl`, trial.folder);
    // A recording is made once, when a version is new, and is never rewritten.
    if (process.env.RECORD_MATCHES && !existsSync(file)) {
      mkdirSync(new URL('.', file), { recursive: true });
      writeFileSync(file, [0, 1, 2].map((seed) => `${JSON.stringify(playAtRandom(trial, seed).record())}\n`).join(''));
    }
    const replays = readFileSync(file, 'utf8').trim().split('\n');
    expect(replays.map((line) => findDifference(catalogue, replaySchema.parse(JSON.parse(line))))).toEqual([
      null,
      null,
      null,
    ]);
  });
});
