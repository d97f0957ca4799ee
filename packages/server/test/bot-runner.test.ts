import { makeCatalogue } from '@parlour/engine';
import { runBot, SessionClient } from '@parlour/protocol/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { register } from './support/accounts.ts';
import { allowBots, makeBot } from './support/bot-accounts.ts';
import { catalogue } from './support/games.ts';
import { startProxy } from './support/proxy.ts';
import { startTestServer } from './support/server.ts';
import { ok } from './support/tables.ts';

/** It does not list its moves. Seat 1 may shout at any time, and the game ends when seat 0 has. */
const shout = {
  id: 'shout',
  version: 1,
  seats: { min: 2, max: 2 },
  schemas: { move: z.string() },
  setup: () => [[], []],
  status: ([first]) => ({
    turn: first.length,
    scores: [0, 0],
    ...(first.length ? { waitingFor: [] } : { waitingFor: [0], mayMove: [1] }),
  }),
  play: (said, seat, word) => ({ state: said.with(seat, [...said[seat], word]) }),
  view: (said) => said,
};

const game = 'tic-tac-toe';
const patience = { timeout: 30_000 };
const firstLegal = async (_, { legalMoves }) => (await legalMoves())[0];

let server;
let owner;
let bots = 0;
beforeAll(async () => {
  server = await startTestServer({ games: makeCatalogue([...catalogue.all, shout]) });
  await allowBots(server, 100);
  await ok((await server.admin()).call('constants.set', { name: 'queue.ratingWindow', value: 5000 }));
  owner = await register(server, 'Owner');
});
afterAll(() => server.stop());

const newBot = () => makeBot(server, owner, `Number ${++bots}`);

function start({ token }, options = {}) {
  const stopping = new AbortController();
  const [ended, errors] = [[], []];
  const running = runBot({
    ...{ url: server.url, token, play: { [game]: firstLegal }, signal: stopping.signal },
    onEnd: (match) => ended.push(match),
    onError: (error) => errors.push(error),
    ...options,
  });
  const failure = running.then(
    () => null,
    (error) => error,
  );
  const stop = () => {
    stopping.abort();
    return failure;
  };
  onTestFinished(async () => void (await stop()));
  return { ended, errors, failure, stop };
}

/** Reads the match as the owner until it is as wanted. */
async function until(matchId, isWanted) {
  const read = () => ok(owner.call('match.get', { matchId }));
  await expect.poll(async () => isWanted(await read()), patience).toBeTruthy();
  return read();
}

/** The owner plays their first legal move, once it is their turn. */
async function moveAt(matchId, turn) {
  await until(matchId, (match) => match.status === 'playing' && match.turn === turn);
  const { moves } = await ok(owner.call('match.moves', { matchId }));
  await ok(owner.call('match.move', { matchId, turn, move: moves[0] }));
}

test('two bots meet by quick match, play to the end, and queue again', async () => {
  const both = [start(await newBot(), { queue: 'bots' }), start(await newBot(), { queue: 'bots' })];
  await expect.poll(() => Math.min(...both.map(({ ended }) => ended.length)), patience).toBeGreaterThan(1);
  for (const { ended, errors, stop } of both) {
    expect(ended.slice(0, 2)).toMatchObject(Array(2).fill({ rated: true, result: { reason: 'played' } }));
    expect(errors).toEqual([]);
    expect(await stop()).toBeNull();
  }
});

test('a bot picks its match up after a restart and after a lost connection, and accepts a rematch', async () => {
  const [bot, proxy] = [await newBot(), await startProxy(server.url)];
  onTestFinished(proxy.close);
  const { id: matchId, code } = await ok(owner.call('match.create', { game }));
  const first = start(bot, { code });
  await moveAt(matchId, 0);
  await until(matchId, ({ turn }) => turn === 2);
  await first.stop();

  await moveAt(matchId, 2);
  const second = start(bot, { url: proxy.url });
  await until(matchId, ({ turn }) => turn === 4);
  proxy.goOffline();
  await moveAt(matchId, 4);
  proxy.restore();
  await moveAt(matchId, 6);
  await expect.poll(() => second.ended, patience).toMatchObject([{ id: matchId, result: { reason: 'played' } }]);

  await ok(owner.call('match.rematch', { matchId }));
  const { rematchId } = await until(matchId, (match) => match.rematchId);
  expect((await until(rematchId, ({ turn }) => turn === 1)).seat).toBe(1);
});

