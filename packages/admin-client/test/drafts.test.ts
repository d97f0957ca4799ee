/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { addAdministrator } from '../../server/test/support/administrators.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('unsaved work', () => {
  const site = useConsole();

  it('outlasts paging, the menu and a reload, and is saved all at once when its conflict is settled', async () => {
    const other = await site.server.admin();
    await other.call('language.add', { code: 'de' });
    const admin = await site.administrator('constants?text=idle');
    const { page } = admin;
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.accept());
    const idle = page.getByLabel('match.idleSeconds', { exact: true });
    await idle.fill('600');
    await admin.click('Translations');
    await admin.click('Deutsch');
    await page.getByRole('textbox').first().fill('Eins');
    await admin.button('Next page').click();
    await page.getByLabel('Search').fill('error.banned');
    await page.getByRole('textbox', { name: 'error.banned', exact: true }).fill('Gesperrt');
    await page.reload();
    await admin.sees('2 unsaved');
    expect(questions).toEqual(['beforeunload']);

    await other.call('translation.set', { language: 'de', key: 'error.banned', text: 'Verbannt' });
    await admin.button('Save all').click();
    await admin.sees(/changed this meanwhile to: Verbannt/);
    expect(await audit(page)).toEqual([]);
    await admin.button('Keep mine').click();
    await admin.button('Save all').click();
    await admin.sees('Saved 2 messages');
    const { messages } = (await site.server.call('external', 'languages.messages', { language: 'de' })).body;
    expect(Object.values(messages).sort()).toEqual(['Eins', 'Gesperrt']);

    const { text } = (await other.call('translation.export', { language: 'fr', format: 'csv' })).body;
    await page
      .getByLabel('Import a file')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    expect((await page.getByText(/may not be in Deutsch/).boundingBox()).y).toBeGreaterThan(0);
    await admin.button('Import anyway').click();
    await admin.button('Undo the import').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Undo the import' }).click();
    await admin.sees(/The import is undone/);
    expect((await site.server.call('external', 'languages.messages', { language: 'de' })).body.messages).toEqual(
      messages,
    );

    await admin.click('Constants (1)');
    expect(await idle.inputValue()).toBe('600');
    await admin.button('Log out').click();
    await admin.sees('One unsaved edit will be lost.');
  });

  it('shows the privileges that another owner has set meanwhile, in place of overwriting them', async () => {
    const email = 'mod@example.com';
    await addAdministrator(site.server, email, ['players']);
    const admin = await site.administrator('administrators');
    await admin.button(`Privileges of ${email}`).click();
    await admin.page.getByLabel('logs', { exact: true }).check();
    await site.server.components.admin.administrators.setPrivileges(email, []);
    await admin.button('Save').click();
    await admin.sees('Someone changed the privileges meanwhile to: none.');
    await admin.button('Take theirs').click();
    expect(await admin.page.getByLabel('players', { exact: true }).isChecked()).toBe(false);
  });
});
