import { readFile } from 'node:fs/promises';
import { afterAll, describe, expect, it } from 'vitest';
import { logIn, password, register } from '../../server/test/support/accounts.ts';
import { startSmtp } from '../../server/test/support/smtp.ts';
import { errorOf, ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, square } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

const smtp = await startSmtp();
afterAll(() => smtp.stop());

async function choose({ page }: Visitor, item: string) {
  await page
    .getByRole('banner')
    .getByText(/^Playing as/)
    .click();
  await page.getByRole('navigation', { name: 'Your account' }).getByText(item).click();
}

async function submit({ page }: Visitor, action: string, fields: Record<string, string> = {}) {
  const form = page.locator('form').filter({ has: page.getByRole('button', { name: action, exact: true }) });
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label, { exact: true }).fill(value);
  await form.getByRole('button', { name: action, exact: true }).click();
}

async function isAccessible({ page }: Visitor) {
  expect(await audit(page)).toEqual([]);
}

describe.skipIf(!hasBrowser)('accounts in a browser', () => {
  const site = useSite({ settings: { smtpUrl: smtp.url } });

  async function loggedIn(name: string) {
    const account = await register(site.server, name, smtp);
    const visitor = await site.visitor(name, phone);
    await visitor.open('settings');
    await visitor.page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
    await submit(visitor, 'Log in', { 'E-mail address': account.email, Password: password });
    await visitor.sees(`You log in with ${account.email}.`);
    return { visitor, account };
  }

  it('goes from guest through mail, a reset and a vacation to erasure', {
    tags: ['long'],
    timeout: 180_000,
  }, async () => {
    const email = 'ann@example.com';
    const { ann, bo } = await site.pair(phone);
    await playInTurn(ann, bo, [11, 21]);
    await ann.page.reload();
    await choose(ann, 'Register');
    await submit(ann, 'Register', { 'E-mail address': email, Password: 'short' });
    await ann.sees('A password is 8 to 1,024 characters long.');
    await isAccessible(ann);
    smtp.reject(550, '5.1.1 No such user');
    await submit(ann, 'Register', { 'E-mail address': 'ann@exmaple.com', Password: password });
    await ann.sees('The mail could not be delivered');
    await isAccessible(ann);
    smtp.accept();
    await ann.button('Correct the address').click();
    await submit(ann, 'Register', { 'E-mail address': email, Password: password });
    await ann.sees('Check your mail');

    const laptop = await site.visitor('Ann', phone);
    await laptop.open('login');
    await submit(laptop, 'Log in', { 'E-mail address': email, Password: password });
    await laptop.page.getByRole('alert').getByText('You have not confirmed this address yet.').waitFor();
    await laptop.open((await smtp.next(email)).links[0]);
    await submit(laptop, 'Confirm');
    await Promise.all([laptop.sees('You are registered'), ann.sees('You are registered')]);
    await laptop.page.reload();
    await submit(laptop, 'Confirm');
    await laptop.sees('This link does not work');
    await ann.click('Back to your game');
    await playInTurn(ann, bo, [12, 22]);

    await laptop.page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
    await submit(laptop, 'Log in', { 'E-mail address': email, Password: 'forgotten' });
    await laptop.sees('That e-mail address and password do not match.');
    await isAccessible(laptop);
    await laptop.click('I forgot my password');
    await submit(laptop, 'Send me a link', { 'E-mail address': email });
    await laptop.open((await smtp.next(email)).links[0]);
    await submit(laptop, 'Save and log in', { 'New password': 'a better password' });
    await laptop.sees('Playing as Ann');
    await ann.page.getByRole('banner').getByRole('link', { name: 'Log in' }).waitFor();

    await choose(laptop, 'Vacation');
    await laptop.button('Start my vacation').click();
    await laptop.sees('You are on vacation');
    await laptop.button('End my vacation').click();
    await laptop.button('Start my vacation').waitFor();

    await choose(laptop, 'Settings');
    const [file] = await Promise.all([laptop.page.waitForEvent('download'), submit(laptop, 'Download my data')]);
    const data = JSON.parse(await readFile(await file.path(), 'utf8'));
    expect(data).toMatchObject({ player: { name: 'Ann', email }, matches: { played: [{ status: 'playing' }] } });
    await laptop.button('Erase my data…').click();
    await submit(laptop, 'Erase for good', { 'Current password': password });
    await laptop.sees('That is not your password.');
    await isAccessible(laptop);
    await submit(laptop, 'Erase for good', { 'Current password': 'a better password' });
    await laptop.sees('Your data is erased');
    await bo.seat(0).getByText('Former player').waitFor();
  });

  it('brings a guest who logs in back to their seat, and sounds the game', async () => {
    const { email } = await register(site.server, 'Cy', smtp);
    const { ann, bo } = await site.pair();
    await choose(ann, 'Log in');
    await submit(ann, 'Log in', { 'E-mail address': email, Password: password });
    await bo.sees('Waiting for Cy');

    await bo.page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.pitch = String(this.frequency.value);
        start.call(this, when);
      };
    });
    await playInTurn(ann, bo, [11, 21, 12]);
    await square(bo, 12, 'X').waitFor();
    await bo.page.locator('body[data-pitch="784"]').waitFor();
  });

  it('keeps a theme and a new name, signs out a device, unsubscribes and logs out', async () => {
    const { visitor: di, account } = await loggedIn('Di');
    const background = () => di.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const byDay = await background();
    await di.page.getByRole('radio', { name: 'Dark' }).check();
    await expect.poll(background, { timeout: 10_000 }).not.toBe(byDay);
    await register(site.server, 'Ed', smtp);
    await submit(di, 'Change name', { 'Your name': 'ED' });
    await di.sees('A registered player has that name, or one very like it. Choose another.');
    await submit(di, 'Change name', { 'Your name': 'Diana' });
    await di.sees('Saved.');
    expect(await di.page.getByLabel('Your name').inputValue()).toBe('Diana');
    await di.button('Sign out').click();
    await di.stopsSeeing('Sign out');
    await expect.poll(() => errorOf(account.call('account.get'))).toBe('unauthenticated');

    await di.open(await site.server.components.players.profile.unsubscribeUrl(account.player.id));
    await submit(di, 'Stop them');
    await di.sees('You are unsubscribed');
    await di.page.getByText('Playing as Diana').click();
    await isAccessible(di);
    const { preferences } = await ok((await logIn(site.server, account.email)).call('account.get'));
    expect(preferences).toEqual({ theme: 'dark', sound: true, turnMail: false });
    await di.button('Log out').click();
    await di.page.getByRole('link', { name: 'Log in' }).waitFor();
    expect(await di.page.context().cookies()).toEqual([]);
  });

  it('leaves a player who is banned their data, and nothing else to change', async () => {
    const { visitor: flo, account } = await loggedIn('Flo');
    await ok((await site.server.admin()).call('player.ban', { playerId: account.player.id, reason: 'Spam' }));
    await flo.stopsSeeing('Preferences');
    await flo.button('Erase my data…').click();
    expect(await flo.page.getByRole('heading', { level: 2 }).allTextContents()).toEqual(['Your data']);
    await submit(flo, 'Erase for good', { 'Current password': password });
    await flo.sees('Your data is erased');
  });
});
