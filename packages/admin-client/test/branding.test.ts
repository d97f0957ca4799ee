/** @module-tag long */
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><circle cx="15" cy="5" r="4"/></svg>';
const file = (name: string, mimeType: string, text: string) => ({ name, mimeType, buffer: Buffer.from(text) });

describe.skipIf(!hasBrowser)('branding', () => {
  const site = useConsole();
  const set = async (command: string, input: object) => ok((await site.server.admin()).call(command, input));
  beforeEach(() => set('brand.set', { name: null, accent: null, logo: null }));

  it('a name and a logo outlast a reload, and are saved beside the colour of another administrator', async () => {
    const admin = await site.administrator('branding');
    const { page } = admin;
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByLabel('Name', { exact: true }).fill('The Wednesday Evening Games Society 1987');
    await page.getByLabel('Choose a logo').setInputFiles(file('logo.png', 'image/png', 'not an image'));
    await admin.sees(/logo.png cannot be read as an image/);
    await page.getByLabel('Choose a logo').setInputFiles(file('logo.svg', 'image/svg+xml', svg));
    await admin.button('Remove the logo').waitFor();
    await set('brand.set', { accent: '#1d4ed8' });
    await page.reload();
    await admin.button('Keep mine').click();
    await admin.button('Save').click();
    await expect.poll(() => page.title()).toBe('Branding · The Wednesday Evening Games Society 1987 admin');
    expect(await audit(page)).toEqual([]);

    const ann = await site.visitor('Ann', phone);
    await ann.open('login');
    await ann.page.getByRole('link', { name: 'The Wednesday Evening Games Society 1987' }).waitFor();
    await expect.poll(() => ann.page.locator('.masthead img').evaluate((image) => image.naturalWidth)).toBe(512);
    const background = await ann.button('Log in').evaluate((button) => getComputedStyle(button).backgroundColor);
    expect(background).toBe('rgb(29, 78, 216)');
    expect(await audit(ann.page)).toEqual([]);
  });

  it('the default name is not drawn first, for a visitor who knew it or while the messages are late', async () => {
    const ann = await site.visitor('Ann');
    await ann.open();
    await ann.page.getByLabel('Language').waitFor();
    await set('brand.set', { name: 'Acme' });
    await ann.page.route('**/site.load', () => {});
    await ann.open('nowhere');
    await ann.sees('Nothing in this room');
    expect(await ann.page.locator('.brand').textContent()).toBe('Acme');
    await expect.poll(() => ann.page.title()).toBe('Nothing in this room · Acme');
  });

  it('a page is previewed, published, and linked from registration and the footer, on a private server too', async () => {
    const admin = await site.administrator('branding/privacy');
    await admin.page.getByLabel('Markdown').fill('# What we keep\n\nYour name. <b>Nothing</b> else.');
    await admin.page.getByRole('heading', { name: 'What we keep' }).waitFor();
    await admin.page.getByLabel('Language').selectOption('fr');
    await admin.click(/Privacy in English/);
    await admin.button('Save').click();
    await admin.sees('The page was published.');
    expect(await audit(admin.page)).toEqual([]);

    await set('constants.set', { name: 'access.guests', value: false });
    onTestFinished(() => set('constants.set', { name: 'access.guests', value: true }));
    const zoe = await site.visitor('Zoé', { ...phone, locale: 'fr' });
    await zoe.open('register');
    const links = zoe.page.getByRole('link', { name: 'Confidentialité' });
    // The form's own link leaves what has been typed alone.
    const [tab] = await Promise.all([
      zoe.page.context().waitForEvent('page'),
      zoe.page.locator('main').locator(links).click(),
    ]);
    await tab.getByText('Your name. <b>Nothing</b> else.').waitFor();
    await tab.close();
    await zoe.page.locator('footer').locator(links).click();
    await zoe.sees('Cette page n’existe pas encore dans votre langue.');
    expect(await audit(zoe.page)).toEqual([]);
  });
});
