import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { logIn, password, register, tablesHolding } from './support/accounts.ts';
import { databaseKinds, hasPostgres } from './support/databases.ts';
import { startIdentityProvider } from './support/identity-provider.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestCaller, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';
import { bringTo, dayMs, LeapingClock, neverOut, runTask, sitDown, standingOf } from './support/states.ts';
import { errorOf, ok, via } from './support/tables.ts';

const provider = await startIdentityProvider();
const publicUrl = 'https://games.example.org/play/';
const settings = { ...provider.settings, publicUrl };
const minuteMs = 60_000;
provider.admit(publicUrl);
afterEach(() => provider.faults.clear());
afterAll(() => provider.stop());

let server: TestServer;
const start = () => server.call('external', 'oidc.start');
const finish = (input: object) => server.call('external', 'oidc.finish', input);

/** What the browser holds when the provider has sent it back. */
async function comeBack(user: string | null, begun = start()) {
  const { url, key } = await ok(begun);
  return { key, query: await provider.visit(url, user) };
}

async function signIn(user: string, more: object = {}) {
  return via(server, await ok(finish({ ...(await comeBack(user)), ...more })));
}

async function prove(caller: TestCaller, user: string) {
  return finish(await comeBack(user, caller.call('account.prove')));
}

function verify(user: string, claims: object = {}) {
  provider.users.set(user, { email: `${user}@example.com`, email_verified: true, ...claims });
}

async function refusalOf(reply: ReturnType<typeof start>) {
  const { error } = (await reply).body;
  return [error?.code, error?.details?.reason];
}

async function switchOff(name: string) {
  const admin = await server.admin();
  await ok(admin.call('constants.set', { name, value: false }));
  onTestFinished(async () => void (await ok(admin.call('constants.set', { name, value: true }))));
}

