import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { logIn, password, register, tablesHolding } from './support/accounts.ts';
import { hasPostgres } from './support/databases.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, watching, winForX } from './support/tables.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** An embedded database admits nobody beside its server. */
const onPostgres = it.runIf(hasPostgres);

const game = 'tic-tac-toe';
const query = (sql, ...values) => server.database.query(sql, values);
const external = (command, input, token?) => server.call('external', command, input, token);
const endedOf = async (player) => (await ok(player.call('match.list', { status: 'ended' }))).matches;

async function post(command, input, headers) {
  const reply = await fetch(`${server.url}/api/v1/${command}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(input),
  });
  expect(reply.status).toBe(200);
  return reply.json();
}

async function beat(winner, loser, table = {}) {
  const { id: matchId, code } = await ok(winner.call('match.create', { game, ...table }));
  await ok(loser.call('match.join', { code }));
  await ok(loser.call('match.resign', { matchId }));
  return matchId;
}

/** An ended run of memory, entered with this score. */
async function score(player, points, difficulty) {
  const { id: matchId } = await ok(player.call('match.create', { game: 'memory', options: { difficulty } }));
  await ok(player.call('match.resign', { matchId }));
  await query('update matches.score set score = $2 where match_id = $1', matchId, points);
  await query('select ratings.enter_score($1)', matchId);
}

async function board(difficulty) {
  const { places } = await ok(external('leaderboard.get', { game: 'memory', options: { difficulty } }));
  return places.map(({ player, score }) => [player.name, score]);
}

describe('a guest who logs in', () => {
  it('brings their ended matches, whose logs stay as they were, in memory and after a restart', async () => {
    const { host, friend, matchId, play } = await seatTwo(server);
    await play(winForX);
    const before = await ok(friend.call('match.export', { matchId }));
    const opposite = await watching(friend, matchId);
    const ann = await register(server, 'Ann');
    await logIn(server, ann.email, { guestToken: host.token });

    const players = [ann.player, friend.player];
    expect((await opposite.nextPush('match')).players).toEqual(players);
    expect(await endedOf(ann)).toMatchObject([{ id: matchId, seat: 0, players }]);
    expect(await endedOf(host)).toEqual([]);
    expect(await ok(ann.call('match.get', { matchId }))).toMatchObject({ seat: 0, players });
    server.components.play.cache.logs.delete(matchId);
    expect(await ok(ann.call('match.get', { matchId }))).toMatchObject({ seat: 0, players });
    expect(await ok(friend.call('match.export', { matchId }))).toEqual({ ...before, names: ['Ann', 'Friend'] });

    await ok(friend.call('match.rematch', { matchId }));
    const { rematchId } = await ok(ann.call('match.rematch', { matchId }));
    expect((await ok(ann.call('match.get', { matchId: rematchId }))).players).toEqual(players.toReversed());
  });

  onPostgres('is exported and erased with the account, even where they played against it', async () => {
    const [bo, guest, rival] = [
      await register(server, 'Bo'),
      await server.guest('Quetzal'),
      await server.guest('Rival'),
    ];
    const [won, against] = [await beat(guest, rival), await beat(guest, bo)];
    await ok(guest.call('report.file', { text: 'A bug, says Quetzal' }));
    await ok(rival.call('report.file', { text: 'Quetzal is rude', playerId: guest.player.id }));
    await logIn(server, bo.email, { guestToken: guest.token });

    expect(await endedOf(bo)).toMatchObject([
      { id: against, seat: 1, players: [guest.player, bo.player] },
      { id: won },
    ]);
    expect((await ok(rival.call('report.list'))).reports).toMatchObject([{ subject: bo.player }]);
    expect(await ok(bo.call('account.export'))).toMatchObject({
      guests: [{ id: guest.player.id, name: 'Quetzal' }],
      matches: { played: [{ id: against }, { id: won }] },
      reports: [{ text: 'A bug, says Quetzal' }],
    });

    await ok(bo.call('account.erase', { password }));
    expect(await tablesHolding(server, 'quetzal')).toEqual([]);
    expect(await errorOf(guest.call('account.get'))).toBe('unauthenticated');
    expect((await ok(rival.call('match.export', { matchId: won }))).names).toEqual(['', 'Rival']);
    expect((await ok(rival.call('match.export', { matchId: against }))).names).toEqual(['', '']);
  });

  onPostgres('keeps one place on each board, with the better score, by a reset link too', async () => {
    const [cy, guest, admin] = [await register(server, 'Cy'), await server.guest('Sharp'), await server.admin()];
    await Promise.all([score(cy, 10, 1), score(guest, 30, 1), score(cy, 50, 2), score(guest, 20, 2)]);
    const { link } = await ok(admin.call('player.resetLink', { playerId: cy.player.id }));
    const reset = { token: new URL(link).hash.slice(1), password, guestToken: guest.token };
    const { token } = await ok(external('account.reset', reset));

    expect([await board(1), await board(2)]).toEqual([[['Cy', 30]], [['Cy', 50]]]);
    const { bests } = await ok(server.call('player', 'match.bests', { game: 'memory' }, token));
    expect(bests.map(({ score }) => score)).toEqual([30, 50]);
  });

  onPostgres('while banned brings neither the ban nor the places that it hid, and is still erased', async () => {
    const [di, guest, admin] = [await register(server, 'Di'), await server.guest('Cheater'), await server.admin()];
    await score(guest, 999, 3);
    await ok(admin.call('player.ban', { playerId: guest.player.id, reason: 'Too good', until: null }));
    await logIn(server, di.email, { guestToken: guest.token });

    expect(await board(3)).toEqual([]);
    expect(await endedOf(di)).toHaveLength(1);
    expect((await ok(di.call('account.export'))).guests).toMatchObject([{ states: [{ reason: 'Too good' }] }]);
    await ok(di.call('account.erase', { password }));
    expect(await query('select name from accounts.player where id = $1', guest.player.id)).toEqual([{ name: '' }]);
  });

  it('to a closed account brings what has ended', async () => {
    const [ed, guest] = [await register(server, 'Ed'), await server.guest()];
    const matchId = await beat(guest, await server.guest());
    await ok(ed.call('state.close'));
    await logIn(server, ed.email, { guestToken: guest.token });
    await ok(ed.call('state.reactivate'));
    expect(await endedOf(ed)).toMatchObject([{ id: matchId }]);
  });

  it('and then registers is a person of their own', async () => {
    const [fay, guest] = [await register(server, 'Fay'), await server.guest('Gus')];
    await logIn(server, fay.email, { guestToken: guest.token });
    await ok(guest.call('account.register', { email: 'gus@example.com', password }));
    await ok(fay.call('account.erase', { password }));
    expect(await ok(guest.call('account.get'))).toMatchObject({ name: 'Gus' });
  });

  onPostgres('under an earlier release is found by the migration, and erased if the account has been', async () => {
    const [kept, erased] = [await register(server, 'Kept'), await register(server, 'Erased')];
    const [host, leaver, first, second] = await Promise.all(['A', 'B', 'Ibis', 'Jabiru'].map(server.guest));
    const old = await beat(first, host);
    const { id: matchId, code } = await ok(host.call('match.create', { game: 'rock-paper-scissors', seats: 5 }));
    for (const guest of [leaver, first, second]) await ok(guest.call('match.join', { code }));
    await ok(leaver.call('match.leave', { matchId }));
    await ok(host.call('match.start', { matchId }));
    // All that such a log-in stored.
    for (const [seat, { player }] of [
      [1, kept],
      [2, erased],
    ]) {
      await query(
        `insert into matches.input (match_id, seq, input, waiting_for)
        select match_id, seq + 1, jsonb_build_object('type', 'transfer', 'at', input -> 'at', 'seat', $2::int, 'player', $3::text), waiting_for
        from matches.input where match_id = $1 order by seq desc limit 1`,
        matchId,
        seat,
        player.id,
      );
    }
    await ok(erased.call('account.erase', { password }));

    const migration = readFileSync(new URL('../../../migrations/0015-guests.sql', import.meta.url), 'utf8');
    for (const statement of [/^do \$\$.*?^end \$\$/ms, /^insert into matches.errand[^;]*/m]) {
      await query(statement.exec(migration)[0]);
    }
    await server.components.players.changes.runJobs();
    expect(await endedOf(kept)).toMatchObject([{ id: old }]);
    expect(await tablesHolding(server, 'jabiru')).toEqual([]);
    expect(await ok(leaver.call('account.get'))).toMatchObject({ name: 'B' });
  });
});

it('a guest is unnamed until they give a name', async () => {
  const { token } = await ok(external('guest.start', { name: 'Guest', unnamed: true }));
  const isUnnamed = async () => (await ok(server.call('player', 'account.get', {}, token))).unnamed;
  expect(await isUnnamed()).toBe(true);
  await ok(server.call('player', 'account.rename', { name: 'Guest' }, token));
  expect(await isUnnamed()).toBe(false);
});

onPostgres(
  'mail follows the browser that registered until a language is chosen, and pages follow each browser',
  async () => {
    const guest = await server.guest('Hugo');
    const credentials = { email: 'hugo@example.com', password };
    await post('player/account.register', credentials, {
      authorization: `Bearer ${guest.token}`,
      'accept-language': 'fr',
    });
    await post('external/account.login', credentials, { 'accept-language': 'en' });
    const { code } = await ok(guest.call('match.create', { game, turnSeconds: 86_400 }));
    await ok((await server.guest()).call('match.join', { code }));
    const mailedIn = () =>
      query(
        `select language from states.unseen_turns where player_id = $1
      union all select language from states.players where player_id = $1`,
        guest.player.id,
      );

    expect(await mailedIn()).toEqual([{ language: 'fr' }, { language: 'fr' }]);
    expect((await ok(guest.call('account.get'))).language).toBeNull();
    await ok(guest.call('language.choose', { language: 'en' }));
    expect(await mailedIn()).toEqual([{ language: 'en' }, { language: 'en' }]);
  },
);

describe('a visitor', () => {
  it('loads in one command what five give, in the language of the player if there is one', async () => {
    const loaded = await ok(external('site.load', { language: 'fr' }));
    expect(loaded).toEqual({
      site: await ok(external('site.get', {})),
      ...(await ok(external('games.list', {}))),
      ...(await ok(external('languages.list', {}))),
      translation: await ok(external('languages.messages', { language: 'fr', sparse: true })),
      look: { name: null, logo: null, shades: null },
      pages: [],
      account: null,
    });
    const { token, player } = await ok(external('guest.start', { name: 'Ida', language: 'en' }));
    expect(await ok(external('site.load', { language: 'fr' }, token))).toMatchObject({
      account: player,
      translation: { language: { code: 'en' } },
    });
  });

  it('sees a match as a spectator, and its replay only once it has ended', async () => {
    const { matchId, code, play } = await seatTwo(server);
    expect(await ok(external('match.get', { code }))).toMatchObject({ id: matchId, seat: null, seed: null });
    for (const command of ['match.frames', 'match.export']) {
      expect(await errorOf(external(command, { matchId }))).toBe('match_not_over');
    }
    await play(winForX);
    expect((await ok(external('match.frames', { matchId }))).frames).toHaveLength(6);
    expect((await ok(external('match.export', { matchId }))).names).toEqual(['Host', 'Friend']);
  });

  onPostgres('is stopped from guessing codes, while the players at their address go on', async () => {
    const limited = await startTestServer({ database: server.database, settings: { rateLimits: true } });
    try {
      const guesses = Array.from({ length: 60 }, () =>
        errorOf(limited.call('external', 'match.get', { code: 'ZZZZZZ' })),
      );
      expect(new Set(await Promise.all(guesses))).toEqual(new Set(['match_not_found', 'rate_limited']));
      expect(await errorOf((await limited.guest()).call('match.get', { code: 'ZZZZZZ' }))).toBe('match_not_found');
    } finally {
      await limited.stop();
    }
  });

  it('is shown totals of only the matches that they are shown, and where the ratings began', async () => {
    const [jo, kim] = [await register(server, 'Jo'), await register(server, 'Kim')];
    await beat(jo, kim);
    const listed = await beat(jo, kim, { listed: true });
    const asked = { playerId: jo.player.id };
    expect(await ok(external('profile.get', asked))).toMatchObject({
      results: [{ wins: 1 }],
      recent: [{ id: listed }],
    });
    expect((await ok(jo.call('profile.get', asked))).results).toMatchObject([{ wins: 2 }]);

    const { id: matchId, code } = await ok(jo.call('match.create', { game, rated: true }));
    await ok(kim.call('match.join', { code }));
    for (const [turn, square] of winForX.entries()) {
      await ok([jo, kim][turn % 2].call('match.move', { matchId, turn, move: { square } }));
    }
    const { ratings } = await ok(external('profile.get', asked));
    expect(ratings).toMatchObject([{ historyFrom: 1500, history: [{ rating: 1662 }] }]);
  });
});
