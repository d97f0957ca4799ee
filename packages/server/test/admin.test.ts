import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createMigratedDatabase, createTestDatabase, hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer, type TestCaller, type TestServer } from './support/server.ts';

const clock = new ManualClock();
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ clock, settings: { rateLimits: true } });
  // Hours go by here, and would each bring thousands of ticks.
  await server.components.ticker.stop();
});
afterAll(() => server.stop());

function logIn(credentials = {}, on = server) {
  return on.call('admin', 'admin.login', { ...firstAdministrator, ...credentials });
}

async function idleSeconds(admin: TestCaller) {
  return (await admin.call('constants.list')).body.constants.find(({ name }) => name === 'match.idleSeconds');
}

describe('logging in', () => {
  it('ignores letter case and stray spaces in the address, and sets a cookie for this visit only', async () => {
    const body = JSON.stringify({ ...firstAdministrator, email: ' Owner@Example.COM ' });
    const response = await fetch(`${server.url}/api/v1/admin/admin.login`, { method: 'POST', body });
    const { token } = await response.json();
    expect(response.headers.getSetCookie()).toEqual([`parlour_admin=${token}; Path=/; HttpOnly; SameSite=Strict`]);
    expect((await server.call('admin', 'ping', {}, token)).status).toBe(200);
  });

  it('answers a wrong password and an unknown address alike', async () => {
    const wrong = await logIn({ password: 'wrong' });
    expect(wrong).toMatchObject({ status: 401, body: { error: { code: 'bad_credentials' } } });
    expect(await logIn({ email: 'nobody@example.com' })).toEqual(wrong);
  });

  it('is throttled by failures, even simultaneous ones, and not by successes', async () => {
    clock.advance(600_000);
    for (let count = 0; count < 12; count++) expect((await logIn()).status).toBe(200);
    const guesses = await Promise.all(Array.from({ length: 15 }, () => logIn({ password: 'wrong' })));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(5).fill(429)]);

    const { error } = (await logIn()).body;
    expect(error.code).toBe('rate_limited');
    clock.advance(error.details.retryAfterMs);
    expect((await logIn()).status).toBe(200);
  });

  it('lasts twelve hours, on an open socket too', async () => {
    const admin = await server.admin();
    const socket = await admin.socket();
    clock.advance(12 * 3_600_000 - 1);
    expect(await socket.request('ping')).toHaveProperty('data');
    clock.advance(1);
    expect((await socket.request('ping')).error.code).toBe('unauthenticated');
    expect(await socket.closed).toBe(4401);
    expect((await admin.call('ping')).status).toBe(401);
  });
});

describe('constants', () => {
  it('are listed with their bounds, and change at once', async () => {
    const admin = await server.admin();
    expect(await idleSeconds(admin)).toMatchObject({ value: 1800, default: 1800, min: 2, max: expect.any(Number) });
    expect(await admin.call('constants.set', { name: 'match.idleSeconds', value: 60 })).toEqual({
      status: 200,
      body: {},
    });
    expect(await idleSeconds(admin)).toMatchObject({ value: 60, default: 1800 });
  });

  it.each([
    ['match.idleSeconds', 1, 'value'],
    ['match.idleSeconds', 2.5, 'value'],
    ['match.idleSeconds', true, 'value'],
    ['match.idleSeconds', '60', 'value'],
    ['match.nothing', 60, 'name'],
  ])('refuse %s = %j, naming the %s', async (name, value, path) => {
    const admin = await server.admin();
    const before = await idleSeconds(admin);
    const { status, body } = await admin.call('constants.set', { name, value });
    expect([status, body.error.code]).toEqual([400, 'invalid_input']);
    expect(body.error.details.problems).toMatchObject([{ path }]);
    expect(await idleSeconds(admin)).toEqual(before);
  });
});

describe.runIf(hasPostgres)('nodes that start together', () => {
  it('create one administrator, share tokens and constants, and check privileges', async () => {
    const database = await createTestDatabase('postgres');
    onTestFinished(() => database.drop());
    const emails = ['a@example.com', 'b@example.com', 'c@example.com'];
    const nodes = await Promise.all(
      emails.map((adminEmail) => startTestServer({ database, settings: { adminEmail } })),
    );
    onTestFinished(async () => void (await Promise.all(nodes.map((node) => node.stop()))));

    const rows = await database.query('select email, password_hash from administrators.administrator');
    expect(rows).toEqual([{ email: expect.any(String), password_hash: expect.stringMatching(/^\$argon2id\$/) }]);
    const { token } = (await logIn({ email: rows[0].email }, nodes[0])).body;
    await nodes[1].call('admin', 'constants.set', { name: 'match.idleSeconds', value: 90 }, token);
    await vi.waitFor(
      () =>
        expect(nodes[2].components.constants.list()).toContainEqual(
          expect.objectContaining({ name: 'match.idleSeconds', value: 90 }),
        ),
      10_000,
    );

    await database.query("update administrators.administrator set privileges = '{logs}'");
    expect((await nodes[2].call('admin', 'ping', {}, token)).status).toBe(200);
    expect((await nodes[2].call('admin', 'constants.list', {}, token)).body.error).toMatchObject({
      code: 'forbidden',
      details: { privilege: 'constants' },
    });
  });
});

it('keeps the first password when the settings later give another', async () => {
  const database = await createMigratedDatabase(hasPostgres ? 'postgres' : 'embedded');
  onTestFinished(() => database.drop());
  await (await startTestServer({ database })).stop();
  const restarted = await startTestServer({ database, settings: { adminPassword: 'another password' } });
  onTestFinished(() => restarted.stop());
  expect((await logIn({ password: 'another password' }, restarted)).status).toBe(401);
  expect((await logIn({}, restarted)).status).toBe(200);
});
