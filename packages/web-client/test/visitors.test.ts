/** @module-tag long */
import { describe, expect, test } from 'vitest';
import { password, register } from '../../server/test/support/accounts.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('a visitor', () => {
  const site = useSite();

  test('arrives with one command, which the page sends again when it is refused', async () => {
    const ann = await site.visitor('Ann', { locale: 'fr-FR' });
    const sent: string[] = [];
    ann.page.on('request', (request) => request.method() === 'POST' && sent.push(request.url().split('/').at(-1)));
    await ann.open();
    await ann.page.locator('.game-card').first().waitFor();
    await ann.sees('Votre nom');
    expect(sent).toEqual(['site.load']);

    const error = { code: 'rate_limited', message: 'Wait', details: { retryAfterMs: 100 } };
    await ann.page.evaluate(() => localStorage.clear());
    await ann.page.route('**/api/**', (route) => route.fulfill({ status: 429, json: { error } }));
    await ann.page.reload();
    await ann.button('Try again').waitFor();
    await ann.page.unrouteAll();
    await ann.page.locator('.game-card').first().waitFor();
    await ann.page.getByRole('link', { name: 'Se connecter' }).waitFor();
  });

  test("takes on neither the last player's language, nor gives an account the one that was picked", async () => {
    const [first, second] = [await register(site.server, 'First'), await register(site.server, 'Second')];
    const shared = await site.visitor('Shared');
    const { page } = shared;
    async function logIn({ email }) {
      await page.locator('input[autocomplete=username]').fill(email);
      await page.locator('input[type=password]').fill(password);
      await page.keyboard.press('Enter');
      await page.locator('.game-card').first().waitFor();
    }

    await shared.open('login');
    await logIn(first);
    await page.getByLabel('Language').selectOption('fr');
    await page.getByLabel('Langue').waitFor();
    await page.getByRole('banner').getByText('First').click();
    await shared.button('Se déconnecter').click();
    await shared.click('Log in');

    await page.getByLabel('Language').selectOption('fr');
    await page.getByLabel('Langue').waitFor();
    await logIn(second);
    await page.reload();
    await page.getByRole('banner').getByText('Second').waitFor();
    expect((await ok(first.call('account.get'))).language).toBe('fr');
    expect((await ok(second.call('account.get'))).language).toBeNull();
  });

  test('reports a player from their profile', async () => {
    const rude = await site.server.guest('Rude');
    const ann = await site.visitor('Ann', phone);
    await ann.open(`players/${rude.player.id}`);
    await ann.sees('Report this player');
    expect(await audit(ann.page)).toEqual([]);
    await ann.click('Report this player');
    await ann.giveName('Continue');
    expect(await ann.page.getByRole('radio', { name: 'Rude' }).isChecked()).toBe(true);
    await ann.page.getByLabel('What happened?').fill('The name');
    await ann.button('Send the report').click();
    await ann.page.locator('.report-list').getByText('Rude').waitFor();
    expect(await audit(ann.page)).toEqual([]);
  });
});
