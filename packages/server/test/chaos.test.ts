/** @module-tag long */

import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { check } from './chaos/check.ts';
import { checkRooms } from './chaos/check-rooms.ts';
import { faultKinds } from './chaos/faults.ts';
import { outlastedItsClock } from './chaos/report.ts';
import { runChaos } from './chaos/run.ts';
import { startSite } from './chaos/site.ts';
import { catalogue } from './support/games.ts';
import { canStartCluster } from './support/postgres-cluster.ts';

const timeout = 300_000;

describe.skipIf(!canStartCluster)('after one fault of each kind', () => {
  let outcome;
  beforeAll(async () => {
    const site = await startSite();
    outcome = await runChaos(site, { seed: 'short', faults: faultKinds.length, moves: 500 }).finally(site.close);
  }, timeout);

  test('every promise holds', () => {
    expect(outcome.violations).toEqual([]);
  });

  test('every game and fault had its turn, and clocks met an outage longer than themselves', () => {
    const games = outcome.stored.map(({ terms }) => terms.game);
    expect(new Set(games)).toEqual(new Set(catalogue.current.map(({ id }) => id)));
    expect(outcome.stored.some(outlastedItsClock)).toBe(true);
    expect(new Set(outcome.faults.map(({ kind }) => kind))).toEqual(new Set(faultKinds));
  });

  test('a world went on ticking after an outage', () => {
    const logs = outcome.stored.filter(({ terms }) => terms.game === 'empires').map(({ log }) => log);
    expect(logs.map((log) => log.map(({ input }) => input.type)).join('\n')).toMatch(/expire.*resume.*expire/);
  });

  const append = (match, input) => match.log.push({ seq: match.log.length, input });
  const firstMove = ({ log }) => log.find(({ input }) => input.type === 'move').input;
  const isPlainDuel = ({ terms, result }) =>
    terms.game === 'tic-tac-toe' && !terms.turnSeconds && result?.reason === 'played';

  test.each([
    ['a log that was cut short', 'lost', (match) => match.log.pop()],
    ['a gap in a log', 'lost', (match) => match.log.splice(1, 1)],
    ['another move than was played', 'lost', (match) => Object.assign(firstMove(match), { move: {} })],
    ['a log that replays to other views', 'lost', (match) => Object.assign(match.terms, { idleSeconds: 9999 })],
    ['a match that has gone', 'lost', (_, stored) => stored.pop()],
    ['a move stored twice', 'doubled', (match) => append(match, firstMove(match))],
    ['a match made twice', 'doubled', (match, stored) => stored.push({ ...match, id: 'twin' })],
    ['another result', 'result', (match) => match.result.ranks.fill(7)],
    ['a rating change too many', 'result', (match) => match.ratingChanges++],
    ['a match that never ended', 'stuck', (match) => match.log.splice(2)],
    ['a loss on time', 'timeout', (match) => append(match, { type: 'expire', at: 0 })],
  ])('the checker notices %s', (_, promise, tamper) => {
    const played = outcome.stored.find(isPlainDuel);
    const testimonies = new Map([[played.id, outcome.testimonies.get(played.id)]]);
    const stored = [structuredClone(played)];
    expect(check({ testimonies, stored })).toEqual([]);
    tamper(stored[0], stored);
    expect(check({ testimonies, stored }).map(({ of }) => of)).toContain(promise);
  });

  const inputOf = ({ log }, type) => log.find(({ input }) => input.type === type).input;
  const roomOf = (format) => outcome.rooms.find(({ log }) => log.some(({ input }) => input.terms?.format === format));

  test('every format had its turn', () => {
    expect(['table', 'knockout', 'round-robin', 'swiss', 'arena'].filter((format) => !roomOf(format))).toEqual([]);
  });

  test.each([
    ['a pairing whose match has gone', 'pairing', (room) => room.matches.pop()],
    ['a match that was opened twice', 'pairing', (room) => room.matches.push({ ...room.matches[0], id: 'twin' })],
    ['a round that was paired twice', 'pairing', (room) => append(room, inputOf(room, 'pair'))],
    ['other tables than members saw', 'pairing', (room) => inputOf(room, 'pair').round++],
    ["a gap in a room's log", 'pairing', (room) => room.log.splice(1, 1)],
    ['a result that was never counted', 'standing', (room) => inputOf(room, 'results').results.pop()],
    ['a result that was counted twice', 'standing', (room) => append(room, inputOf(room, 'results'))],
    ['another result than the match had', 'standing', (room) => room.matches[0].ranks.fill(7)],
    ['a point too many', 'standing', (room) => inputOf(room, 'finish').placings[0].score++],
    ['a room that never closed', 'stuck', (room) => room.log.pop()],
  ])('the checker notices %s', (_, promise, tamper) => {
    const room = structuredClone(roomOf('swiss'));
    const evidence = { roomTestimonies: new Map([[room.id, outcome.roomTestimonies.get(room.id)]]), rooms: [room] };
    expect(checkRooms(evidence)).toEqual([]);
    tamper(room);
    expect(checkRooms(evidence).map(({ of }) => of)).toContain(promise);
  });
});

// `kill-all` waits until a write is held up in Postgres and then discards it, so no timing can save this build.
test.skipIf(!canStartCluster)('a build that replies before it commits is caught', { timeout }, async () => {
  // On a single node nothing but the fault can lose a move.
  const site = await startSite({ flaw: 'early-reply', nodes: 1 });
  onTestFinished(site.close);
  const options = { seed: 'flawed', faults: 1, moves: 0, kinds: ['kill-all'], patienceMs: 2000 };
  const { violations } = await runChaos(site, options);
  expect(violations).toContainEqual({ of: 'lost', detail: expect.stringContaining('lacks the acknowledged move') });
});
