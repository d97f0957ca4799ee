import { readdir, readFile, stat } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import type { Letter } from '../src/system/mailer/template.ts';
import { hasPostgres } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer, type TestCaller, type TestServer } from './support/server.ts';
import { parseMail, startSmtp, type TestSmtp } from './support/smtp.ts';

const link = 'https://example.org/reset?token=opensesame&a=1';
const template = { name: 'test', description: '', sample: {} };
const letter = (to: string, more: Partial<Letter> = {}) => ({
  template,
  to,
  language: null,
  values: { link },
  ...more,
});
const hour = 3_600_000;

function runTask(server: TestServer, name: string) {
  return server.components.schedule.tasks.find((task) => task.name === name)?.run(new AbortController().signal);
}

async function recordOf(server: TestServer, recipient: string, expected: object) {
  return vi.waitFor(async () => {
    const [record] = (await server.components.mailer.list({ recipient, limit: 1 })).letters;
    if (!record) throw new Error(`There is no mail to ${recipient}`);
    expect(record).toMatchObject(expected);
    return record;
  }, 15_000);
}

describe.skipIf(!hasPostgres)('with SMTP', () => {
  const clock = new ManualClock();
  let smtp: TestSmtp;
  let server: TestServer;
  let admin: TestCaller;

  const send = (to: string, more?: Partial<Letter>) => server.components.mailer.send(letter(to, more));
  const reaches = (to: string, expected: object) => recordOf(server, to, expected);
  const copiesTo = (to: string) => smtp.received.filter(({ recipients }) => recipients.includes(to));
  const contentOf = async (to: string) =>
    (await server.database.query('select content from mail.letter where recipient = $1', [to]))[0]?.content;
  const enqueue = (to: string) =>
    server.database.query('select mail.enqueue($1::text::jsonb)', [
      JSON.stringify(server.components.mailer.draft(letter(to))),
    ]);

  async function startNode() {
    const node = await startTestServer({ clock, database: server.database, settings: { smtpUrl: smtp.url } });
    await node.components.ticker.stop();
    return node;
  }

  function pass(ms: number) {
    clock.advance(ms);
    void runTask(server, 'mail.send');
  }

  beforeAll(async () => {
    smtp = await startSmtp();
    const mailFrom = { name: 'Games, at home', address: 'games@example.org' };
    server = await startTestServer({ clock, settings: { smtpUrl: smtp.url, mailFrom, logLevel: 'debug' } });
    // Days pass here, which would be a great many ticks.
    await server.components.ticker.stop();
    admin = await server.admin();
  });
  afterEach(async () => {
    smtp.accept();
    await server.database.query('delete from mail.letter');
  });
  afterAll(async () => {
    await server.stop();
    await smtp.stop();
  });

  test('a mail arrives as text and HTML, with one-click unsubscribing, and its text is then erased', async () => {
    const unsubscribeUrl = `https://example.org/unsubscribe/${'x'.repeat(90)}`;
    await send('ada@example.org', { unsubscribeUrl });
    const mail = await smtp.next('ada@example.org');
    expect(mail).toMatchObject({ subject: 'A test from Parlour', links: [link, unsubscribeUrl] });
    expect(mail.html).toContain('<html lang="en" dir="ltr">');
    expect(mail.headers).toMatchObject({
      from: '"Games, at home" <games@example.org>',
      'list-unsubscribe': `<${unsubscribeUrl}>`,
      'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
    });
    await reaches('ada@example.org', { status: 'sent', attempts: 1 });
    expect(await contentOf('ada@example.org')).toBeNull();
  });

  test('a cause that rolls back takes its mail with it, and null queues nothing', async () => {
    await server.database.query(`
      create function public.cause(p_draft jsonb, p_divisor integer) returns integer language plpgsql as $$
      begin perform mail.enqueue(p_draft); return 1 / p_divisor; end $$`);
    const cause = (to: string, divisor: number) =>
      server.database.query('select public.cause($1::text::jsonb, $2)', [
        JSON.stringify(server.components.mailer.draft(letter(to))),
        divisor,
      ]);
    await expect(cause('undone@example.org', 0)).rejects.toThrow('division by zero');
    await cause('done@example.org', 1);
    await server.database.query(`select mail.enqueue(null), mail.enqueue('null')`);
    pass(0);
    await smtp.next('done@example.org');
    expect((await admin.call('mail.list')).body.letters).toMatchObject([{ recipient: 'done@example.org' }]);
  });

  test('mail waits ever longer for a server that is down, and arrives once when it is back', async () => {
    const to = 'patient@example.org';
    await smtp.stop();
    await send(to);
    await reaches(to, { claimed: false, attempts: 1, dueAt: clock.now() + 10_000 });
    pass(10_000);
    await reaches(to, { claimed: false, attempts: 2, dueAt: clock.now() + 20_000 });
    expect((await admin.call('mail.status')).body).toMatchObject({ hasSmtp: true, queued: 1, retrying: 1 });
    const { body } = await admin.call('mail.list', { status: 'queued' });
    expect(body.letters[0].lastError).toContain('ECONNREFUSED');
    expect(JSON.stringify(body)).not.toContain('opensesame');

    await smtp.start();
    pass(20_000);
    await reaches(to, { status: 'sent', attempts: 3, lastError: null });
    expect(copiesTo(to)).toHaveLength(1);
  });

  test('a recipient refused for good fails at once, and cannot be retried', async () => {
    smtp.reject(550, 'No such user');
    await send('nobody@example.org');
    const { id, lastError } = await reaches('nobody@example.org', { status: 'failed', attempts: 1 });
    expect(lastError).toContain('550 No such user');
    expect(await contentOf('nobody@example.org')).toBeNull();
    expect((await admin.call('mail.retry', { id })).status).toBe(404);
  });

  test.each([
    [451, 'recipient'],
    [530, 'recipient'],
    [553, 'sender'],
  ] as const)('after %i for the %s, mail stays queued, and an administrator can try it now', async (code, stage) => {
    const to = `refused-${code}@example.org`;
    smtp.reject(code, 'Not now', stage);
    await send(to);
    const { id } = await reaches(to, { status: 'queued', lastError: expect.stringContaining(`${code}`) });
    smtp.accept();
    expect((await admin.call('mail.retry', { id })).body).toEqual({ retried: 1 });
    await smtp.next(to);
  });

  test('a sender that is refused only at RCPT TO keeps its mail queued', async () => {
    smtp.reject(553, '5.7.1 <games@example.org>: Sender address rejected: not owned by user');
    await send('blameless@example.org');
    await reaches('blameless@example.org', { status: 'queued', lastError: expect.stringContaining('Sender address') });
    expect(await contentOf('blameless@example.org')).not.toBeNull();
  });

  test('a refusal that quotes the mail leaks neither its link nor its recipient', async () => {
    smtp.reject(554, `Mail to quoted@example.org holds ${link}`, 'message');
    await send('quoted@example.org');
    await reaches('quoted@example.org', { lastError: expect.stringContaining('Mail to [recipient] holds [link]') });
    expect(JSON.stringify(server.logs)).toContain('holds [link]');
    expect(JSON.stringify(server.logs)).not.toMatch(/opensesame|quoted@/);
  });

  test.each(['a@example.org, b@example.org', 'a@example.org\nBcc: b@example.org', 'a@example.org <b@example.org>'])(
    '%j is not one recipient, and reaches nobody',
    async (to) => {
      await send(to);
      await reaches(to, { status: 'failed', lastError: 'The recipient is not one email address' });
      expect([...copiesTo('a@example.org'), ...copiesTo('b@example.org')]).toEqual([]);
      expect((await admin.call('mail.test', { to })).status).toBe(400);
    },
  );

  test('an attempt that hangs is timed out, and the next carries the same Message-ID', async () => {
    const to = 'slow@example.org';
    await admin.call('constants.set', { name: 'mail.timeoutSeconds', value: 1 });
    smtp.stall();
    await send(to);
    await reaches(to, { claimed: false, lastError: 'Timed out after 1 s' });
    await admin.call('constants.set', { name: 'mail.timeoutSeconds', value: 30 });
    smtp.accept();
    pass(10_000);
    const [first, second] = [await smtp.next(to), await smtp.next(to)];
    expect(first.headers['message-id']).toMatch(/^<.+@example\.org>$/);
    expect(second.headers['message-id']).toBe(first.headers['message-id']);
  });

  test("a dead node's claim holds until it lapses, and its late failure changes nothing", async () => {
    const to = 'orphan@example.org';
    const { database } = server.components;
    await enqueue(to);
    const [claim] = await database.call('mail.claim', { limit: 1, until: clock.now() + 60_000, now: clock.now() });
    expect((await admin.call('mail.retry')).body).toEqual({ retried: 0 });
    smtp.stall();
    pass(60_000);
    await smtp.next(to);
    const late = { id: claim?.id ?? '', attempt: 1, error: 'Late', retryAt: null, now: clock.now() };
    expect(await database.call('mail.settle', late)).toBe('superseded');
    smtp.accept();
    await reaches(to, { status: 'sent', attempts: 2 });
  });

  test('a mail that went out while the database was away is not sent again', async () => {
    const to = 'outage@example.org';
    smtp.stall();
    await send(to);
    await smtp.next(to);
    const call = vi.spyOn(server.components.database, 'call').mockRejectedValue(new DatabaseUnavailable());
    smtp.accept();
    await vi.waitFor(() => expect(call).toHaveBeenCalledWith('mail.settle', expect.anything()), 15_000);
    call.mockRestore();
    pass(120_000);
    await reaches(to, { status: 'sent', attempts: 1 });
  });

  test('two nodes send each mail once', async () => {
    const other = await startNode();
    onTestFinished(() => other.stop());
    const addresses = Array.from({ length: 20 }, (_, index) => `crowd-${index}@example.org`);
    for (const to of addresses) await enqueue(to);
    for (const node of [server, other]) node.components.mailer.wake();
    for (const to of addresses) await reaches(to, { status: 'sent', attempts: 1 });
    expect(addresses.flatMap(copiesTo)).toHaveLength(20);

    const first = (await admin.call('mail.list', { limit: 15 })).body;
    const rest = (await admin.call('mail.list', { limit: 15, after: first.next })).body;
    expect([...first.letters, ...rest.letters].map(({ recipient }) => recipient).sort()).toEqual(addresses.sort());
    expect(rest.next).toBeNull();
  });

  test('a node that closes hands back the mail that it could not finish', async () => {
    const other = await startNode();
    smtp.stall();
    await other.components.mailer.send(letter('handed@example.org'));
    await smtp.next('handed@example.org');
    await other.stop();
    await reaches('handed@example.org', { status: 'queued', claimed: false, dueAt: clock.now() });
  });

  test("forgetting an address deletes its mail, and nobody else's", async () => {
    await enqueue('Gone@example.org');
    await enqueue('stays@example.org');
    await server.database.query(`select mail.forget('gone@EXAMPLE.org')`);
    expect((await admin.call('mail.list')).body.letters).toMatchObject([{ recipient: 'stays@example.org' }]);
  });

  test('every template can be previewed in every language, and unknown ones are refused', async () => {
    const { templates, languages } = (await admin.call('mail.templates')).body;
    expect(templates.length * languages.length).toBeGreaterThan(0);
    for (const { name } of templates) {
      for (const { code } of languages) {
        const { body } = await admin.call('mail.preview', { template: name, language: code });
        expect(body.html, `${name} in ${code}`).toContain(`<html lang="${code}"`);
      }
    }
    expect((await admin.call('mail.preview', { template: 'none' })).status).toBe(400);
    expect((await admin.call('mail.preview', { template: 'test', language: 'tlh' })).status).toBe(404);
  });

  test('mail that still fails after two days is given up, and its text erased', async () => {
    smtp.reject(451);
    await send('late@example.org');
    await reaches('late@example.org', { claimed: false, attempts: 1 });
    pass(48 * hour);
    await reaches('late@example.org', { status: 'failed', attempts: 2 });
    expect(await contentOf('late@example.org')).toBeNull();
  });
});

