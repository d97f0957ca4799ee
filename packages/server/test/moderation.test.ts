import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createMigratedDatabase, databaseKinds, hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { newAccount, sitDown } from './support/states.ts';
import { errorOf, ok, seatTwo, via, watching } from './support/tables.ts';

describe.each(databaseKinds)('on the %s database', (kind) => {
  let server;
  let admin;
  beforeAll(async () => {
    server = await startTestServer({ kind });
    admin = await server.admin();
  });
  afterAll(() => server.stop());

  async function namesFound(query) {
    const names = [];
    for (let page = { next: undefined }; page.next !== null; ) {
      page = await ok(admin.call('player.search', { ...query, limit: 2, after: page.next }));
      names.push(...page.players.map(({ name }) => name));
    }
    return names;
  }

  test("a banned player's socket closes with the reason, and their opponent gets a result", async () => {
    const { host, friend, matchId } = await seatTwo(server);
    const [banned, opponent] = [await watching(host, matchId), await watching(friend, matchId)];
    const ban = { reason: '<b>Abuse</b>', until: Date.now() + 60_000 };
    await ok(admin.call('player.ban', { playerId: host.player.id, ...ban }));
    expect(await banned.nextPush('closing')).toMatchObject({ code: 'banned', details: ban });
    await banned.closed;
    const { result } = await opponent.nextPush('match', ({ status }) => status === 'finished');
    expect(result).toMatchObject({ ranks: [2, 1], reason: 'banned' });

    await ok(admin.call('player.unban', { playerId: host.player.id }));
    await ok(host.call('match.create', { game: 'tic-tac-toe' }));
  });

  test('a ban needs a known player, a reason and an end in the future', async () => {
    const playerId = (await server.guest()).player.id;
    expect(await errorOf(admin.call('player.ban', { playerId: 'nobody', reason: 'Spam' }))).toBe('player_not_found');
    for (const flaw of [{ reason: ' ' }, { until: 1 }, { until: 9e15 }]) {
      expect(await errorOf(admin.call('player.ban', { playerId, reason: 'Spam', ...flaw }))).toBe('invalid_input');
    }
  });

  test('a search finds each player once, by the start of a name, address or id, across pages', async () => {
    for (const name of ['Zed: b', 'ZED: a', 'zed: a', 'Zed%', 'Mazed']) await server.guest(name);
    const [byAddress, byBoth] = [await server.guest('Quiet'), await server.guest('Zedekiah')];
    const password = 'a long enough password';
    await ok(byAddress.call('account.register', { email: 'zed@example.com', password }));
    await ok(byBoth.call('account.register', { email: 'zedekiah@example.com', password }));
    await ok(admin.call('player.disable', { playerId: byBoth.player.id }));

    const found = await namesFound({ text: 'zEd' });
    expect(found.toSorted()).toEqual(['Quiet', 'ZED: a', 'Zed%', 'Zed: b', 'Zedekiah', 'zed: a']);
    expect(await namesFound({ text: 'zed%' })).toEqual(['Zed%']);
    expect(await namesFound({ text: byAddress.player.id.slice(0, -3) })).toEqual(['Quiet']);
    expect(await namesFound({ state: 'disabled' })).toEqual(['Zedekiah']);
    expect((await namesFound({})).slice(0, 3)).toEqual(['Zedekiah', 'Quiet', 'Mazed']);
  });

  test("a moderator sees a player's matches, resets their name, and signs them out", async () => {
    const [rude, other] = [await server.guest('Rude name'), await server.guest()];
    const playerId = rude.player.id;
    const matchId = await sitDown(rude, other);
    await ok(admin.call('player.resetName', { playerId }));
    const { matches } = await ok(admin.call('player.matches', { playerId }));
    expect(matches).toMatchObject([{ id: matchId, players: [{ name: expect.stringMatching(/^Player \d+$/) }, {}] }]);

    const socket = await rude.socket();
    await ok(admin.call('player.signOut', { playerId }));
    expect((await socket.nextPush('closing')).code).toBe('unauthenticated');
    expect(await errorOf(rude.call('account.get'))).toBe('unauthenticated');
  });

  test('a reset link lets the owner of an account choose a password, and a guest gets none', async () => {
    const { player, email } = await newAccount(server);
    const { link } = await ok(admin.call('player.resetLink', { playerId: player.id }));
    const password = 'quite another password';
    await ok(server.call('external', 'account.reset', { token: new URL(link).hash.slice(1), password }));
    await ok(server.call('external', 'account.login', { email, password }));
    const playerId = (await server.guest()).player.id;
    expect(await errorOf(admin.call('player.resetLink', { playerId }))).toBe('not_registered');
  });

  test("a banned player's export holds the ban but not its author, and erasure leaves nothing to find", async () => {
    const guest = await server.guest('Vanishing');
    const playerId = guest.player.id;
    await ok(admin.call('player.ban', { playerId, reason: 'Flooding' }));
    const exported = JSON.stringify(await ok(guest.call('account.export')));
    expect(exported).toContain('"cause":"banned"');
    expect(exported).not.toContain('owner@example.com');
    await ok(guest.call('account.erase'));
    expect(await errorOf(admin.call('player.unban', { playerId }))).toBe('player_not_found');
    expect((await ok(admin.call('player.history', { playerId }))).changes).toEqual([]);
    expect(await namesFound({ text: playerId })).toEqual([]);
  });
});

test.skipIf(!hasPostgres)('a ban reaches a socket on another node, and the ticker lifts it there', async () => {
  const database = await createMigratedDatabase('postgres');
  const [near, far] = [await startTestServer({ database }), await startTestServer({ database })];
  onTestFinished(async () => {
    await Promise.all([near.stop(), far.stop()]);
    await database.drop();
  });
  const admin = await near.admin();
  const { host, friend, matchId } = await seatTwo(near);
  const playerId = host.player.id;
  const [banned, opponent] = [await watching(via(far, host), matchId), await watching(via(far, friend), matchId)];
  // With the slow re-reading paused, only the hint can carry the news.
  await ok(admin.call('ticker.pause', { name: 'accounts.reread' }));

  await ok(admin.call('player.ban', { playerId, reason: 'Abuse' }));
  expect(await banned.nextPush('closing')).toMatchObject({ code: 'banned', details: { reason: 'Abuse', until: null } });
  expect((await opponent.nextPush('match', ({ result }) => result)).result.reason).toBe('banned');

  const waiting = await via(far, host).socket();
  await ok(admin.call('player.ban', { playerId, reason: 'Abuse', until: near.components.clock.now() + 2000 }));
  await expect
    .poll(async () => (await waiting.request('state.get')).data?.standing, { timeout: 20_000 })
    .toBe('active');
});