test.each([
  ['throws', () => Promise.reject(new Error('Out of ideas')), { message: 'Out of ideas' }],
  ['gives a malformed move', () => ({ colum: 'three' }), { code: 'invalid_input' }],
  ['gives an illegal move', () => ({ square: 'sq11' }), { code: 'illegal_move' }],
  ['gives no move', () => {}, { message: 'The strategy gave no move' }],
])('a strategy that %s is reported, and a legal move is played', async (_, strategy, fault) => {
  const { id: matchId, code } = await ok(owner.call('match.create', { game }));
  const { errors } = start(await newBot(), { code, play: { [game]: strategy } });
  await moveAt(matchId, 0);
  await until(matchId, ({ turn }) => turn === 2);
  expect(errors).toContainEqual(expect.objectContaining(fault));
});

test('where the game lists no moves, a bot whose strategy fails resigns', async () => {
  const bot = await newBot();
  const { id: matchId, code } = await ok(bot.call('match.create', { game: 'shout' }));
  start(bot, { play: { shout: () => 7 } });
  await ok(owner.call('match.join', { code }));
  expect((await until(matchId, ({ result }) => result)).result).toMatchObject({ reason: 'resigned', ranks: [2, 1] });
});

test('a bot that may move freely is asked once in a turn', async () => {
  const { id: matchId, code } = await ok(owner.call('match.create', { game: 'shout' }));
  const asked = [];
  const { ended } = start(await newBot(), { code, play: { shout: (_, { awaited }) => `Word ${asked.push(awaited)}` } });
  await until(matchId, ({ view }) => view?.[1].length);
  await ok(owner.call('match.move', { matchId, turn: 0, move: 'Enough' }));
  await expect.poll(() => ended.length, patience).toBe(1);
  expect(asked).toEqual([false]);
});

test('bots play the contests of a room, find it again after a restart, and resign a game that they do not know', async () => {
  const { id: roomId, code } = await ok(owner.call('room.create', { plays: false }));
  const room = () => ok(owner.call('room.get', { roomId }));
  const [one, other] = [await newBot(), await newBot()];
  const first = start(one, { code });
  start(other, { code, play: { [game]: firstLegal, reversi: firstLegal } });
  await expect.poll(async () => (await room()).members.length, patience).toBe(2);
  await first.stop();
  start(one);

  for (const [played, reason] of [
    [game, 'played'],
    ['reversi', 'resigned'],
  ]) {
    await ok(owner.call('room.play', { roomId, game: played, format: 'table' }));
    await expect.poll(async () => (await room()).contest.status, patience).toBe('finished');
    const [{ matchId }] = (await room()).contest.results;
    expect((await ok(owner.call('match.get', { matchId }))).result.reason).toBe(reason);
  }
});

test('a bot says why it cannot go on', async () => {
  const [bot, host] = [await newBot(), await server.guest()];
  const { code } = await ok(host.call('match.create', { game }));
  expect(await start({ token: '' }).failure).toBeInstanceOf(TypeError);
  expect(await start(bot, { play: firstLegal }).failure).toBeInstanceOf(TypeError);
  expect((await start({ token: 'wrong' }).failure).code).toBe('unauthenticated');
  expect((await start(owner).failure).message).toMatch(/is a person's/);
  expect((await start(bot, { code: 'none' }).failure).code).toBe('match_not_found');
  expect((await start(bot, { code }).failure).code).toBe('bots_not_invited');
  expect((await start(bot, { code, play: { reversi: firstLegal } }).failure).message).toMatch(/plays tic-tac-toe/);
  expect((await start(bot, { queue: 'bots', play: { chess: firstLegal } }).failure).code).toBe('invalid_input');

  const own = await ok(owner.call('match.create', { game }));
  const { failure } = start(bot, { code: own.code });
  await until(own.id, ({ status }) => status === 'playing');
  await ok(owner.call('bot.revokeToken', { botId: bot.player.id }));
  expect((await failure).code).toBe('unauthenticated');
});

test('a person who accepts bots still does after a reconnection', async () => {
  const proxy = await startProxy(server.url);
  const client = new SessionClient({ url: proxy.url, session: 'player', token: (await server.guest()).token });
  onTestFinished(() => {
    client.close();
    return proxy.close();
  });
  const waiting = async () => (await ok(owner.call('lobby.watch'))).queues.length;
  await client.call('queue.join', { game, opponents: 'anyone' });
  proxy.goOffline();
  await expect.poll(waiting, patience).toBe(0);

  const paired = new Promise((resolve) => client.on('match', resolve));
  const bot = await newBot();
  start(bot, { queue: 'people' });
  proxy.restore();
  expect((await paired).players).toContainEqual(bot.player);
});
