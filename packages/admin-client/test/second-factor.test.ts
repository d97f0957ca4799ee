/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { addAdministrator, appCode, password } from '../../server/test/support/administrators.ts';
import { firstAdministrator } from '../../server/test/support/server.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import type { Visitor } from '../../web-client/test/support/visitor.ts';
import { logIn, useConsole } from './support/console.ts';

/** Gives the recovery codes. */
async function setUp(admin: Visitor, currentPassword: string): Promise<string[]> {
  const { page } = admin;
  const form = page.locator('form', { has: page.getByRole('img', { name: 'QR code of the key' }) });
  const secret = (await form.locator('pre').innerText()).replace(/\s/g, '');
  await form.getByLabel('Current password').fill(currentPassword);
  await form.getByLabel('Six digits from the app').fill('12');
  await admin.button('Turn on').click();
  await admin.sees(/Those six digits do not match/);
  expect(await audit(page)).toEqual([]);
  await form.getByLabel('Six digits from the app').fill(appCode(secret));
  await admin.button('Turn on').click();
  await admin.sees('They are not shown again.');
  await page.keyboard.press('Escape');
  const codes = (await page.locator('pre').innerText()).split('\n');
  await admin.button('I have saved them').click();
  return codes;
}

describe.skipIf(!hasBrowser)('a second factor', () => {
  const site = useConsole();

  it('is set up, required of a colleague who is at work, asked for at the log-in, and reset', async () => {
    const email = 'ann@example.com';
    await addAdministrator(site.server, email, []);
    const ann = await site.administrator('account', phone, { email, password });
    const owner = await site.administrator('account');
    await owner.button('Set up a second factor').click();
    await setUp(owner, firstAdministrator.password);
    await owner.sees('Recovery codes left: 10');
    await owner.open('administrators');
    await owner.button('Require it of all').click();
    await owner.page.getByRole('dialog').getByRole('button', { name: 'Require it of all' }).click();
    await owner.sees('A second factor is now required.');

    // Has her page ask who she is now, as it does twice a minute.
    await ann.page.evaluate(() => dispatchEvent(new Event('online')));
    await ann.sees('Every administrator here must have one.');
    const [code] = await setUp(ann, password);
    await ann.button('Menu').click();
    await ann.button('Log out').click();
    await logIn(ann, { email, password });
    await ann.page.getByLabel('Code').fill(code);
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Log in').click();
    await ann.sees('Recovery codes left: 9');

    await owner.page.reload();
    await owner.button(`Reset the second factor of ${email}`).click();
    await owner.button('Reset').click();
    await ann.sees('Your session has ended');
    await logIn(ann, { email, password });
    await ann.sees('Every administrator here must have one.');
  });
});
