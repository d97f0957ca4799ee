import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { mailedToken, password, register } from './support/accounts.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestCaller, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';
import { errorOf, ok, via } from './support/tables.ts';

const dayMs = 86_400_000;
let server: TestServer;
let owner: TestCaller;
let people = 0;

const admin = (command, input = {}) => owner.call(command, input);
const external = (command, input = {}) => server.call('external', command, input);
const limitTo = (...domains) => ok(admin('access.setDomains', { domains }));
const set = (name, value) => server.components.constants.set(`access.${name}`, value, 'test');
const listed = async ({ id }) => (await ok(admin('invitations.list'))).invitations.find((each) => each.id === id);

async function reasonOf(reply) {
  const { error } = (await reply).body;
  return error?.code === 'forbidden' ? error.details.reason : error?.code;
}

async function invite(terms = {}) {
  const { id, link } = await ok(admin('invitations.create', terms));
  return { id, link, invitationToken: new URL(link).hash.slice(1) };
}

/** A new guest asks to register. */
async function apply(email = `person${people}@example.net`, invitationToken?: string) {
  return (await server.guest(`Person ${people++}`)).call('account.register', { email, password, invitationToken });
}

async function reopen() {
  await Promise.all([set('guests', true), set('registration', true), limitTo()]);
}

describe.each(databaseKinds)('closed registration without mail, on %s', (kind) => {
  const clock = new ManualClock();
  beforeAll(async () => {
    server = await startTestServer({ kind, clock });
    owner = await server.admin();
  });
  beforeEach(() => reopen().then(() => set('registration', false)));
  afterAll(() => server.stop());

  it('needs an invitation, which works as often as it says', async () => {
    expect(await reasonOf(apply())).toBe('registration');
    expect(await reasonOf(apply(undefined, 'made-up'))).toBe('invitation');
    const invitation = await invite({ note: 'The chess club', maxUses: 2 });
    const { invitationToken, link } = invitation;
    expect(link).toBe(`${server.url}/register#${invitationToken}`);
    const terms = () => ok(external('registration.get', { invitationToken }));
    expect(await terms()).toEqual({ open: false, domains: [], invited: true });

    await ok(apply('first@example.net', invitationToken));
    expect(await reasonOf(apply('first@example.net', invitationToken))).toBe('email_taken');
    expect(await listed(invitation)).toMatchObject({ note: 'The chess club', uses: 1, status: 'open' });
    await ok(apply(undefined, invitationToken));
    expect(await reasonOf(apply(undefined, invitationToken))).toBe('invitation');
    expect(await listed(invitation)).toMatchObject({ uses: 2, status: 'used', createdBy: 'owner@example.com' });
    expect((await terms()).invited).toBe(false);

    const kept = [server.logs, await admin('audit.list'), await admin('invitations.list')];
    expect(JSON.stringify(kept)).not.toContain(invitationToken);
  });

  it('gives the last uses to as many of those who race for them', async () => {
    const invitation = await invite({ maxUses: 2 });
    const racers = Array.from({ length: 6 }, () => reasonOf(apply(undefined, invitation.invitationToken)));
    expect((await Promise.all(racers)).filter(Boolean)).toEqual(Array(4).fill('invitation'));
    expect((await listed(invitation)).uses).toBe(2);
  });

  it('takes no invitation that is revoked or has expired', async () => {
    const [revoked, expired] = [await invite(), await invite({ days: 1 })];
    for (let tap = 0; tap < 2; tap++) await ok(admin('invitations.revoke', { invitationId: revoked.id }));
    expect(await errorOf(admin('invitations.revoke', { invitationId: 'none' }))).toBe('invitation_not_found');
    clock.skip(dayMs);
    owner = await server.admin();
    for (const { invitationToken } of [revoked, expired])
      expect(await reasonOf(apply(undefined, invitationToken))).toBe('invitation');
    expect([(await listed(revoked)).status, (await listed(expired)).status]).toEqual(['revoked', 'expired']);
  });

  it('lets the invited register on a private server, and nobody else become a guest that way', async () => {
    await set('guests', false);
    const { invitationToken } = await invite();
    const asked = { name: 'Ida', email: 'ida@example.net' };
    expect(await reasonOf(external('registration.start', asked))).toBe('registration');
    const ida = via(server, await ok(external('registration.start', { ...asked, invitationToken })));
    expect(await reasonOf(ida.call('lobby.watch'))).toBe('private');
    await ok(ida.call('account.register', { ...asked, password, invitationToken }));
    await ok(ida.call('lobby.watch'));
  });

  it('believes no address to be at a mail domain, since it cannot confirm one', async () => {
    await Promise.all([set('registration', true), limitTo('example.com')]);
    expect(await reasonOf(apply('ann@example.com'))).toBe('unconfirmed');
    expect((await ok(external('registration.get'))).open).toBe(false);
  });

  it('makes room for an invitation only by dropping one that no longer works', async () => {
    const { database } = server.components;
    const { invitations } = await ok(admin('invitations.list'));
    const add = (id: string) => {
      const terms = { id, tokenHash: id, note: '', maxUses: 1, createdBy: 'test', expiresAt: clock.now() + dayMs };
      return database.call('access.invite', { ...terms, limit: invitations.length, now: clock.now() });
    };
    const open = invitations.filter(({ status }) => status === 'open');
    for (let count = open.length; count < invitations.length; count++) expect(await add(`new ${count}`)).toBe('done');
    expect(await add('one more')).toBe('too_many');
    expect((await ok(admin('invitations.list'))).invitations).toEqual(expect.arrayContaining(open));
  });
});

