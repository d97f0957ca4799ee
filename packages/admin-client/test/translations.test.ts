/** @module-tag long */
import { readFile } from 'node:fs/promises';
import { english, shippedLanguages } from '@parlour/messages';
import { describe, expect, it } from 'vitest';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

const french = shippedLanguages[1].messages;
const csv = (text) => ({ name: 'texts.csv', mimeType: 'text/csv', buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });

describe.skipIf(!hasBrowser)('translations', () => {
  const site = useConsole();

  it("an edit reaches a player's open page, a broken one is refused, and reverting undoes it", async () => {
    const ann = await site.visitor('Ann');
    await ann.host();
    await ann.sees(english['waiting.title']);

    const admin = await site.administrator('translations/en');
    await admin.page.getByLabel('Search').fill('table is READY');
    const field = admin.page.getByRole('textbox', { name: 'waiting.title' });
    await field.fill('Sit down, {name}');
    await admin.button('Save waiting.title').click();
    await admin.sees(/has \{name\}, which the English does not/);
    expect(await audit(admin.page)).toEqual([]);

    await field.fill('The table is ready for you');
    await admin.button('Save waiting.title').click();
    await ann.sees('The table is ready for you');

    await admin.button('Revert waiting.title').click();
    await admin.button('Revert').click();
    await ann.sees(english['waiting.title']);
  });

  it('Arabic, added and imported, turns the page round but not the board', async () => {
    const admin = await site.administrator('translations', phone);
    await admin.button('Add a language').click();
    await admin.page.getByLabel('Tag').fill('ar');
    await admin.button('Add').click();
    const upload = admin.page.getByLabel('Import a file');
    await upload.setInputFiles(csv('Key\tTranslation\r\nno.such\tلا\r\n'));
    await admin.sees('no.such: No message has this key');
    await admin.button('Cancel').click();
    await upload.setInputFiles(csv('Key\tTranslation\r\nsite.name\tالمجلس\r\n'));
    await admin.sees('المجلس');
    expect(await audit(admin.page)).toEqual([]);
    await admin.button('Import').click();
    await admin.sees('Imported 1 message');
    const [file] = await Promise.all([admin.page.waitForEvent('download'), admin.button('Export CSV').click()]);
    expect(await readFile(await file.path(), 'utf8')).toContain('site.name,Parlour,المجلس');

    const { ann } = await site.pair(phone);
    await ann.page.getByLabel('Language').selectOption('ar');
    await ann.sees('المجلس');
    const leftOf = (elements) => elements.map((element) => element.getBoundingClientRect().left);
    const [brand] = await ann.page.getByRole('link', { name: 'المجلس' }).evaluateAll(leftOf);
    const [first, second] = await ann.page.getByRole('group').getByRole('button').evaluateAll(leftOf);
    expect(await ann.page.locator('html[lang=ar][dir=rtl]').count()).toBe(1);
    expect(brand).toBeGreaterThan(phone.viewport.width / 2);
    expect(first).toBeLessThan(second);
    expect(await audit(ann.page)).toEqual([]);
  });

  it("a page starts in the browser's language, however slowly that arrives, and then follows the choice", async () => {
    const ann = await site.visitor('Ann', { locale: 'fr-CA' });
    await ann.page.addInitScript(() => {
      new MutationObserver((_changes, observer) => {
        if (!document.querySelector('main')) return;
        document.body.dataset.firstDrawnIn = document.documentElement.lang;
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true });
    });
    const asked = ann.page.waitForResponse('**/account.get');
    await ann.page.route('**/languages.messages', (route) => asked.then(() => route.continue()));
    await ann.open();
    await ann.sees(french['name.label']);
    expect(await ann.page.locator('body').getAttribute('data-first-drawn-in')).toBe('fr');

    await ann.page.getByLabel('Langue').selectOption('en');
    await ann.sees(english['name.label']);
    const stored = ann.page.waitForResponse('**/language.choose');
    await ann.host();
    await stored;

    await ann.page.evaluate(() => localStorage.clear());
    await ann.page.reload();
    await ann.sees(english['waiting.title']);
    expect(await ann.page.locator('body').getAttribute('data-first-drawn-in')).toBe('en');
  });
});
