import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { logIn, mailedToken, password, register, tablesHolding } from './support/accounts.ts';
import { hasPostgres } from './support/databases.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';
import { errorOf, ok, seatTwo, via, watching, winForX } from './support/tables.ts';

const dayMs = 86_400_000;

describe.runIf(hasPostgres)("a player's data", () => {
  let smtp: TestSmtp;
  let server: TestServer;
  beforeAll(async () => {
    smtp = await startSmtp();
    server = await startTestServer({ settings: { smtpUrl: smtp.url } });
  });
  afterAll(async () => {
    await server.stop();
    await smtp.stop();
  });

  const query = (sql, ...values) => server.database.query(sql, values);
  const confirm = async (email) =>
    ok(server.call('external', 'account.confirm', { token: await mailedToken(smtp, email) }));
  const runTask = ({ components }, name) =>
    components.schedule.tasks.find((task) => task.name === name).run(new AbortController().signal);

  async function age({ player }, ms) {
    await query('update accounts.player set last_seen_at = last_seen_at - $2 where id = $1', player.id, ms);
    await query('update accounts.session set last_used_at = last_used_at - $2 where player_id = $1', player.id, ms);
  }

  it('is exported with their matches and their own moves, and with no secret', async () => {
    const { host, matchId, play } = await seatTwo(server);
    await play(winForX);
    await ok(host.call('account.register', { email: 'ada@example.com', password, name: 'Ada' }));
    await confirm('ada@example.com');
    await ok(host.call('match.create', { game: 'tic-tac-toe' }));

    const data = await ok(host.call('account.export'));
    expect(data).toMatchObject({
      player: { id: host.player.id, name: 'Ada', email: 'ada@example.com' },
      preferences: { theme: 'system' },
      devices: [{ browser: 'node' }],
      mail: [{ template: 'register' }],
      matches: { played: [{ status: 'waiting' }, { id: matchId, seat: 0, result: { ranks: [1, 2] } }], omitted: 0 },
    });
    expect(data.matches.moves.map(({ move }) => move.square)).toEqual(['sq11', 'sq12', 'sq13']);
    expect(JSON.stringify(data)).not.toMatch(/argon2|seed|hash/i);

    const [{ cut }] = await query('select matches.export_player($1, 1, 9) as cut', host.player.id);
    expect(cut).toMatchObject({ played: [{ status: 'waiting' }], omitted: 1 });
    const [{ brief }] = await query('select matches.export_player($1, 9, 2) as brief', host.player.id);
    expect(brief).toMatchObject({ moves: [{ turn: 0 }, { turn: 2 }], movesComplete: false });
  });

  it('is erased from every table, while opponents keep their history and replays', async () => {
    const { host, friend, matchId, play } = await seatTwo(server);
    await play(winForX);
    await ok(host.call('account.register', { email: 'quetzal@example.com', password, name: 'Quetzal One' }));
    await confirm('quetzal@example.com');
    await ok(host.call('account.rename', { name: 'Quetzal Two' }));
    await ok(host.call('account.changeEmail', { email: 'quetzal2@example.com', password }));
    await confirm('quetzal2@example.com');
    await smtp.stop();
    await ok(host.call('account.changeEmail', { email: 'quetzal3@example.com', password }));
    const live = await ok(
      friend.call('match.join', { code: (await ok(host.call('match.create', { game: 'tic-tac-toe' }))).code }),
    );
    const [own, opposite] = [await host.socket(), await watching(friend, live.id)];
    expect(await tablesHolding(server, 'quetzal')).toEqual(['accounts.link', 'accounts.player', 'mail.letter']);

    expect(await errorOf(host.call('account.erase'))).toBe('bad_credentials');
    expect((await own.request('account.erase', { password })).data).toEqual({});
    await smtp.start();
    expect((await own.nextPush('closing')).code).toBe('unauthenticated');
    expect(await tablesHolding(server, 'quetzal')).toEqual([]);
    expect(await errorOf(host.call('account.get'))).toBe('unauthenticated');

    const nameless = { id: host.player.id, name: '', kind: 'guest' };
    expect((await opposite.nextPush('match', ({ result }) => result !== null)).players[0]).toEqual(nameless);
    const { matches } = await ok(friend.call('match.list', { status: 'ended' }));
    expect(matches).toMatchObject([
      { players: [nameless, friend.player], result: { ranks: [2, 1], reason: 'resigned' } },
      { players: [nameless, friend.player], result: { ranks: [1, 2], reason: 'played' } },
    ]);
    expect((await ok(friend.call('match.frames', { matchId }))).frames).toHaveLength(6);
    expect((await ok(friend.call('match.export', { matchId }))).names).toEqual(['', 'Friend']);
  });

  it('is within reach of a banned player, who can also log in and out', async () => {
    const { email, player } = await register(server, 'Outlaw', smtp);
    await query(`update accounts.player set state = 'banned', state_reason = 'Spam' where id = $1`, player.id);
    const { host, matchId } = await seatTwo(server);
    const [outlaw, phone] = [await logIn(server, email, { guestToken: host.token }), await logIn(server, email)];
    expect(await ok(host.call('match.get', { matchId }))).toMatchObject({ seat: 0, status: 'playing' });
    expect(await ok(outlaw.call('account.get'))).toMatchObject({ ban: { reason: 'Spam', until: null } });
    expect(await errorOf(outlaw.call('account.rename', { name: 'Saint' }))).toBe('banned');
    await ok(phone.call('account.logout'));
    await ok(outlaw.call('account.export'));
    await ok(outlaw.call('account.erase', { password }));
    expect(await tablesHolding(server, 'outlaw')).toEqual([]);
  });

  it('notes a session’s use hourly, and lets one that is long unused expire', async () => {
    const { sessions } = server.components.players;
    const guest = await server.guest();
    const lastUse = async () =>
      (await query('select last_used_at from accounts.session where player_id = $1', guest.player.id))[0];
    await age(guest, 60_000);
    const before = await lastUse();
    await sessions.authenticate(guest.token);
    expect(await lastUse()).toEqual(before);

    for (const days of [179, 179]) {
      await age(guest, days * dayMs);
      expect(await sessions.authenticate(guest.token)).not.toBeNull();
    }
    await age(guest, 181 * dayMs);
    expect(await sessions.authenticate(guest.token)).toBeNull();
  });

  it('is cleaned up when stale, however much there is', async () => {
    const { host, friend, play } = await seatTwo(server);
    await play(winForX);
    const [absent, unconfirmed] = [await register(server, 'Absent', smtp), await server.guest('Unsure')];
    await ok(unconfirmed.call('account.register', { email: 'unsure@example.com', password }));
    await query('update accounts.link set expires_at = 0');
    await query(`insert into accounts.player (id, name, kind, created_at, last_seen_at)
      select 'stale' || i, 'Stale', 'guest', 0, 0 from generate_series(1, 120) i`);
    await Promise.all([age(host, 181 * dayMs), age(absent, 181 * dayMs)]);

    await runTask(server, 'accounts.cleanUp');
    expect(await tablesHolding(server, 'stale')).toEqual([]);
    expect(await query('select from accounts.link')).toEqual([]);
    expect(await query('select from accounts.session where player_id = $1', absent.player.id)).toEqual([]);
    const { matches } = await ok(friend.call('match.list', { status: 'ended' }));
    expect(matches).toMatchObject([{ players: [{ name: '' }, friend.player] }]);
    await ok(unconfirmed.call('account.get'));
    await logIn(server, absent.email);
  });

  it('changes on other nodes by a hint, or without one', async () => {
    const other = await startTestServer({ database: server.database });
    try {
      const [hinted, unhinted] = [await server.guest(), await server.guest()];
      const sockets = [await via(other, hinted).socket(), await via(other, unhinted).socket()];
      await ok(hinted.call('account.logout'));
      expect((await sockets[0].nextPush('closing')).code).toBe('unauthenticated');
      await query('select accounts.close_sessions($1, null, $2)', unhinted.player.id, Date.now());
      await runTask(other, 'accounts.reread');
      expect((await sockets[1].nextPush('closing')).code).toBe('unauthenticated');
    } finally {
      await other.stop();
    }
  });
});
