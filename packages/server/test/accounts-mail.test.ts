import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { logIn, mailedToken, password, register, tablesHolding } from './support/accounts.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';
import { errorOf, ok, via } from './support/tables.ts';

describe('accounts with a mail server', () => {
  const clock = new ManualClock();
  let smtp: TestSmtp;
  let server: TestServer;
  beforeAll(async () => {
    smtp = await startSmtp();
    server = await startTestServer({ clock, settings: { smtpUrl: smtp.url } });
  });
  afterAll(async () => {
    await server.stop();
    await smtp.stop();
  });

  const external = (command, input) => server.call('external', command, input);
  const confirm = (token, more = {}) => external('account.confirm', { token, ...more });

  async function askToRegister(name, email) {
    const guest = await server.guest(name);
    await ok(guest.call('account.register', { email, password }));
    return { guest, token: await mailedToken(smtp, email) };
  }

  async function askToReset(email) {
    await ok(external('account.requestReset', { email }));
    return mailedToken(smtp, email);
  }

  it('registers at confirmation, which works once and opens no session', async () => {
    const email = 'ada@example.com';
    const { guest, token } = await askToRegister('Ada', email);
    await fetch(`${server.url}/confirm#${token}`);
    expect(await ok(guest.call('account.get'))).toMatchObject({ kind: 'guest', email: null, pendingEmail: email });
    expect(await errorOf(external('account.login', { email, password }))).toBe('bad_credentials');

    const replies = await Promise.all([confirm(token), confirm(token), confirm(token)]);
    expect(replies.filter(({ status }) => status === 200)).toEqual([
      { status: 200, body: { confirmed: 'registration', email } },
    ]);
    expect(replies.flatMap(({ body }) => body.error?.code ?? [])).toEqual(['bad_link', 'bad_link']);
    expect(await ok(guest.call('account.get'))).toMatchObject({ kind: 'account', email, pendingEmail: null });
    expect((await logIn(server, email)).player.id).toBe(guest.player.id);
  });

  it('answers alike for a known address and a new one, and tells only the owner', async () => {
    const owner = await register(server, 'Owner', smtp);
    async function probe(email) {
      const guest = await server.guest('Prober');
      const seen = [
        await guest.call('account.register', { email, password, name: 'Owner' }),
        await guest.call('account.register', { email, password: 'not the same password' }),
        await external('account.login', { email, password: 'not the same password' }),
        await external('account.requestReset', { email }),
        await guest.call('account.get'),
        { ...(await ok(guest.call('account.export'))), devices: null },
      ];
      return JSON.stringify(seen).replaceAll(email, 'EMAIL').replaceAll(guest.player.id, 'ID');
    }
    expect(await probe(owner.email)).toBe(await probe('new@example.com'));

    const mails = [await smtp.next(owner.email), await smtp.next(owner.email)];
    const notice = mails.find(({ subject }) => subject === 'You have a Parlour account already');
    expect(notice.links).toEqual([`${server.components.publicUrl}login`]);
    await logIn(server, owner.email);
  });

  it('tells a page when the mail is refused or delayed, and when it has gone after all', async () => {
    const guest = await server.guest('Typo');
    const socket = await guest.socket();
    async function isTold(pendingMailProblem) {
      do await socket.nextPush('account');
      while ((await ok(guest.call('account.get'))).pendingMailProblem !== pendingMailProblem);
    }

    smtp.reject(550, '5.1.1 No such user');
    await ok(guest.call('account.register', { email: 'typo@exmaple.com', password }));
    await isTold('failed');
    smtp.reject(553, '5.7.1 Sender address rejected');
    await ok(guest.call('account.register', { email: 'mended@example.com', password }));
    await isTold('delayed');
    smtp.accept();
    await server.components.mailer.retry(null);
    await isTold(null);
    await ok(confirm(await mailedToken(smtp, 'mended@example.com')));
  });

  it('says that a registration is unconfirmed only to whoever chose its password', async () => {
    const email = 'early@example.com';
    await askToRegister('Early', email);
    const errorFor = async (credentials) => (await external('account.login', credentials)).body.error;
    expect(await errorFor({ email, password })).toMatchObject({
      code: 'bad_credentials',
      details: { reason: 'unconfirmed' },
    });
    expect(await errorFor({ email, password: 'a guess' })).toEqual(
      await errorFor({ email: 'unknown@example.com', password: 'a guess' }),
    );
  });

  it('asks for another name if the first has gone meanwhile, and gives an address to its first claimant', async () => {
    const late = await askToRegister('Bo', 'late@example.com');
    const rival = await askToRegister('Rival', 'late@example.com');
    await register(server, 'Bo', smtp);
    expect(await errorOf(confirm(late.token))).toBe('name_taken');
    await ok(confirm(late.token, { name: 'Bo II' }));
    expect(await ok(late.guest.call('account.get'))).toMatchObject({ name: 'Bo II', kind: 'account' });
    expect(await errorOf(confirm(rival.token))).toBe('email_taken');
  });

  it('refuses links that are made up, superseded, expired, or for something else', async () => {
    const { guest, token: superseded } = await askToRegister('Cy', 'typo@example.com');
    await ok(guest.call('account.register', { email: 'cy@example.com', password }));
    const forRegistering = await mailedToken(smtp, 'cy@example.com');
    const forResetting = await askToReset((await register(server, 'Di', smtp)).email);
    const reset = (token) => errorOf(external('account.reset', { token, password }));

    for (const token of ['', 'made up', superseded, forResetting])
      expect(await errorOf(confirm(token))).toBe('bad_link');
    for (const token of ['', 'made up', forRegistering]) expect(await reset(token)).toBe('bad_link');
    clock.advance(3_600_000);
    expect(await reset(forResetting)).toBe('bad_link');
    await ok(confirm(forRegistering));
  });

  it('resets once, signs out every device, and voids the other links', async () => {
    const ed = await register(server, 'Ed', smtp);
    const socket = await ed.socket();
    const [first, second] = [await askToReset(ed.email), await askToReset(ed.email)];
    const reset = (token) => external('account.reset', { token, password: 'another password' });
    const fresh = via(server, await ok(reset(first)));

    expect((await socket.nextPush('closing')).code).toBe('unauthenticated');
    expect((await ok(fresh.call('account.devices'))).devices).toMatchObject([{ current: true }]);
    for (const token of [first, second]) expect(await errorOf(reset(token))).toBe('bad_link');
    expect(await errorOf(external('account.login', { email: ed.email, password }))).toBe('bad_credentials');
    await logIn(server, ed.email, { password: 'another password' });
  });

  it('changes an address at confirmation, tells the old one, and voids the links that went there', async () => {
    const [flo, other] = [await register(server, 'Flo', smtp), await register(server, 'Other', smtp)];
    const toOldAddress = await askToReset(flo.email);
    const email = 'florence@example.com';
    const known = await flo.call('account.changeEmail', { email: other.email, password });
    expect(await flo.call('account.changeEmail', { email, password })).toEqual(known);
    expect(await ok(flo.call('account.get'))).toMatchObject({ email: flo.email, pendingEmail: email });

    expect(await ok(confirm(await mailedToken(smtp, email)))).toEqual({ confirmed: 'address', email });
    expect((await smtp.next(flo.email)).text).toContain(email);
    expect(await errorOf(external('account.reset', { token: toOldAddress, password }))).toBe('bad_link');
    await logIn(server, email);
  });

  it('calls off a change of address when the password changes', async () => {
    const gil = await register(server, 'Gil', smtp);
    await ok(gil.call('account.changeEmail', { email: 'thief@example.com', password }));
    await ok(gil.call('account.changePassword', { currentPassword: password, password: 'another password' }));
    expect(await errorOf(confirm(await mailedToken(smtp, 'thief@example.com')))).toBe('bad_link');
    expect((await smtp.next(gil.email)).subject).toBe('Your Parlour password has changed');
  });

  it.runIf(hasPostgres)('stores no password or token, once the mail has gone', async () => {
    const { guest, token } = await askToRegister('Hal', 'hal@example.com');
    await expect.poll(() => tablesHolding(server, token), { timeout: 10_000 }).toEqual([]);
    expect(await tablesHolding(server, guest.token)).toEqual([]);
    expect(await tablesHolding(server, password)).toEqual([]);
    expect(await tablesHolding(server, 'hal@example.com')).toEqual(['accounts.link', 'mail.letter']);
  });
});
