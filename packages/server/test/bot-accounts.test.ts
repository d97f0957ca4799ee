import { makeCatalogue } from '@parlour/engine';
import { commands } from '@parlour/protocol';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { password, register, tablesHolding } from './support/accounts.ts';
import { allowBots, makeBot } from './support/bot-accounts.ts';
import { databaseKinds } from './support/databases.ts';
import { openRoom } from './support/rooms.ts';
import { startTestServer } from './support/server.ts';
import { errorOf, ok, via, winForX } from './support/tables.ts';

const game = 'tic-tac-toe';

describe.each(databaseKinds)('on %s', (kind) => {
  let server;
  let admin;
  let owners = 0;
  beforeAll(async () => {
    server = await startTestServer({ kind });
    admin = await server.admin();
    await allowBots(server, 3);
    await ok(admin.call('constants.set', { name: 'queue.ratingWindow', value: 5000 }));
  });
  afterAll(() => server.stop());

  async function ownerWith(...names) {
    const owner = await register(server, `Owner${++owners}`);
    const bots = [];
    for (const name of names) bots.push(await makeBot(server, owner, name));
    return [owner, ...bots];
  }

  /** Pairing is tried before the reply, so a socket that has no match by then was not paired. */
  async function queue(player, opponents?: string) {
    const socket = await player.socket();
    onTestFinished(() => socket.close());
    expect((await socket.request('queue.join', { game, opponents })).error).toBeUndefined();
    return socket;
  }

  const liveMatches = async (player) => (await ok(player.call('match.list', { status: 'live' }))).matches;
  const ladder = async (more = {}) => (await ok(server.call('external', 'leaderboard.get', { game, ...more }))).places;

  /** Seat 0 wins. */
  async function playOut({ id: matchId, players }, ...both) {
    for (const [turn, square] of winForX.entries()) {
      const mover = both.find(({ player }) => player.id === players[turn % 2].id);
      await ok(mover.call('match.move', { matchId, turn, move: { square } }));
    }
  }

  test('at a limit of 0 no bot is made, and none plays', async () => {
    const [owner, bot] = await ownerWith('Early');
    await allowBots(server, 0);
    onTestFinished(() => allowBots(server, 3));
    const refused = { error: { code: 'forbidden', details: { reason: 'bots_off' } } };
    expect((await owner.call('bot.create', { name: 'Late' })).body).toMatchObject(refused);
    expect((await bot.call('match.create', { game })).body).toMatchObject(refused);
    expect((await ok(server.call('external', 'site.get'))).botAccounts).toBeUndefined();
    expect(await ok(owner.call('bot.list'))).toMatchObject({ limit: 0, bots: [{ name: 'BOT Early' }] });
  });

  test('only an account makes bots, each name once, and no more than the limit even when asked at once', async () => {
    expect(await errorOf((await server.guest()).call('bot.create', { name: 'A' }))).toBe('not_registered');
    const [owner, first] = await ownerWith('bot One');
    expect(first.player.name).toBe('BOT One');
    expect(await errorOf(owner.call('bot.create', { name: 'ONE' }))).toBe('name_taken');
    const replies = await Promise.all([...'abcde'].map((name) => owner.call('bot.create', { name })));
    expect(replies.flatMap(({ body }) => body.error?.details ?? [])).toEqual(
      Array(3).fill({ reason: 'bots', limit: 3 }),
    );
    await ok(owner.call('bot.erase', { botId: first.player.id }));
    await ok(owner.call('bot.create', { name: 'One' }));
  });

  test('a token is shown once, and is in no list, export, log or table', async () => {
    const [owner, bot] = await ownerWith('Quiet');
    const exported = await ok(owner.call('account.export'));
    expect(exported.bots).toMatchObject([{ id: bot.player.id, name: 'BOT Quiet' }]);
    expect(JSON.stringify([exported, await ok(owner.call('bot.list')), server.logs])).not.toContain(bot.token);
    if (kind === 'postgres') expect(await tablesHolding(server, bot.token)).toEqual([]);
  });

  test('replacing or revoking a token closes its sockets, and only the owner can', async () => {
    const [owner, bot] = await ownerWith('Keyed');
    const [stranger] = await ownerWith();
    const botId = bot.player.id;
    for (const command of ['bot.replaceToken', 'bot.revokeToken', 'bot.erase']) {
      expect(await errorOf(stranger.call(command, { botId }))).toBe('player_not_found');
      expect(await errorOf(owner.call(command, { botId: owner.player.id }))).toBe('player_not_found');
    }

    const old = await bot.socket();
    const { token } = await ok(owner.call('bot.replaceToken', { botId }));
    expect((await old.nextPush('closing')).code).toBe('unauthenticated');
    expect(await errorOf(bot.call('account.get'))).toBe('unauthenticated');
    const renewed = via(server, { ...bot, token });
    expect(await ok(renewed.call('account.get'))).toMatchObject(bot.player);

    await ok(owner.call('bot.revokeToken', { botId }));
    expect(await errorOf(renewed.call('account.get'))).toBe('unauthenticated');
    expect((await ok(owner.call('bot.list'))).bots).toMatchObject([{ id: botId, tokenMadeAt: null }]);
  });

  test('on a private server a bot plays as an account does', async () => {
    const [, bot] = await ownerWith('Insider');
    const letGuestsIn = (value) => ok(admin.call('constants.set', { name: 'access.guests', value }));
    await letGuestsIn(false);
    onTestFinished(() => letGuestsIn(true));
    expect((await ok(bot.call('match.create', { game, bots: ['easy'] }))).status).toBe('playing');
    expect(await errorOf(bot.call('bot.list'))).toBe('forbidden');
  });

  test('a bot may play and read, and nothing else', async () => {
    const [, bot] = await ownerWith('Narrow');
    const open = [];
    for (const name of Object.keys(commands.player)) {
      const { error } = (await bot.call(name, { unknown: true })).body;
      if (error.code === 'invalid_input') open.push(name);
      else expect(error.code, name).toBe('forbidden');
    }
    expect(open.filter((name) => !/^(match|queue|lobby)\./.test(name)).sort()).toEqual([
      ...['account.get', 'leaderboard.get', 'ping', 'profile.get', 'profile.habits', 'ratings.ofMatch'],
      ...['get', 'join', 'leave', 'list', 'results', 'sitOut', 'unwatch', 'watch'].map((name) => `room.${name}`),
    ]);
  });

  test("an owner's ban shuts their bots out until it lifts, and leaves a bot's own ban as it is", async () => {
    const [owner, bot, rogue] = await ownerWith('Good', 'Rogue');
    const { id: matchId } = await ok(bot.call('match.create', { game, bots: ['easy'] }));
    const socket = await bot.socket();
    await ok(admin.call('player.ban', { playerId: rogue.player.id, reason: 'Stalls' }));
    await ok(owner.call('bot.list'));

    await ok(admin.call('player.ban', { playerId: owner.player.id, reason: 'Spam' }));
    expect((await socket.nextPush('closing')).code).toBe('banned');
    expect(await errorOf(bot.call('match.create', { game }))).toBe('banned');
    const reason = async () => (await ok(server.call('external', 'match.get', { matchId }))).result?.reason;
    await expect.poll(reason, { timeout: 30_000 }).toBe('banned');

    await ok(admin.call('player.unban', { playerId: owner.player.id }));
    await expect.poll(() => errorOf(bot.call('match.create', { game }))).toBeUndefined();
    expect(await errorOf(rogue.call('match.create', { game }))).toBe('banned');
  });

  test("an owner's erasure erases their bots", async () => {
    const [owner, bot] = await ownerWith('Heirloom');
    const socket = await bot.socket();
    await ok(owner.call('account.erase', { password }));
    expect((await socket.nextPush('closing')).code).toBe('unauthenticated');
    expect(await errorOf(server.call('external', 'profile.get', { playerId: bot.player.id }))).toBe('player_not_found');
    if (kind === 'postgres') expect(await tablesHolding(server, 'Heirloom')).toEqual([]);
  });

  test('a profile and the admin site name the owner, and a name that is reset keeps its label', async () => {
    const [owner, bot] = await ownerWith('Rude');
    const playerId = bot.player.id;
    await ok(admin.call('player.resetName', { playerId }));
    const labelled = { id: playerId, kind: 'bot_account', name: expect.stringMatching(/^BOT Player/) };
    const profile = await ok(server.call('external', 'profile.get', { playerId }));
    expect([profile.player, profile.owner]).toEqual([labelled, owner.player]);
    expect((await ok(admin.call('player.get', { playerId }))).owner).toMatchObject(owner.player);
    expect((await ok(admin.call('player.get', { playerId: owner.player.id }))).bots).toEqual([labelled]);
  });

  test("a bot sits only at a table that is open to bots, or at its owner's, and never at a rated one", async () => {
    const [owner, bot] = await ownerWith('Sitter');
    const [host] = await ownerWith();
    const joins = async (who, terms) =>
      errorOf(bot.call('match.join', { code: (await ok(who.call('match.create', { game, ...terms }))).code }));
    expect(await joins(host, { listed: true })).toBe('bots_not_invited');
    expect(await joins(owner, { rated: true })).toBe('bots_not_invited');
    expect(await joins(owner, {})).toBeUndefined();
    expect(await errorOf(host.call('match.create', { game, rated: true, botAccounts: true }))).toBe('invalid_input');
    expect(await errorOf(bot.call('match.create', { game, rated: true }))).toBe('not_registered');

    const { code } = await ok(host.call('match.create', { game, listed: true, botAccounts: true }));
    const { open } = await ok(bot.call('lobby.watch'));
    expect(open.filter((table) => table.botAccounts)).toMatchObject([{ code }]);
    expect((await ok(bot.call('match.join', { code }))).players).toEqual([host.player, bot.player]);
  });

  test("a bot joins only a room that is open to bots, or its owner's, and never becomes the host", async () => {
    const [owner, bot] = await ownerWith('Member');
    await ok(bot.call('room.join', { code: (await ok(owner.call('room.create'))).code }));

    const { host, code, roomId, send } = await openRoom(server, 1);
    expect(await errorOf(bot.call('room.join', { code }))).toBe('bots_not_invited');
    await send('set', { botAccounts: true });
    await ok(bot.call('room.join', { code }));
    await ok(owner.call('room.join', { code }));
    expect(await errorOf(host.call('room.handOver', { roomId, playerId: bot.player.id }))).toBe('not_a_member');
    expect((await send('leave')).hostId).toBe(owner.player.id);
  });

  test('quick match pairs a person with a bot only when both ask, and rates neither', async () => {
    const [, bot] = await ownerWith('Eager');
    const [person] = await ownerWith();
    const [mine, its] = [await queue(person), await queue(bot, 'anyone')];
    expect((await ok(person.call('lobby.watch'))).queues).toEqual([{ game, waiting: 1 }]);
    await its.request('queue.join', { game });
    await mine.request('queue.join', { game, opponents: 'anyone' });
    expect(await liveMatches(person)).toEqual([]);

    await its.request('queue.join', { game, opponents: 'people' });
    const match = await mine.nextPush('match');
    expect(match.rated).toBe(false);
    await playOut(match, person, bot);
    for (const { player } of [person, bot])
      expect((await ok(person.call('profile.get', { playerId: player.id }))).ratings).toEqual([]);
  });

  test("bots are rated against each other on their own ladder, from which their owner's ban hides them", async () => {
    const [[owner, one], [, other]] = [await ownerWith('One'), await ownerWith('Other')];
    const socket = await queue(one);
    await queue(other);
    const match = await socket.nextPush('match');
    await playOut(match, one, other);
    expect(await ladder({ botAccounts: true })).toMatchObject([
      { player: one.player, score: 1662 },
      { player: other.player, score: 1338 },
    ]);
    expect(await ladder()).toEqual([]);
    await ok(admin.call('player.ban', { playerId: owner.player.id, reason: 'Spam' }));
    expect(await ladder({ botAccounts: true })).toMatchObject([{ rank: 1, player: other.player }]);
  });
});