test.skipIf(!hasPostgres)(
  'a node without SMTP leaves mail to one with it, and both say that they disagree',
  async () => {
    const clock = new ManualClock();
    const smtp = await startSmtp();
    onTestFinished(() => smtp.stop());
    const plain = await startTestServer({ clock });
    onTestFinished(() => plain.stop());
    const smtpUrl = `${smtp.url.replace('//', '//user:opensesame@')}?name=opensesame`;
    const sending = await startTestServer({ clock, database: plain.database, settings: { smtpUrl } });
    onTestFinished(() => sending.stop());
    for (const { components } of [plain, sending]) await components.ticker.stop();
    clock.advance(1);

    const addresses = Array.from({ length: 10 }, (_, index) => `crowd-${index}@example.org`);
    for (const to of addresses) await plain.components.mailer.send(letter(to));
    await runTask(sending, 'mail.send');
    for (const to of addresses) await smtp.next(to);
    await expect.poll(async () => (await plain.call('external', 'site.get')).body.sendsMail).toBe(true);
    const registration = { email: 'ada@example.org', password: 'a long enough password' };
    expect((await (await plain.guest()).call('account.register', registration)).body.awaitsConfirmation).toBe(true);

    const values = [
      { value: null, nodeIds: [plain.components.nodeId] },
      { value: smtp.url, nodeIds: [sending.components.nodeId] },
    ];
    const { body } = await (await plain.admin()).call('operations.get');
    expect(body.disagreements).toEqual([{ name: 'SMTP_URL', values }]);
    for (const node of [plain, sending, plain]) await runTask(node, 'operations.compareNodes');
    for (const { logs } of [plain, sending]) {
      expect(logs.filter(({ setting }) => setting)).toMatchObject([{ setting: 'SMTP_URL' }]);
    }
    expect(JSON.stringify(await plain.database.query('select * from operations.node'))).not.toContain('opensesame');

    await sending.stop();
    await plain.components.mailer.send(letter('late@example.org'));
    clock.advance(hour / 2);
    expect(plain.components.mailer.hasSmtp).toBe(true);
    expect(plain.logs.filter(({ file }) => file)).toEqual([]);
    clock.advance(hour);
    await runTask(plain, 'mail.send');
    await recordOf(plain, 'late@example.org', { status: 'sent' });
  },
);

test('without SMTP, mail becomes a private file that the log names, until it is old', async () => {
  const clock = new ManualClock();
  const server = await startTestServer({ kind: 'embedded', clock });
  onTestFinished(() => server.stop());
  const { mailer, ticker } = server.components;
  await ticker.stop();
  await (await server.admin()).call('mail.test', { to: 'ada@example.org' });
  await recordOf(server, 'ada@example.org', { status: 'sent' });
  expect(await mailer.pending()).toEqual({ queued: 0, retrying: 0, oldestQueuedAt: null });

  const { file } = server.logs.find((entry) => entry.component === 'mailer');
  expect(file).toContain(server.database.settings.dataDir);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await parseMail(await readFile(file))).toMatchObject({
    subject: 'A test from Parlour',
    headers: { to: 'ada@example.org', from: 'Parlour <parlour@localhost>' },
  });

  async function keptAfter(days: number) {
    clock.advance(days * 24 * hour);
    await runTask(server, 'mail.cleanUp');
    return [(await readdir(mailer.destination)).length, (await mailer.list({ limit: 9 })).letters.length];
  }
  expect(await keptAfter(13)).toEqual([1, 1]);
  expect(await keptAfter(2)).toEqual([0, 0]);
});
