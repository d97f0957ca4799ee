import { describe, expect, it } from 'vitest';
import { addAdministrator, password } from '../../server/test/support/administrators.ts';
import { firstAdministrator } from '../../server/test/support/server.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { logIn, useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('a server without an administrator', () => {
  const site = useConsole({ settings: { adminEmail: undefined } });

  it('is set up by the one-time link', async () => {
    const { token } = await site.server.components.admin.administrators.offerSetUp();
    const admin = await site.stranger();
    await admin.open(`set-up#${token}`);
    await admin.page.getByLabel('E-mail address').fill(firstAdministrator.email);
    await admin.page.getByLabel('Password').fill('short');
    await admin.button('Create administrator').click();
    await admin.sees(/Use at least 10 characters/);
    expect(await audit(admin.page)).toEqual([]);
    await admin.page.getByLabel('Password').fill(firstAdministrator.password);
    await admin.button('Create administrator').click();
    await admin.button('Log out').waitFor();
    expect(admin.page.url()).toBe(`${site.server.url}/admin/`);
  });
});

describe.skipIf(!hasBrowser)('the admin site', () => {
  const site = useConsole();

  it('logs in at any address, and out for good', async () => {
    const admin = await site.stranger();
    await admin.open('audit?command=admin.setUp');
    await logIn(admin, { ...firstAdministrator, password: 'wrong' });
    await admin.sees('That e-mail address and password do not match.');
    await logIn(admin);
    await admin.page.getByRole('cell', { name: 'admin.setUp' }).waitFor();
    await admin.button('Log out').click();
    await admin.button('Log in').waitFor();
    expect(await admin.page.context().cookies()).toEqual([]);
  });

  it('offers only the pages that the privileges allow', async () => {
    const email = 'tuner@example.com';
    await addAdministrator(site.server, email, ['constants']);
    const admin = await site.administrator('', phone, { email, password });
    await admin.button('Menu').click();
    const links = admin.page.getByRole('navigation', { name: 'Pages' }).getByRole('link');
    await links.first().waitFor();
    expect(await links.allTextContents()).toEqual(['Dashboard', 'Access', 'Constants', 'My account']);
    await admin.open('administrators');
    await admin.sees('Not allowed');
  });

  it('asks for the password when the session ends, and keeps what was being typed', async () => {
    const admin = await site.administrator('administrators');
    await admin.button('Add an administrator').click();
    const draft = admin.page.getByRole('dialog', { name: 'Add an administrator' }).getByLabel('E-mail address');
    await draft.fill('half@typed');
    await site.server.components.admin.administrators.resetPassword(firstAdministrator);
    const again = admin.page.getByRole('dialog', { name: 'Your session has ended' });
    await again.getByLabel('Password').fill(firstAdministrator.password);
    await again.getByRole('button', { name: 'Log in' }).click();
    await again.waitFor({ state: 'detached' });
    expect(await draft.inputValue()).toBe('half@typed');
  });

  it('says when the connection is lost, and catches up when it is back', async () => {
    const admin = await site.administrator('account');
    const line = { isUp: true, isOpen: false, cut: () => {} };
    await admin.page.routeWebSocket(/\/socket\?/, (socket) => {
      if (!line.isUp) return socket.close();
      socket.connectToServer();
      Object.assign(line, { isOpen: true, cut: () => socket.close() });
    });
    await admin.open('administrators');
    await admin.page.getByRole('table').waitFor();
    await expect.poll(() => line.isOpen, { timeout: 20_000 }).toBe(true);
    line.isUp = false;
    line.cut();
    await admin.sees(/The connection is lost/);
    await addAdministrator(site.server, 'meanwhile@example.com', []);
    line.isUp = true;
    await admin.sees('meanwhile@example.com');
    await admin.stopsSeeing(/The connection is lost/);
  });
});