test("bots are off by default, and their high scores are kept apart from people's", async () => {
  const solo = {
    id: 'solo',
    version: 1,
    seats: { min: 1, max: 1 },
    setup: () => 0,
    status: (score) => ({ turn: 0, waitingFor: score ? [] : [0], scores: [score] }),
    legalMoves: () => [1, 9],
    play: (_, __, score) => ({ state: score }),
    view: (score) => score,
  };
  const server = await startTestServer({ games: makeCatalogue([solo]) });
  onTestFinished(server.stop);
  const owner = await register(server, 'Owner');
  expect(await errorOf(owner.call('bot.create', { name: 'Ace' }))).toBe('forbidden');
  await allowBots(server, 1);
  const bot = await makeBot(server, owner, 'Ace');
  for (const [player, move] of [
    [owner, 1],
    [bot, 9],
  ]) {
    const { id: matchId } = await ok(player.call('match.create', { game: 'solo' }));
    await ok(player.call('match.move', { matchId, turn: 0, move }));
  }
  const board = async (botAccounts) => (await ok(owner.call('leaderboard.get', { game: 'solo', botAccounts }))).places;
  expect(await board(false)).toMatchObject([{ player: owner.player, score: 1 }]);
  expect(await board(true)).toMatchObject([{ player: bot.player, score: 9 }]);
});
