import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { addAdministrator, logInAs, password } from './support/administrators.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer, type TestCaller, type TestServer } from './support/server.ts';

let server: TestServer;
let owner: TestCaller;
beforeAll(async () => {
  server = await startTestServer();
  owner = await server.admin();
});
afterAll(() => server.stop());

async function refusal(caller: TestCaller, command: string, input = {}) {
  return (await caller.call(command, input)).body.error?.code;
}

describe('an owner', () => {
  it('adds an administrator, once for each address', async () => {
    const ann = { email: ' Ann@Example.com ', password, privileges: ['logs', 'constants', 'logs'] };
    expect(await refusal(owner, 'administrators.add', { ...ann, password: 'short' })).toBe('invalid_input');
    const { id } = (await owner.call('administrators.add', ann)).body;
    expect(await refusal(owner, 'administrators.add', ann)).toBe('email_taken');

    const stored = { id, email: 'ann@example.com', privileges: ['constants', 'logs'], hasFactor: false };
    expect((await (await logInAs(server, 'ann@example.com')).call('admin.get')).body).toMatchObject(stored);
    expect((await owner.call('administrators.list')).body.administrators).toContainEqual({
      ...stored,
      createdAt: expect.any(Number),
      lastLoginAt: expect.any(Number),
      version: expect.any(Number),
    });
    expect(await server.components.admin.administrators.ownerEmails()).toEqual([firstAdministrator.email]);
  });

  it('resets a password, which ends that administrator’s sessions', async () => {
    const email = 'reset@example.com';
    const admin = await addAdministrator(server, email, []);
    const socket = await admin.socket();
    await owner.call('administrators.resetPassword', { email, password: 'quite another password' });
    expect(await socket.closed).toBe(4401);
    expect(await refusal(admin, 'ping')).toBe('unauthenticated');
    await expect(logInAs(server, email)).rejects.toThrow('bad_credentials');
    await logInAs(server, email, 'quite another password');
  });

  it('cannot be removed or demoted while they are the last', async () => {
    const { email } = firstAdministrator;
    expect(await refusal(owner, 'administrators.remove', { email })).toBe('last_owner');
    expect(await refusal(owner, 'administrators.setPrivileges', { email, privileges: [] })).toBe('last_owner');
    expect(await refusal(owner, 'administrators.remove', { email: 'nobody@example.com' })).toBe(
      'administrator_not_found',
    );
  });
});

describe('any administrator', () => {
  it('changes their password, given the current one, and keeps only the session that did it', async () => {
    const email = 'change@example.com';
    const here = await addAdministrator(server, email, []);
    const elsewhere = await logInAs(server, email);
    const change = { currentPassword: password, password: 'quite another password' };
    expect(await refusal(here, 'admin.changePassword', { ...change, currentPassword: 'wrong' })).toBe(
      'bad_credentials',
    );
    expect(await refusal(here, 'admin.changePassword', change)).toBeUndefined();
    expect([await refusal(here, 'ping'), await refusal(elsewhere, 'ping')]).toEqual([undefined, 'unauthenticated']);
    await logInAs(server, email, change.password);
  });

  it('logs out of one session only', async () => {
    const leaving = await server.admin();
    const socket = await leaving.socket();
    await leaving.call('admin.logout');
    expect(await socket.closed).toBe(4401);
    expect([await refusal(leaving, 'ping'), await refusal(owner, 'ping')]).toEqual(['unauthenticated', undefined]);
  });
});

describe.runIf(hasPostgres)('on two nodes', () => {
  let other: TestServer;
  beforeAll(async () => {
    // Its clock stands still, so that only the bus can tell it of a change.
    other = await startTestServer({ database: server.database, clock: new ManualClock(Date.now()) });
  });
  afterAll(() => other.stop());

  it('a change reaches a socket that is open on the other', async () => {
    const email = 'far@example.com';
    const socket = await other.socket('admin', (await addAdministrator(server, email, ['constants'])).token);
    expect(await socket.request('constants.list')).toHaveProperty('data');
    await owner.call('administrators.setPrivileges', { email, privileges: [] });
    await vi.waitFor(
      async () => expect((await socket.request('constants.list')).error?.code).toBe('forbidden'),
      10_000,
    );
    await owner.call('administrators.remove', { email });
    expect(await socket.closed).toBe(4401);
  });

  it('a change whose hint was lost is caught by the next re-read', async () => {
    const socket = await other.socket('admin', (await addAdministrator(server, 'lost@example.com', [])).token);
    await server.database.query("delete from administrators.administrator where email = 'lost@example.com'");
    await other.components.schedule.tasks.find(({ name }) => name === 'administrators.reread').run();
    expect(await socket.closed).toBe(4401);
  });

  it('one of two owners remains when both are demoted at once', async () => {
    const [here, there] = [server, other].map(({ components }) => components.admin.administrators);
    const emails = [firstAdministrator.email, 'second@example.com'];
    await here.add({ email: emails[1], password, privileges: [] });
    for (let round = 0; round < 20; round++) {
      for (const email of emails) await here.setPrivileges(email, ['administrators']);
      await Promise.all([here.setPrivileges(emails[0], []), there.setPrivileges(emails[1], [])]);
      expect(await here.ownerEmails()).toHaveLength(1);
    }
    for (const email of emails) await here.setPrivileges(email, ['administrators']);
    await Promise.all([here.remove(emails[0]), there.remove(emails[1])]);
    expect(await here.ownerEmails()).toHaveLength(1);
  });
});

describe.runIf(hasPostgres)('a set-up link', () => {
  it('outlives its node, lasts a day, is stored hashed, and makes one administrator', async () => {
    const database = await createMigratedDatabase('postgres');
    onTestFinished(() => database.drop());
    const clock = new ManualClock();
    const start = () => startTestServer({ database, clock, settings: { adminEmail: undefined } });
    const first = await start();
    const stale = await first.components.admin.administrators.offerSetUp();
    clock.advance(1);
    const { token } = await first.components.admin.administrators.offerSetUp();
    await first.stop();
    clock.advance(24 * 3_600_000 - 1);
    const node = await start();
    onTestFinished(() => node.stop());
    const setUp = (link: string, email = 'a@example.com') =>
      node.call('admin', 'admin.setUp', { token: link, email, password });

    expect(JSON.stringify(await database.query('select * from administrators.set_up_link'))).not.toContain(token);
    for (const bad of [stale.token, 'made-up', '']) expect((await setUp(bad)).body.error.code).toBe('bad_link');
    const replies = await Promise.all([setUp(token), setUp(token, 'b@example.com')]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const session = replies.find(({ status }) => status === 200).body.token;
    expect((await node.call('admin', 'administrators.list', {}, session)).body.administrators).toHaveLength(1);
    expect(await node.components.admin.administrators.offerSetUp()).toBeNull();
    expect(JSON.stringify([node.logs, (await node.call('admin', 'audit.list', {}, session)).body])).not.toContain(
      token,
    );
  });
});
