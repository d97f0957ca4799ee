import { makeCatalogue } from '@parlour/engine';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { startTestServer } from './support/server.ts';
import { ok } from './support/tables.ts';

/** Every seat names its own score, all in one turn. */
const claim = {
  id: 'claim',
  version: 1,
  seats: { min: 1, max: 100 },
  schemas: { move: z.number() },
  setup: ({ seats }) => Array(seats).fill(null),
  status: (claims) => ({
    turn: 0,
    waitingFor: [...claims.keys()].filter((seat) => claims[seat] === null),
    scores: claims.map((claimed) => claimed ?? 0),
  }),
  play: (claims, seat, claimed) => ({ state: claims.with(seat, claimed) }),
  view: (claims) => claims,
  join: (claims) => ({ state: [...claims, null] }),
};
const solo = { ...claim, id: 'solo', seats: { min: 1, max: 1 } };

let server;
beforeAll(async () => {
  const unranked = [claim, solo].map((rules) => ({ ...rules, id: `unranked-${rules.id}`, unranked: true }));
  server = await startTestServer({ games: makeCatalogue([claim, solo, ...unranked]) });
});
afterAll(() => server.stop());

async function sit(game, seats) {
  const players = await Promise.all(Array.from({ length: seats }, () => server.guest()));
  const { id: matchId, code } = await ok(players[0].call('match.create', { game, seats }));
  for (const player of players.slice(1)) await ok(player.call('match.join', { code }));
  return { players, code, move: (seat, move) => ok(players[seat].call('match.move', { matchId, turn: 0, move })) };
}

async function play(game, claims) {
  const { players, move } = await sit(game, claims.length);
  for (const [seat, claimed] of claims.entries()) await move(seat, claimed);
  return players;
}

const placesOn = async (game) => (await ok(server.call('external', 'leaderboard.get', { game }))).places;
const resultsOf = async (own) => (await ok(own.call('profile.get', { playerId: own.player.id }))).results;

test('lists say whose turn it is on both sides of the 32nd seat', async () => {
  const { players, move } = await sit('claim', 35);
  for (const seat of [0, 33]) await move(seat, 1);
  const turns = [0, 1, 31, 32, 33, 34].map(async (seat) => {
    const { matches } = await ok(players[seat].call('match.list', { status: 'live' }));
    return matches[0].myTurn;
  });
  expect(await Promise.all(turns)).toEqual([false, true, true, true, false, true]);
});

test('a latecomer has a seat in lists, and a share in the result', async () => {
  const { code, move } = await sit('claim', 2);
  const late = await server.guest();
  const { id: matchId } = await ok(late.call('match.join', { code }));
  const { matches } = await ok(late.call('match.list', { status: 'live' }));
  expect(matches).toMatchObject([{ seat: 2, myTurn: true, players: [{}, {}, late.player] }]);
  await Promise.all([move(0, 1), move(1, 1), ok(late.call('match.move', { matchId, turn: 0, move: 2 }))]);
  expect(await resultsOf(late)).toMatchObject([{ wins: 1 }]);
});

test('a score keeps its fraction, and is ranked by it', async () => {
  const [lower] = await play('solo', [2.25]);
  await play('solo', [2.4]);
  await play('solo', [2]);
  const scores = (await placesOn('solo')).map(({ score, exactScore }) => [score, exactScore]);
  expect(scores).toEqual([
    [2, 2.4],
    [2, 2.25],
    [2, undefined],
  ]);
  expect((await ok(lower.call('match.bests', { game: 'solo' }))).bests).toMatchObject([{ score: 2, exactScore: 2.25 }]);
});

test.each(['unranked-solo', 'claim'])('a lone score at %s enters no leaderboard', async (game) => {
  await play(game, [9000]);
  expect(await placesOn(game)).toEqual([]);
});

test('an unranked game is no win, loss or draw', async () => {
  expect(await Promise.all((await play('unranked-claim', [5, 1])).map(resultsOf))).toEqual([[], []]);
});

test('everyone of rank 1 has won, unless all have it', async () => {
  const [first, second, last] = await play('claim', [5, 5, 1]);
  const [drawn] = await play('claim', [5, 5, 5]);
  expect(await Promise.all([first, second, last, drawn].map(resultsOf))).toMatchObject([
    [{ wins: 1, draws: 0 }],
    [{ wins: 1, draws: 0 }],
    [{ losses: 1 }],
    [{ wins: 0, draws: 1 }],
  ]);
});