describe.each(databaseKinds)('signing in through a provider, on %s', (kind) => {
  const clock = new LeapingClock();
  let smtp: TestSmtp;
  beforeAll(async () => {
    provider.users.clear();
    smtp = await startSmtp();
    server = await startTestServer({ kind, clock, ...neverOut, settings: { ...settings, smtpUrl: smtp.url } });
  });
  afterAll(async () => {
    await server.stop();
    await smtp.stop();
  });

  it('makes an account once, and finds it by subject whatever its address becomes', async () => {
    verify('ann', { name: 'Ann', email: 'Ann@Example.com' });
    const first = await signIn('ann');
    expect(await ok(first.call('account.get'))).toMatchObject({
      name: 'Ann',
      kind: 'account',
      email: 'ann@example.com',
    });
    verify('ann', { email: 'other@example.com' });
    expect((await signIn('ann')).player).toEqual(first.player);

    verify('heir', { name: 'ANN', email: 'ann@example.com' });
    const heir = await ok((await signIn('heir')).call('account.get'));
    expect(heir).toMatchObject({ name: 'ANN 2', email: null });
    expect(heir.id).not.toBe(first.player.id);
    expect(await errorOf(server.call('external', 'account.login', { email: 'ann@example.com', password: '' }))).toBe(
      'bad_credentials',
    );
  });

  it('makes one account when two tabs finish a first sign-in together', async () => {
    verify('twice', { name: 'Twice' });
    const trips = [await comeBack('twice'), await comeBack('twice')];
    const [one, other] = await Promise.all(trips.map((trip) => ok(finish(trip))));
    expect([one.player.name, other.player]).toEqual(['Twice', one.player]);
  });

  it('brings a guest’s name and games along', async () => {
    const [guest, friend] = await Promise.all([server.guest('Bo'), server.guest()]);
    const matchId = await sitDown(guest, friend);
    const account = await signIn('bo', { guestToken: guest.token });
    expect(account.player).toMatchObject({ name: 'Bo', kind: 'account' });
    await ok(account.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
  });

  it('ignores an address that the provider has not verified', async () => {
    const owner = await register(server, 'Cy', smtp);
    verify('not-cy', { email: owner.email, email_verified: false });
    const account = await ok((await signIn('not-cy')).call('account.get'));
    expect(account.email).toBeNull();
    expect(account.id).not.toBe(owner.player.id);
  });

  it('asks for the password of the account that has a verified address, even with passwords off', async () => {
    const owner = await register(server, 'Di', smtp);
    await switchOff('oidc.passwords');
    verify('di');
    const trip = await comeBack('di');
    expect((await finish(trip)).body.error).toMatchObject({ code: 'email_taken', details: { email: owner.email } });
    expect(await errorOf(finish({ ...trip, password: 'not this one' }))).toBe('bad_credentials');
    expect((await ok(finish({ ...trip, password }))).player).toEqual(owner.player);
    expect((await smtp.next(owner.email)).subject).toBe('Your Parlour account is linked');
    expect(await errorOf(finish({ ...trip, password }))).toBe('sign_in_expired');
    expect((await signIn('di')).player).toEqual(owner.player);
  });

  it('makes a separate account for one who does not know that password', async () => {
    const owner = await register(server, 'Ed', smtp);
    verify('ed');
    const separate = await signIn('ed', { separate: true });
    expect(separate.player.id).not.toBe(owner.player.id);
    expect((await ok(separate.call('account.get'))).email).toBeNull();
  });

  it('links and unlinks an account by its password', async () => {
    const [fay, gil] = [await register(server, 'Fay', smtp), await register(server, 'Gil', smtp)];
    const link = async (who: TestCaller) => finish(await comeBack('f1', who.call('account.link', { password })));
    expect(await errorOf(fay.call('account.link', { password: 'not this one' }))).toBe('bad_credentials');
    expect(await ok(link(fay))).toEqual({ purpose: 'link' });
    expect(await errorOf(link(gil))).toBe('wrong_identity');
    expect((await signIn('f1')).player).toEqual(fay.player);
    expect(await ok(fay.call('account.methods'))).toEqual({ hasPassword: true, linked: true, proven: false });

    await ok(fay.call('account.unlink', { password }));
    expect((await signIn('f1')).player.id).not.toBe(fay.player.id);
  });

  it('drops a link that a device began before it was signed out', async () => {
    const hal = await register(server, 'Hal', smtp);
    const trip = await comeBack('h1', (await logIn(server, hal.email)).call('account.link', { password }));
    await ok(hal.call('account.changePassword', { currentPassword: password, password: 'another password' }));
    expect(await errorOf(finish(trip))).toBe('sign_in_expired');
  });

  it('takes an answer only with the key that it belongs to, once, and in time', async () => {
    const [mine, theirs, late] = [await comeBack('ida'), await comeBack('jo'), await comeBack('ida')];
    expect(await errorOf(finish({ key: mine.key, query: theirs.query }))).toBe('sign_in_expired');
    const [own, code] = [await comeBack('ida'), new URLSearchParams(theirs.query).get('code')];
    const query = own.query.replace(/code=[^&]+/, `code=${code}`);
    expect(await errorOf(finish({ key: own.key, query }))).toBe('provider_refused');

    const once = await comeBack('ida');
    await ok(finish(once));
    expect(await errorOf(finish(once))).toBe('sign_in_expired');
    clock.leap(15 * minuteMs);
    expect(await errorOf(finish(late))).toBe('sign_in_expired');
  });

  it('lets a fresh sign-in stand in for the password, on one device and for five minutes', async () => {
    const [kit, otherDevice] = [await signIn('kit'), await signIn('kit')];
    const move = (who: TestCaller) => who.call('account.changeEmail', { email: 'kit@example.com' });
    expect(await errorOf(move(kit))).toBe('bad_credentials');
    expect(await errorOf(kit.call('account.erase', { password: '' }))).toBe('bad_credentials');
    expect(await errorOf(prove(kit, 'ann'))).toBe('wrong_identity');
    expect(await errorOf(kit.call('account.erase'))).toBe('bad_credentials');

    expect(await ok(prove(kit, 'kit'))).toEqual({ purpose: 'prove' });
    expect(await errorOf(move(otherDevice))).toBe('bad_credentials');
    expect(await refusalOf(kit.call('account.changePassword', { password }))).toEqual(['forbidden', 'no_address']);
    await ok(move(kit));
    const token = new URL((await smtp.next('kit@example.com')).links[0]).hash.slice(1);
    await ok(server.call('external', 'account.confirm', { token }));
    await ok(kit.call('account.changePassword', { password }));
    expect((await logIn(server, 'kit@example.com')).player).toEqual(kit.player);
    clock.leap(5 * minuteMs);
    expect(await errorOf(kit.call('account.erase'))).toBe('bad_credentials');
  });

  it('mails no reset link to an account that has no password', async () => {
    verify('lu');
    await signIn('lu');
    await ok(server.call('external', 'account.requestReset', { email: 'lu@example.com' }));
    expect((await smtp.next('lu@example.com')).links).toEqual([`${publicUrl}login`]);
  });

  it('exports and erases the identity', async () => {
    const mo = await signIn('subject-of-mo');
    const { identity } = await ok(mo.call('account.export'));
    expect(identity).toEqual({ issuer: provider.issuer, subject: 'subject-of-mo', linkedAt: clock.now() });
    if (kind === 'postgres') expect(await tablesHolding(server, 'subject-of-mo')).toEqual(['accounts.identity']);
    await ok(prove(mo, 'subject-of-mo'));
    await ok(mo.call('account.erase'));
    if (kind === 'postgres') expect(await tablesHolding(server, 'subject-of-mo')).toEqual([]);
    expect((await signIn('subject-of-mo')).player.id).not.toBe(mo.player.id);
  });

  it.each([
    ['banned', 'banned'],
    ['locked', 'disabled'],
  ])('keeps a %s player out', async (standing, code) => {
    const admin = await server.admin();
    const [guest, holder] = [await server.guest(), await register(server, `Was-${standing}`, smtp)];
    for (const player of [await signIn(standing), guest, holder]) await bringTo(standing, player, admin);
    expect(await errorOf((await signIn(standing)).call('match.create', { game: 'tic-tac-toe' }))).toBe(code);
    expect(await errorOf(finish({ ...(await comeBack('new')), guestToken: guest.token }))).toBe(code);
    verify(`was-${standing}`);
    expect(await errorOf(finish({ ...(await comeBack(`was-${standing}`)), separate: true }))).toBe(code);
  });

  it('waits out maintenance', async () => {
    const [admin, trip] = [await server.admin(), await comeBack('ann')];
    await ok(admin.call('maintenance.start', { message: 'Back soon' }));
    expect([await errorOf(start()), await errorOf(finish(trip))]).toEqual(['maintenance', 'maintenance']);
    await ok(admin.call('maintenance.end'));
    await ok(finish(trip));
  });

  it('can turn passwords off', async () => {
    const [ned, guest] = [await register(server, 'Ned', smtp), await server.guest()];
    const { email } = ned;
    await switchOff('oidc.passwords');
    expect((await ok(server.call('external', 'site.get'))).signIn).toEqual({ provider: 'localhost', passwords: false });
    for (const reply of [
      server.call('external', 'account.login', { email, password }),
      server.call('external', 'account.requestReset', { email }),
      server.call('external', 'account.reset', { token: 'any', password }),
      server.call('external', 'registration.start', { name: 'New', email: 'new@example.com' }),
      guest.call('account.register', { email: 'new@example.com', password }),
      ned.call('account.changePassword', { currentPassword: password, password }),
      ned.call('account.unlink', { password }),
    ]) {
      expect(await refusalOf(reply)).toEqual(['forbidden', 'passwords_off']);
    }
    await ok(ned.call('account.erase', { password }));
  });

  it('can stop making accounts', async () => {
    const known = await signIn('oz');
    await switchOff('oidc.registration');
    expect(await refusalOf(finish(await comeBack('pat')))).toEqual(['forbidden', 'no_new_accounts']);
    expect((await signIn('oz')).player).toEqual(known.player);
  });

  it('admits to a closed and private server, but only from its mail domains', async () => {
    const admin = await server.admin();
    for (const name of ['access.guests', 'access.registration']) await switchOff(name);
    await ok((await signIn('staff')).call('match.create', { game: 'tic-tac-toe' }));

    await ok(admin.call('access.setDomains', { domains: ['example.com'] }));
    onTestFinished(async () => void (await ok(admin.call('access.setDomains', { domains: [] }))));
    verify('outside', { email: 'outside@example.org' });
    verify('unverified', { email_verified: false });
    for (const user of ['outside', 'unverified']) {
      expect(await refusalOf(finish(await comeBack(user)))).toEqual(['forbidden', 'domain']);
    }
    verify('inside');
    for (const user of ['inside', 'staff']) expect((await signIn(user)).player.kind).toBe('account');
  });

  it('forgets unfinished sign-ins, and closes an unused account that has no address to warn', async () => {
    const [absent, holder] = [await signIn('quin'), await register(server, 'Rae', smtp)];
    verify('subject-of-rae', { email: holder.email });
    expect(await errorOf(finish(await comeBack('subject-of-rae')))).toBe('email_taken');
    for (const days of [1000, 100]) {
      clock.leap(days * dayMs);
      await runTask(server, 'states.closeUnused');
    }
    await runTask(server, 'accounts.cleanUp');
    expect(await standingOf(absent, await server.admin())).toBe('closed');
    if (kind === 'postgres') expect(await tablesHolding(server, 'subject-of-rae')).toEqual([]);
  });
});

describe('a provider in trouble', () => {
  const clock = new ManualClock();
  const discovery = '/.well-known/openid-configuration';
  const problems = () => server.logs.flatMap(({ problem }) => problem ?? []);
  beforeAll(async () => {
    provider.faults.set(discovery, (request) => request.destroy());
    server = await startTestServer({ clock, settings });
    await server.components.ticker.stop();
  });
  afterAll(() => server.stop());

  it('stops no game while it is down, and is used again as soon as it is back', async () => {
    await sitDown(await server.guest(), await server.guest());
    expect(await errorOf(start())).toBe('provider_unavailable');
    provider.faults.clear();
    await signIn('ann');
  });

  it.each([discovery, '/token', '/jwks', '/me'])('is given up on when %s hangs or fails', async (path) => {
    const [first, second] = [await comeBack('ann'), await comeBack('ann')];
    provider.faults.set(path, () => {});
    const [reached, hanging] = [once(provider.requests, path), finish(first)];
    await reached;
    clock.advance(10_000);
    expect(await errorOf(hanging)).toBe('provider_unavailable');
    provider.faults.set(path, (_, response) => response.writeHead(503).end('Down'));
    expect(await errorOf(finish(second))).toBe('provider_unavailable');
  });

  it('says when the person is refused', async () => {
    expect(await refusalOf(finish(await comeBack(null)))).toEqual(['provider_refused', 'access_denied']);
  });

  it('follows a new signing key at once, and refuses a token that its keys do not fit', async () => {
    const before = await signIn('ann');
    const oldKeys = await (await fetch(`${provider.issuer}/jwks`)).text();
    provider.rotateKey();
    expect((await signIn('ann')).player).toEqual(before.player);
    provider.faults.set('/jwks', (_, response) => response.setHeader('content-type', 'application/json').end(oldKeys));
    expect(await errorOf(finish(await comeBack('ann')))).toBe('provider_refused');
  });

  it('refuses an ID token with another nonce', async () => {
    const { url, key } = await ok(start());
    const query = await provider.visit(url.replace('nonce=', 'nonce=x'), 'ann');
    expect(await errorOf(finish({ key, query }))).toBe('provider_refused');
  });

  it('sends the secret in a header when it is refused in the body', async () => {
    provider.faults.set('/token', async (request, response) => {
      provider.faults.clear();
      const error = (await text(request)).includes('client_secret=') ? 'invalid_client' : 'invalid_request';
      response.writeHead(401, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
    });
    await signIn('ann');
  });

  it.skipIf(!hasPostgres)('finishes on one node what another began, unless its secret is wrong', async () => {
    const { database } = server;
    const [other, wrong] = await Promise.all(
      [settings, { ...settings, oidcClientSecret: 'a mistaken one' }].map((settings) =>
        startTestServer({ clock, database, settings }),
      ),
    );
    onTestFinished(async () => void (await Promise.all([other.stop(), wrong.stop()])));
    await ok(other.call('external', 'oidc.finish', await comeBack('ann')));
    expect(await errorOf(wrong.call('external', 'oidc.finish', await comeBack('ann')))).toBe('provider_refused');
    expect(JSON.stringify(wrong.logs)).toContain('invalid_client');
    expect(JSON.stringify(wrong.logs)).not.toContain('a mistaken one');
  });

  it('has logged causes, and no secret or token', () => {
    expect(problems().join('\n')).toMatch(/No answer within 10 seconds.*HTTP 503.*access_denied/s);
    expect(JSON.stringify(server.logs)).not.toMatch(/s3cret|eyJ/);
  });

  it.skipIf(!hasPostgres)('leaves passwords on, and accounts erasable, once it is removed', async () => {
    const { token } = await signIn('last');
    await switchOff('oidc.passwords');
    const plain = await startTestServer({ clock, database: server.database });
    onTestFinished(plain.stop);
    expect((await ok(plain.call('external', 'site.get'))).signIn).toEqual({ provider: null, passwords: true });
    expect(await refusalOf(plain.call('external', 'oidc.start'))).toEqual(['forbidden', 'no_provider']);
    await ok(plain.call('player', 'account.erase', {}, token));
  });
});
