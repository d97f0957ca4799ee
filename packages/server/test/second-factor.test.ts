import { type Command, commands, privileges } from '@parlour/protocol';
import { URI } from 'otpauth';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { tablesHolding } from './support/accounts.ts';
import { appCode, logInAs, password, setUpFactor } from './support/administrators.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestCaller, type TestServer } from './support/server.ts';

async function outcome(reply: ReturnType<TestCaller['call']>) {
  return (await reply).body.error?.code ?? 'ok';
}

describe.each(databaseKinds)('a second factor, on %s', (kind) => {
  // Years from the wall clock, as a skewed site's clock may be.
  const clock = new ManualClock();
  let server: TestServer;
  /** Another node, where the database allows one. */
  let other: TestServer;
  let owner: TestCaller;
  let added = 0;

  beforeAll(async () => {
    const options = { kind, clock, settings: { rateLimits: true } };
    server = await startTestServer(options);
    other = kind === 'postgres' ? await startTestServer({ ...options, database: server.database }) : server;
    for (const node of new Set([server, other])) await node.components.ticker.stop();
    // Every test comes from one address, and the site's clock stands still.
    for (const { name, max } of server.components.constants.list()) {
      if (!/^(admin\.failedLogins|limits\.\w*commands)/i.test(name)) continue;
      for (const node of [server, other]) await node.components.constants.set(name, max, 'test');
    }
    owner = await server.admin();
  });
  afterAll(async () => {
    if (other !== server) await other.stop();
    await server.stop();
  });
  beforeEach(() => {
    vi.setSystemTime(Date.UTC(2027, 0, 1));
    return () => void vi.useRealTimers();
  });

  function logIn(email: string, code?: string, node = server, typed = password) {
    return outcome(node.call('admin', 'admin.login', { email, password: typed, code }));
  }

  async function newcomer(held: readonly string[] = []) {
    const email = `admin${++added}@example.com`;
    await owner.call('administrators.add', { email, password, privileges: held });
    return { email, ...(await logInAs(server, email)) };
  }

  async function guarded(held: readonly string[] = []) {
    const admin = await newcomer(held);
    return { ...admin, ...(await setUpFactor(admin)) };
  }

  it('is set up with the password and a code from the QR code’s secret, which ends other sessions', async () => {
    const admin = await newcomer();
    const elsewhere = await (await logInAs(server, admin.email)).socket();
    const { secret, uri } = (await admin.call('admin.newFactor')).body;
    const app = URI.parse(uri);
    expect(app).toMatchObject({ issuer: 'Parlour (127.0.0.1)', label: admin.email });
    const input = { currentPassword: password, secret, newCode: app.generate() };
    expect(await outcome(admin.call('admin.setFactor', { ...input, newCode: appCode(secret, 5) }))).toBe(
      'invalid_input',
    );
    expect(await outcome(admin.call('admin.setFactor', { ...input, currentPassword: 'no' }))).toBe('bad_credentials');
    expect(await logIn(admin.email)).toBe('ok');

    expect(new Set((await admin.call('admin.setFactor', input)).body.recoveryCodes).size).toBe(10);
    expect(await elsewhere.closed).toBe(4401);
    expect((await admin.call('admin.get')).body).toMatchObject({ hasFactor: true, recoveryCodesLeft: 10 });
    expect([await logIn(admin.email), await logIn(admin.email, ' ')]).toEqual(['code_required', 'code_required']);
  });

  it('takes the codes of neighbouring half-minutes, each once and none older than the last', async () => {
    const { email, secret } = await guarded();
    expect(await logIn(email, appCode(secret))).toBe('bad_code');
    vi.setSystemTime(Date.now() + 600_000);
    expect(await logIn(email, appCode(secret, -1), server, 'wrong')).toBe('bad_credentials');
    const outcomes = [];
    for (const steps of [-2, 2, -1, -1, 1, 0])
      outcomes.push(await logIn(email, appCode(secret, steps).replace(/.../, '$& ')));
    expect(outcomes).toEqual(['bad_code', 'bad_code', 'ok', 'bad_code', 'ok', 'bad_code']);
    expect(await logIn(email, 'éééééé')).toBe('bad_code');
  });

  it('counts a code once among log-ins that race', async () => {
    const { email, secret, recoveryCodes } = await guarded();
    for (const code of [appCode(secret, 1), recoveryCodes[0]]) {
      const racing = [server, other, server, other, server, other].map((node) => logIn(email, code, node));
      expect((await Promise.all(racing)).sort()).toEqual([...Array(5).fill('bad_code'), 'ok']);
    }
  });

  it('takes a recovery code however it is typed, until new ones are made', async () => {
    const { email, call, recoveryCodes: old } = await guarded();
    expect(await logIn(email, ` ${old[0].toUpperCase().replaceAll('-', ' ')} `)).toBe('ok');
    await vi.waitFor(async () => expect((await call('admin.get')).body.recoveryCodesLeft).toBe(9), 10_000);
    const { recoveryCodes } = (await call('admin.newRecoveryCodes', { currentPassword: password, code: old[1] })).body;
    expect([await logIn(email, old[2]), await logIn(email, recoveryCodes[2])]).toEqual(['bad_code', 'ok']);
  });

  it('limits guesses across nodes, which a stranger cannot use up and a recovery code or a new password passes', async () => {
    const { email, secret, recoveryCodes } = await guarded();
    const wrong = appCode(secret, 9);
    for (let count = 0; count < 3; count++) await logIn(email, wrong, server, 'not the password');
    const guesses = Array.from({ length: 12 }, (_, count) => logIn(email, wrong, count % 2 ? server : other));
    expect((await Promise.all(guesses)).sort()).toEqual([
      ...Array(10).fill('bad_code'),
      'rate_limited',
      'rate_limited',
    ]);
    expect(await logIn(email, appCode(secret, 1))).toBe('rate_limited');
    expect(await logIn(email, recoveryCodes[0])).toBe('ok');

    await owner.call('administrators.resetPassword', { email, password });
    expect([await logIn(email), await logIn(email, appCode(secret, 1))]).toEqual(['code_required', 'ok']);
  });

  it('is replaced or removed only with the password and one of its codes', async () => {
    const { email, call, secret: old, recoveryCodes } = await guarded();
    const { secret } = (await call('admin.newFactor')).body;
    const input = { currentPassword: password, secret, newCode: appCode(secret) };
    expect(await outcome(call('admin.setFactor', input))).toBe('code_required');
    expect(await outcome(call('admin.setFactor', { ...input, code: appCode(secret, 1) }))).toBe('bad_code');
    expect(await outcome(call('admin.setFactor', { ...input, code: recoveryCodes[0] }))).toBe('ok');
    expect([await logIn(email, appCode(old, 1)), await logIn(email, recoveryCodes[1])]).toEqual([
      'bad_code',
      'bad_code',
    ]);

    const proof = { currentPassword: password, code: appCode(secret, 1) };
    expect(await outcome(call('admin.removeFactor', { ...proof, code: '' }))).toBe('code_required');
    expect(await outcome(call('admin.removeFactor', { ...proof, currentPassword: 'no' }))).toBe('bad_credentials');
    expect(await outcome(call('admin.removeFactor', proof))).toBe('ok');
    expect(await logIn(email)).toBe('ok');
    expect(await outcome(call('admin.newRecoveryCodes', proof))).toBe('no_factor');
  });

  it('is reset by an owner, which ends that administrator’s sessions', async () => {
    const { email, socket } = await guarded();
    const open = await socket();
    expect(await outcome(owner.call('administrators.resetFactor', { email }))).toBe('ok');
    expect(await open.closed).toBe(4401);
    expect(await logIn(email)).toBe('ok');
  });

  it('when required, leaves whoever has none nothing but setting it up, in open sessions too', async () => {
    const lacking = await newcomer(privileges);
    const socket = await other.socket('admin', lacking.token);
    expect(await outcome(lacking.call('administrators.requireFactor', { required: true }))).toBe('no_factor');
    const strict = await guarded(['administrators']);
    await strict.call('administrators.requireFactor', { required: true });
    onTestFinished(async () => void (await strict.call('administrators.requireFactor', { required: false })));

    const refused = { code: 'forbidden', details: { reason: 'factor_required' } };
    await vi.waitFor(async () => {
      // The bus gathers its hints by the clock.
      clock.advance(100);
      expect((await socket.request('constants.list')).error).toMatchObject(refused);
    }, 20_000);
    const open = Object.entries<Command>(commands.admin).flatMap(([name, { beforeFactor }]) =>
      beforeFactor ? name : [],
    );
    expect(open).toEqual(['ping', 'admin.login', 'admin.get', 'admin.logout', 'admin.newFactor', 'admin.setFactor']);
    const later = await logInAs(server, lacking.email);
    for (const name of Object.keys(commands.admin).filter((each) => !open.includes(each))) {
      expect((await later.call(name)).body.error, name).toMatchObject(refused);
    }

    const { recoveryCodes } = await setUpFactor(later);
    expect(await outcome(later.call('constants.list'))).toBe('ok');
    const proof = { currentPassword: password, code: recoveryCodes[0] };
    expect(await outcome(later.call('admin.removeFactor', proof))).toBe('factor_required');
    expect(await logIn(lacking.email, proof.code)).toBe('ok');
  });

  it('is audited, with no secret or code in the trail or the log, and recovery codes stored only as hashes', async () => {
    const { email, call, secret, recoveryCodes } = await guarded();
    await logIn(email, appCode(secret, 1));
    await logIn(email, recoveryCodes[0]);
    await call('admin.newRecoveryCodes', { currentPassword: 'wrong', code: recoveryCodes[1] });
    await call('admin.removeFactor', { currentPassword: 'wrong', code: recoveryCodes[1] });
    const { entries } = (await owner.call('audit.list', { actor: email })).body;
    expect(entries.map(({ command, input, outcome }) => [command, input, outcome])).toEqual([
      ['admin.removeFactor', { currentPassword: '(removed)' }, 'bad_credentials'],
      ['admin.newRecoveryCodes', { currentPassword: '(removed)' }, 'bad_credentials'],
      ['admin.login', { code: 'a recovery code' }, 'ok'],
      ['admin.login', { code: 'an app’s code' }, 'ok'],
      ['admin.setFactor', { currentPassword: '(removed)', secret: '(removed)' }, 'ok'],
      ['admin.login', {}, 'ok'],
    ]);
    const told = JSON.stringify([server.logs, (await owner.call('administrators.list')).body]);
    for (const text of [secret, ...recoveryCodes]) expect(told).not.toContain(text);
    if (kind === 'embedded') return;
    expect(await tablesHolding(server, secret)).toEqual(['administrators.administrator']);
    expect(await tablesHolding(server, recoveryCodes[1].replaceAll('-', '%'))).toEqual([]);
  });
});
