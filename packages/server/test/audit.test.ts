import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { password } from './support/administrators.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer, type TestCaller, type TestServer } from './support/server.ts';

const clock = new ManualClock();
let server: TestServer;
let owner: TestCaller;
beforeAll(async () => {
  server = await startTestServer({ clock, settings: { rateLimits: true } });
  owner = await server.admin();
});
afterAll(() => server.stop());

async function entries(filters = {}) {
  return (await owner.call('audit.list', filters)).body.entries;
}

it('records who did what, when, from where and how it ended, but no reading and no password', async () => {
  const input = { email: 'ann@example.com', password, privileges: [] };
  await owner.call('administrators.add', input);
  await (await owner.socket()).request('administrators.add', input);
  await owner.call('administrators.list');
  const added = {
    at: clock.now(),
    actor: firstAdministrator.email,
    address: '127.0.0.1',
    command: 'administrators.add',
    input: { ...input, password: '(removed)' },
  };
  expect(await entries()).toMatchObject([
    { ...added, outcome: 'email_taken' },
    { ...added, outcome: 'ok' },
    { actor: firstAdministrator.email, command: 'admin.login', outcome: 'ok' },
    { actor: 'settings', address: null, command: 'admin.setUp', outcome: 'ok' },
  ]);
});

it('records failed log-ins up to the throttle, without what a stranger typed', async () => {
  for (let guess = 0; guess < 15; guess++) await server.call('admin', 'admin.login', { email: 'hunter2', password });
  const failures = await entries({ command: 'admin.login', failed: true });
  expect(failures).toMatchObject(Array(10).fill({ actor: 'stranger', outcome: 'bad_credentials' }));
  expect(JSON.stringify(failures)).not.toContain('hunter2');
  clock.advance(600_000);
});

it('filters, and pages through entries of one millisecond without a gap or a repeat', async () => {
  const from = clock.now();
  for (const value of [10, 11, 12, 13, 14]) await owner.call('constants.set', { name: 'match.idleSeconds', value });
  const pages = [];
  let after: string | undefined;
  do {
    const { body } = await owner.call('audit.list', { from, actor: 'Owner@example.com', limit: 2, after });
    pages.push(body.entries.map(({ input }) => input.value));
    after = body.next;
  } while (after);
  expect(pages).toEqual([[14, 13], [12, 11], [10]]);
  expect(await entries({ command: 'constants.set', to: from - 1 })).toEqual([]);
});

it('records a command that throws as failed', async () => {
  const deed = { actor: 'terminal', address: null, command: 'broken', input: {} };
  const recorded = server.components.admin.audit.record(deed, () => Promise.reject(new Error('A bug')));
  await expect(recorded).rejects.toThrow('A bug');
  expect(await entries({ command: 'broken' })).toMatchObject([{ outcome: 'failed' }]);
});

it.runIf(hasPostgres)('lets no change through that it could not record', async () => {
  const alter = (change: string) => server.database.query(`alter table administrators.audit_entry ${change}`);
  await alter('add constraint closed check (false) not valid');
  onTestFinished(() => alter('drop constraint closed'));
  expect((await owner.call('administrators.remove', { email: 'ann@example.com' })).status).toBe(500);
  expect((await owner.call('administrators.list')).body.administrators).toHaveLength(2);
});

it.runIf(hasPostgres)('is cleared of old entries, along with expired sessions', async () => {
  const later = await startTestServer({
    database: server.database,
    clock: new ManualClock(clock.now() + 365 * 86_400_000),
  });
  onTestFinished(() => later.stop());
  const kept = await entries({ from: clock.now() });
  const cleanUp = later.components.schedule.tasks.find(({ name }) => name === 'administrators.cleanUp');
  await cleanUp.run(new AbortController().signal);
  expect((await later.components.admin.audit.list({ limit: 50 })).entries).toEqual(kept);
  expect(await server.database.query('select from administrators.session')).toEqual([]);
});