describe('closed registration with mail', () => {
  let smtp: TestSmtp;
  beforeAll(async () => {
    smtp = await startSmtp();
    server = await startTestServer({ settings: { smtpUrl: smtp.url } });
    owner = await server.admin();
  });
  beforeEach(reopen);
  afterAll(async () => {
    await server.stop();
    await smtp.stop();
  });

  const confirm = async (email) => external('account.confirm', { token: await mailedToken(smtp, email) });

  it('uses an invitation at confirmation, so a mistyped address costs none', async () => {
    await set('registration', false);
    const invitation = await invite();
    const addresses = ['mistyped@example.net', 'meant@example.net', 'rival@example.net'];
    for (const email of addresses) await ok(apply(email, invitation.invitationToken));
    expect((await listed(invitation)).uses).toBe(0);
    const outcomes = await Promise.all(addresses.slice(1).map((email) => reasonOf(confirm(email))));
    expect(outcomes.filter(Boolean)).toEqual(['invitation']);
  });

  it('confirms no registration that was asked for before the rules changed', async () => {
    for (const email of ['early@example.net', 'earlier@example.net']) await ok(apply(email));
    await limitTo('example.com');
    expect(await reasonOf(confirm('early@example.net'))).toBe('domain');
    await set('registration', false);
    expect(await reasonOf(confirm('earlier@example.net'))).toBe('registration');
  });

  it('takes addresses at its domains in any letter case, and others by invitation', async () => {
    const { domains, version } = await limitTo('Example.COM', 'example.com', 'xn--bcher-kva.example');
    expect(domains).toEqual(['example.com', 'bücher.example']);
    expect(await ok(external('registration.get'))).toEqual({ open: true, domains, invited: false });
    expect(await errorOf(admin('access.setDomains', { domains: [], version: version - 1 }))).toBe('changed_meanwhile');
    expect((await admin('access.setDomains', { domains: ['a@b'] })).body.error.message).toContain('a@b');

    const invitation = await invite();
    await ok(apply('Ann@EXAMPLE.com', invitation.invitationToken));
    await ok(confirm('ann@example.com'));
    await ok(apply('bo@BU\u0308CHER.example'));
    expect(await reasonOf(apply('cy@sales.example.com'))).toBe('domain');
    expect((await listed(invitation)).uses).toBe(0);
    await ok(apply('cy@sales.example.com', invitation.invitationToken));
    await ok(confirm('cy@sales.example.com'));

    await set('registration', false);
    expect(await reasonOf(apply('di@example.com'))).toBe('registration');
  });

  it('keeps an account at its domains, and leaves one from elsewhere free to move', async () => {
    const eve = await register(server, 'Eve', smtp);
    const moveTo = (email) => eve.call('account.changeEmail', { email, password });
    await ok(moveTo('eve@example.net'));
    await limitTo('example.com');
    expect(await reasonOf(confirm('eve@example.net'))).toBe('domain');
    expect(await reasonOf(moveTo('eve@example.org'))).toBe('domain');
    await ok(moveTo('evelyn@example.com'));

    await limitTo('example.edu');
    await ok(moveTo('eve@example.org'));
    await ok(confirm('eve@example.org'));
  });
});
