import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { logIn, password, register } from './support/accounts.ts';
import { databaseKinds } from './support/databases.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { errorOf, ok, seatTwo, watching } from './support/tables.ts';

describe.each(databaseKinds)('accounts with no mail server, on %s', (kind) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startTestServer({ kind });
  });
  afterAll(() => server.stop());

  const external = (command, input) => server.call('external', command, input);
  const post = (command, input, headers) =>
    fetch(`${server.url}/api/v1/${command}`, { method: 'POST', headers, body: JSON.stringify(input) });

  it.each(['王小明', 'محمد', '👨‍👩‍👧‍👦', '<b>"\\\'', 'null', '42'])(
    'knows the guest %s by their token',
    async (name) => {
      const { token, player } = await ok(external('guest.start', { name, language: 'fr' }));
      expect(player).toEqual({ id: expect.any(String), name, kind: 'guest' });
      const account = await ok(server.call('player', 'account.get', {}, token));
      expect(account).toMatchObject({ ...player, state: 'active', language: 'fr', email: null, ban: null });
    },
  );

  it('keeps the seat of a guest who reloads and then registers in mid-game', async () => {
    const { host, friend, matchId, play } = await seatTwo(server);
    await play(['sq11', 'sq22']);
    (await watching(host, matchId)).close();
    const [reloaded, opposite] = [await watching(host, matchId), await watching(friend, matchId)];

    const asked = { email: ' Hosts@Example.COM ', password, name: 'Hostess' };
    expect(await ok(host.call('account.register', asked))).toEqual({ awaitsConfirmation: false });
    const registered = { id: host.player.id, name: 'Hostess', kind: 'account' };
    expect((await opposite.nextPush('match')).players[0]).toEqual(registered);
    await reloaded.nextPush('account');
    const moved = await reloaded.request('match.move', { matchId, turn: 2, move: { square: 'sq12' } });
    expect(moved.data).toMatchObject({ seat: 0, turn: 3 });
    expect((await logIn(server, 'hosts@example.com')).player).toEqual(registered);
    expect(await errorOf(host.call('account.register', asked))).toBe('already_registered');
  });

  it('passes the game in hand to the account, by token or by cookie', async () => {
    const { email, player } = await register(server, 'Heir');
    const [first, second] = [await seatTwo(server), await seatTwo(server)];
    const heir = await logIn(server, email, { guestToken: first.host.token });
    const cookie = (await post('external/guest.start', { name: 'x' }, {})).headers.getSetCookie()[0].split('=')[0];
    const reply = await post(
      'external/account.login',
      { email, password },
      { cookie: `${cookie}=${second.host.token}` },
    );
    expect(reply.headers.getSetCookie()[0]).toContain((await reply.json()).token);

    for (const { matchId, host } of [first, second]) {
      const move = { matchId, turn: 0, move: { square: 'sq11' } };
      expect(await errorOf(host.call('match.move', move))).toBe('not_a_player');
      expect((await ok(heir.call('match.move', move))).players[0]).toEqual(player);
    }
  });

  it('passes no seat at the account’s own table, and none from another account', async () => {
    const [ann, bo, guest] = [await register(server, 'Ann'), await register(server, 'Bo'), await server.guest()];
    const { code } = await ok(ann.call('match.create', { game: 'tic-tac-toe' }));
    const { players } = await ok(guest.call('match.join', { code }));
    await logIn(server, ann.email, { guestToken: guest.token });
    await logIn(server, bo.email, { guestToken: ann.token });
    expect(await ok(guest.call('match.get', { code }))).toMatchObject({ players, seat: 1 });
  });

  it('gives a name, and an address, to one of many who want it at once', async () => {
    const names = ['Zoé', 'ZOÉ', 'Zoe\u0301', 'Z\u200Boé', 'Ｚoé'];
    async function race(inputOf) {
      const guests = await Promise.all(names.map((name) => server.guest(name)));
      const asking = guests.map((guest, i) => errorOf(guest.call('account.register', { password, ...inputOf(i) })));
      return (await Promise.all(asking)).toSorted();
    }
    expect(await race((i) => ({ email: `z${i}@example.com` }))).toEqual([...Array(4).fill('name_taken'), undefined]);
    const forAddress = await race((i) => ({ email: 'one@example.com', name: `One ${i}` }));
    expect(forAddress).toEqual([...Array(4).fill('email_taken'), undefined]);

    const other = await register(server, 'Other');
    expect(await errorOf(other.call('account.rename', { name: 'zoé' }))).toBe('name_taken');
    await ok(other.call('account.rename', { name: 'OTHER' }));
    await ok((await server.guest()).call('account.rename', { name: 'Zoé' }));
  });

  it('refuses a wrong password and an unknown address alike', async () => {
    const { email } = await register(server, 'Cy');
    const wrong = await external('account.login', { email, password: 'wrong' });
    expect(wrong).toMatchObject({ status: 401, body: { error: { code: 'bad_credentials' } } });
    for (const unknown of ['nobody@example.com', 'no address', '']) {
      expect(await external('account.login', { email: unknown, password })).toEqual(wrong);
    }
  });

  it.each([
    ['email', { email: 'a@example.com, b@example.com', password }],
    ['email', { email: 'a@example.com\r\nBcc: b@example.com', password }],
    ['password', { email: 'a@example.com', password: 'short' }],
  ])('names the %s that is at fault', async (path, input) => {
    const { body } = await (await server.guest()).call('account.register', input);
    expect(body.error).toMatchObject({ code: 'invalid_input', details: { problems: [{ path }] } });
  });

  it('lists devices, and closes the socket of one that is revoked', async () => {
    const [di, stranger] = [await register(server, 'Di'), await server.guest()];
    const agent = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0' };
    const { token } = await (await post('external/account.login', { email: di.email, password }, agent)).json();
    const socket = await server.socket('player', token);
    const { devices } = await ok(di.call('account.devices'));
    expect(devices).toMatchObject([{ browser: 'Firefox', system: 'Linux', current: false }, { current: true }]);

    const deviceId = devices[0].id;
    expect(await errorOf(stranger.call('account.revokeDevice', { deviceId }))).toBe('device_not_found');
    await ok(di.call('account.revokeDevice', { deviceId }));
    expect((await socket.nextPush('closing')).code).toBe('unauthenticated');
    await ok(di.call('account.logout'));
    expect(await errorOf(di.call('account.get'))).toBe('unauthenticated');
  });

  it('changes the password and the address only for the password, and signs out other devices', async () => {
    const ed = await register(server, 'Ed');
    const [phone, taken] = [await logIn(server, ed.email), await register(server, 'Taken')];
    const email = 'edward@example.com';
    expect(await errorOf(ed.call('account.changeEmail', { email, password: 'wrong' }))).toBe('bad_credentials');
    expect(await errorOf(ed.call('account.changeEmail', { email: taken.email, password }))).toBe('email_taken');
    await ok(ed.call('account.changeEmail', { email, password }));

    const change = { currentPassword: password, password: 'another password' };
    expect(await errorOf(ed.call('account.changePassword', { ...change, currentPassword: '' }))).toBe(
      'bad_credentials',
    );
    expect(await errorOf((await server.guest()).call('account.changePassword', change))).toBe('not_registered');
    await ok(ed.call('account.changePassword', change));
    expect(await errorOf(phone.call('account.get'))).toBe('unauthenticated');
    expect(await ok(ed.call('account.get'))).toMatchObject({ email });
    expect(await errorOf(external('account.login', { email, password }))).toBe('bad_credentials');
    await logIn(server, email, { password: change.password });
  });

  it('lets in, once, whoever has the reset link that an administrator made', async () => {
    const { links } = server.components.players;
    const flo = await register(server, 'Flo');
    const { url } = await links.makeResetLink(flo.player.id);
    await ok(external('account.requestReset', { email: flo.email }));
    const reset = { token: new URL(url).hash.slice(1), password: 'another password' };
    expect((await ok(external('account.reset', reset))).player).toEqual(flo.player);
    expect(await errorOf(external('account.reset', reset))).toBe('bad_link');
    expect(await links.makeResetLink((await server.guest()).player.id)).toBeNull();
  });

  it('keeps preferences, and unsubscribes for a POST but not for a GET', async () => {
    const gil = await register(server, 'Gil');
    const preferences = async () => (await ok(gil.call('account.get'))).preferences;
    await ok(gil.call('account.setPreferences', { theme: 'dark' }));
    await ok(gil.call('account.setPreferences', { sound: false }));
    const url = await server.components.players.profile.unsubscribeUrl(gil.player.id);
    await fetch(url);
    expect(await preferences()).toEqual({ theme: 'dark', sound: false, turnMail: true });

    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    for (const body of [multipart, new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })]) {
      expect((await fetch(url, { method: 'POST', body })).status).toBe(200);
    }
    expect(await preferences()).toEqual({ theme: 'dark', sound: false, turnMail: false });
    expect((await fetch(`${url}0`, { method: 'POST' })).status).toBe(409);
  });

  it('exports, and then erases', async () => {
    const hal = await register(server, 'Hal');
    expect(await ok(hal.call('account.export'))).toMatchObject({ player: { ...hal.player, email: hal.email } });
    await ok(hal.call('account.erase', { password }));
    expect((await register(server, 'Hal')).player.id).not.toBe(hal.player.id);
  });
});
