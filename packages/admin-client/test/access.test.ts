/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { password, register } from '../../server/test/support/accounts.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('who may come in', () => {
  const site = useConsole();
  const set = (name, value) => site.server.components.constants.set(`access.${name}`, value, 'test');

  it('an administrator closes the server, and an invitation lets one person in', async () => {
    await Promise.all([set('guests', true), set('registration', true)]);
    const admin = await site.administrator('access');
    const dialog = admin.page.getByRole('dialog');
    async function confirm(name: string) {
      await admin.button(name).click();
      await dialog.getByRole('button', { name }).click();
    }
    await confirm('Make the server private');
    await admin.sees(/^Anyone can still come in by registering/);
    await admin.page.getByLabel('Mail domains').fill('Example.COM');
    await admin.button('Save').click();
    await admin.sees(/^Without SMTP_URL/);
    await confirm('Close registration');
    await admin.button('Make an invitation').click();
    await dialog.getByLabel('For', { exact: true }).fill('Ann');
    await admin.button('Make the link').click();
    const link = await dialog.locator('code').textContent();
    await admin.button('Close').click();
    await admin.sees('0 of 1');
    expect(await audit(admin.page)).toEqual([]);

    const ann = await site.visitor('Ann', phone);
    await ann.open();
    await ann.sees('This server is private');
    expect(await audit(ann.page)).toEqual([]);
    await ann.open('register');
    await ann.sees(/^You need an invitation/);
    await ann.open(link);
    await ann.page.getByLabel('E-mail address').fill('ann@example.net');
    await ann.page.getByLabel('Password').fill(password);
    await ann.giveName('Register');
    await ann.click('Back to the games');
    await ann.sees('Pull up a chair');

    await ann.page.context().clearCookies();
    await ann.open(link);
    await ann.sees(/^This invitation no longer works/);
  });

  it('a guest comes in by a link, is told what is closed, and enters a room that a screen shows', async () => {
    await Promise.all([set('guests', true), set('registration', true)]);
    await ok((await site.server.admin()).call('access.setDomains', { domains: [] }));
    const host = await register(site.server, 'Host');
    await set('guests', false);
    const table = await ok(host.call('match.create', { game: 'tic-tac-toe' }));
    const taken = await ok(host.call('match.create', { game: 'tic-tac-toe', bots: ['easy'] }));
    const room = await ok(host.call('room.create', { name: 'Friday' }));

    const bo = await site.visitor('Bo', phone);
    await bo.open(taken.code);
    await bo.sees('This server is private');
    await bo.follow(table.code);
    await bo.sees('Waiting for Host');
    await bo.open(`m/${taken.id}`);
    await bo.click('Back to the games');
    await bo.page.getByLabel('Room or table code').fill(room.code);
    await bo.page.getByRole('link', { name: /Tic-tac-toe/ }).waitFor();
    await bo.button('Join').click();
    await bo.page.getByRole('heading', { name: 'Friday' }).waitFor();

    const cy = await site.visitor('Cy');
    await cy.open(room.code);
    await cy.giveName('Join the room');
    await cy.page.waitForURL(`**/r/${room.id}`);

    await cy.page.context().clearCookies();
    await cy.open(`screen/${room.code}`);
    await cy.sees('Bo');
    await ok(host.call('room.play', { roomId: room.id, game: 'tic-tac-toe', format: 'round-robin' }));
    await cy.page.locator('.screen-tile').first().waitFor();
  });
});
