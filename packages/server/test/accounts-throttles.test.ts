import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { logIn, mailedToken, password, register } from './support/accounts.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';
import { errorOf, ok } from './support/tables.ts';

describe('the throttles on accounts', () => {
  let clock: ManualClock;
  let smtp: TestSmtp;
  let server: TestServer;
  beforeEach(async () => {
    clock = new ManualClock();
    smtp = await startSmtp();
    server = await startTestServer({ clock, settings: { smtpUrl: smtp.url, rateLimits: true } });
  });
  afterEach(async () => {
    await server.stop();
    await smtp.stop();
  });

  const external = (command, input) => server.call('external', command, input);
  const from = (address) => ({ address, language: 'en' });

  /** Sends them all at once, and counts the outcomes. */
  async function flood(times, send) {
    const counts = {};
    for (const reply of await Promise.all(Array.from({ length: times }, (_, i) => send(i)))) {
      const outcome = (reply.body?.error ?? reply).code ?? 'ok';
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
    return counts;
  }

  it('stops guesses at one password, known address or not, and at links from one network', async () => {
    const [ann, bo] = [await register(server, 'Ann', smtp), await register(server, 'Bo', smtp)];
    for (const email of [ann.email, 'nobody@example.com']) {
      const guess = (i) => external('account.login', { email, password: `guess ${i}` });
      expect(await flood(12, guess)).toEqual({ bad_credentials: 10, rate_limited: 2 });
    }
    const { status, body } = await external('account.login', { email: ann.email, password });
    expect([status, body.error.details]).toEqual([429, { reason: 'guesses', retryAfterMs: 60_000 }]);
    for (let i = 0; i < 11; i++) await logIn(server, bo.email);
    clock.advance(60_000);
    await logIn(server, ann.email);

    const erase = (i) => ann.call('account.erase', { password: `guess ${i}` });
    expect(await flood(11, erase)).toEqual({ bad_credentials: 10, rate_limited: 1 });
    const confirm = (i) => server.components.players.registration.confirm({ token: `guess ${i}` }, from('elsewhere'));
    expect(await flood(62, confirm)).toEqual({ bad_link: 60, rate_limited: 2 });
  });

  it('accepts a new password at once, however many wrong ones came before the reset', async () => {
    const ann = await register(server, 'Ann', smtp);
    await ok((await server.admin()).call('constants.set', { name: 'account.failuresPerAccount', value: 2 }));
    const guess = (i) => external('account.login', { email: ann.email, password: `guess ${i}` });
    expect(await flood(3, guess)).toEqual({ bad_credentials: 2, rate_limited: 1 });
    const erase = (i) => ann.call('account.erase', { password: `guess ${i}` });
    expect(await flood(3, erase)).toEqual({ bad_credentials: 2, rate_limited: 1 });

    await ok(external('account.requestReset', { email: ann.email }));
    const fresh = { password: 'another password' };
    await ok(external('account.reset', { token: await mailedToken(smtp, ann.email), ...fresh }));
    const device = await logIn(server, ann.email, fresh);
    expect(await flood(3, guess)).toEqual({ bad_credentials: 2, rate_limited: 1 });
    await ok(device.call('account.erase', fresh));
  });

  it("accepts an administrator's new password at once, too", async () => {
    const owner = { email: 'rescued@example.com', password };
    const guess = (i) => server.call('admin', 'admin.login', { ...owner, password: `guess ${i}` });
    await ok((await server.admin()).call('constants.set', { name: 'admin.failedLoginsPerEmail', value: 2 }));
    expect(await flood(3, guess)).toEqual({ bad_credentials: 2, rate_limited: 1 });
    await server.components.admin.administrators.rescue(owner);
    await ok(server.call('admin', 'admin.login', owner));
  });

  it('stops mail floods to one recipient, from one player and from one network', async () => {
    const ann = await register(server, 'Ann', smtp);
    for (const email of [ann.email, 'nobody@example.com']) {
      expect(await flood(6, () => external('account.requestReset', { email }))).toEqual({ ok: 4, rate_limited: 2 });
    }
    const { body } = await external('account.requestReset', { email: ann.email });
    expect(body.error.details).toEqual({ reason: 'mails', retryAfterMs: 900_000 });

    const guest = await server.guest();
    const toMany = (i) => guest.call('account.register', { email: `${i}@example.com`, password });
    expect(await flood(8, toMany)).toEqual({ ok: 6, rate_limited: 2 });
    const toOne = async () => (await server.guest()).call('account.register', { email: 'one@example.com', password });
    expect(await flood(5, toOne)).toEqual({ ok: 4, rate_limited: 1 });
    const [{ count }] = await server.components.database.views
      .selectFrom('mail.letters')
      .select(({ fn }) => fn.countAll().as('count'))
      .execute();
    expect(count).toBe(1 + 4 + 6 + 4);

    const ask = (i) => server.components.players.links.requestReset(`${i}@example.org`, from('elsewhere'));
    expect(await flood(601, ask)).toEqual({ ok: 600, rate_limited: 1 });
    expect(await errorOf(external('account.requestReset', { email: 'else@example.com' }))).toBeUndefined();
  });

  it('admits twenty classes of namesakes from one network, then makes that one alone wait', async () => {
    const start = (address) => server.components.players.signIn.startGuest({ name: 'Ada' }, from(address));
    expect(await flood(601, () => start('school'))).toEqual({ ok: 600, rate_limited: 1 });
    await ok(external('guest.start', { name: 'Ada' }));
    clock.advance(1000);
    expect(await start('school')).toHaveProperty('token');
  });
});
