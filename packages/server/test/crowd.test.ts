/** @module-tag long */
import { expect, onTestFinished, test } from 'vitest';
import { mailedToken, password } from './support/accounts.ts';
import { ManualClock } from './support/manual-clock.ts';
import { startTestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';
import { errorOf, ok } from './support/tables.ts';

const crowd = Array.from({ length: 300 }, (_, index) => ({ name: `Pupil ${index}`, email: `${index}@example.com` }));

/** Its clock stands still, so no allowance refills, however slow the machine is. */
async function startSite(settings = {}) {
  const server = await startTestServer({ clock: new ManualClock(), settings: { rateLimits: true, ...settings } });
  onTestFinished(() => server.stop());
  return server;
}

async function arriveAndRegister(server, { name, email }) {
  const socket = await server.socket('external');
  const replies = await Promise.all(Array.from({ length: 9 }, () => socket.request('site.get')));
  expect(replies.filter(({ error }) => error)).toEqual([]);
  const guest = await server.guest(name);
  await ok(guest.call('account.register', { email, password }));
}

test('300 people at one address arrive and register at once, but may not probe for accounts', async () => {
  const server = await startSite();
  await Promise.all(crowd.map((pupil) => arriveAndRegister(server, pupil)));

  const prober = await server.guest('Prober');
  const probes = crowd.slice(0, 122).map(({ email }) => errorOf(prober.call('account.register', { email, password })));
  expect((await Promise.all(probes)).sort()).toEqual([
    ...Array(120).fill('email_taken'),
    'rate_limited',
    'rate_limited',
  ]);
}, 120_000);

test('with mail, each of them gets a link and confirms it', async () => {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const server = await startSite({ smtpUrl: smtp.url });
  await Promise.all(crowd.map((pupil) => arriveAndRegister(server, pupil)));

  const tokens = [];
  for (const { email } of crowd) tokens.push(await mailedToken(smtp, email));
  await Promise.all(tokens.map((token) => ok(server.call('external', 'account.confirm', { token }))));
}, 120_000);
