/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { addAdministrator, logInAs, password } from '../../server/test/support/administrators.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('the pages about administrators', () => {
  const site = useConsole();

  it('add one, change their privileges and password, and remove them, but never the last owner', async () => {
    const email = 'ann@example.com';
    const admin = await site.administrator('administrators');
    const { page } = admin;
    await admin.button('Add an administrator').click();
    await page.getByLabel('E-mail address').fill(email);
    await page.getByLabel('First password').fill(password);
    await page.getByLabel('logs', { exact: true }).check();
    expect(await audit(page)).toEqual([]);
    await admin.button('Add').click();

    await admin.button(`Privileges of ${email}`).click();
    await page.getByLabel('players', { exact: true }).check();
    await admin.button('Save').click();
    await admin.button(`Reset password of ${email}`).click();
    await page.getByLabel('New password').fill('quite another password');
    await admin.button('Reset').click();
    await admin.sees(`Reset the password of ${email}.`);
    const ann = await logInAs(site.server, email, 'quite another password');
    expect((await ann.call('admin.get')).body.privileges).toEqual(['players', 'logs']);
    expect(await audit(page)).toEqual([]);

    await admin.button(`Remove ${email}`).click();
    await admin.button('Remove').click();
    await admin.stopsSeeing(email);
    await admin.button('Remove owner@example.com').click();
    await admin.button('Remove').click();
    await admin.sees('At least one administrator must be able to manage administrators.');
  });

  it('change my own password', async () => {
    const email = 'bo@example.com';
    await addAdministrator(site.server, email, []);
    const admin = await site.administrator('account', phone, { email, password });
    await admin.page.getByLabel('Current password').fill(password);
    await admin.page.getByLabel('New password').fill('quite another password');
    await admin.button('Change password').click();
    await admin.sees(/Your password is changed/);
    expect(await audit(admin.page)).toEqual([]);
    await logInAs(site.server, email, 'quite another password');
  });

  it('filter and page the audit log, by an address that survives a reload', async () => {
    const owner = await site.server.admin();
    for (let value = 100; value <= 150; value++)
      await owner.call('constants.set', { name: 'match.idleSeconds', value });
    const admin = await site.administrator('audit', phone);
    await admin.page.getByLabel('Command').selectOption('constants.set');
    await admin.page.waitForURL('**/audit?command=constants.set');
    await admin.button('Next page').click();
    await admin.page.reload();
    await admin.sees(/^Set .* to 100$/);
    expect(await admin.page.getByRole('row').count()).toBe(2);
    expect(await audit(admin.page)).toEqual([]);
    await admin.page.getByLabel('Outcome').selectOption('failed');
    await admin.sees('Nothing fits. Widen the filters.');
    expect(admin.page.url()).not.toContain('after=');
  });
});
