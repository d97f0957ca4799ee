import { afterAll, beforeAll, expect, it } from 'vitest';
import { ManualClock } from './support/manual-clock.ts';
import { firstAdministrator, startTestServer, type TestServer } from './support/server.ts';
import { startSmtp, type TestSmtp } from './support/smtp.ts';

const clock = new ManualClock();
let smtp: TestSmtp;
let server: TestServer;

beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ clock, settings: { smtpUrl: smtp.url } });
  await server.components.ticker.stop();
});

afterAll(async () => {
  await server.stop();
  await smtp.stop();
});

/** Runs the task three times at once, as nodes might, and gives the number of digests queued so far. */
async function digest() {
  const { admin, database, schedule } = server.components;
  const { logs } = admin;
  await logs.flush();
  const task = schedule.tasks.find(({ name }) => name === 'logs.digest');
  await Promise.all([1, 2, 3].map(() => task.run(new AbortController().signal)));
  return (await database.views.selectFrom('mail.letters').select('id').execute()).length;
}

it("mails new errors to the owners, grouped, once a period, and never the mailer's own", async () => {
  const { logger } = server.components;
  logger.warn('Only a warning');
  expect(await digest()).toBe(0);

  for (const _ of [1, 2, 3]) logger.error({ component: 'matches', err: new Error('No <b>{x}</b>') }, 'It broke');
  logger.error('Something else');
  expect(await digest()).toBe(1);
  const first = await smtp.next(firstAdministrator.email);
  expect(first.subject).toBe('4 new errors in Parlour');
  expect(first.text).toContain('3 × matches: It broke (No <b>{x}</b>)');
  expect(first.html).not.toContain('<b>{x}');

  for (let n = 0; n < 22; n++) logger.error(`Later ${n}`);
  clock.advance(59 * 60_000);
  expect(await digest()).toBe(1);
  clock.advance(60_000);
  expect(await digest()).toBe(2);
  const second = await smtp.next(firstAdministrator.email);
  expect(second.subject).toBe('22 new errors in Parlour');
  expect(second.text).toContain('2 more are not listed');

  logger.error({ component: 'mailer' }, 'A mail was given up');
  logger.error({ component: 'ticker', task: 'mail.send' }, 'A task failed');
  clock.advance(60 * 60_000);
  expect(await digest()).toBe(2);
});
