import { gzipSync } from 'node:zlib';
import type { Response } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, topRowWin } from './support/tic-tac-toe.ts';

describe.skipIf(!hasBrowser)('pages', () => {
  const site = useSite();

  test('every step of a game passes axe in both themes, and fits a phone even with the widest names', async () => {
    const [ann, bo] = await Promise.all([site.visitor('W'.repeat(24), phone), site.visitor('王'.repeat(24), phone)]);
    await ann.open();
    await ann.sees('Play a friend');
    expect(await audit(ann.page)).toEqual([]);

    const code = await ann.host();
    await ann.link();
    expect(await audit(ann.page)).toEqual([]);

    await bo.open(code);
    await bo.button('Take a seat').click();
    await bo.sees(/^Type a name first/);
    expect(await audit(bo.page)).toEqual([]);

    await bo.giveName('Take a seat');
    await bo.button('Resign').click();
    expect(await audit(bo.page)).toEqual([]);

    await playInTurn(ann, bo, topRowWin);
    await ann.button('Rematch').click();
    await bo.sees('Accept rematch');
    expect(await audit(bo.page)).toEqual([]);
  });

  test('an address that leads nowhere says so, passes axe, and leads home', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.open('no/such/page');
    await ann.sees('Nothing in this room');
    expect(await audit(ann.page)).toEqual([]);

    await ann.page.getByRole('link', { name: 'Back to the games' }).click();
    await ann.sees('Play a friend');
    await ann.page.goBack();
    await ann.sees('Nothing in this room');
  });

  test('a script that fails to arrive is explained, and reloading mends it', async () => {
    const ann = await site.visitor('Ann');
    await ann.page.route('**/table-page-*.js', (route) => route.abort());
    await ann.open();
    await ann.giveName('Play a friend');
    await ann.sees(/^Part of this page could not be shown/);

    await ann.page.unrouteAll();
    await ann.button('Reload the page').click();
    await ann.sees('Your table is ready');
  });

  test('a playable board takes under 90 KB of gzipped script, and nothing from another site', async () => {
    const ann = await site.visitor('Ann');
    const responses: Response[] = [];
    ann.page.on('response', (response) => responses.push(response));
    await (await site.server.guest('Bo')).call('match.join', { code: await ann.host() });
    await ann.sees('Your turn');
    // The chat's script is the last to arrive.
    await ann.button(/^Chat/).waitFor();

    const scripts = responses.filter((response) => response.url().endsWith('.js'));
    const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
    expect(sizes).not.toEqual([]);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(90_000);
    expect(new Set(responses.map((response) => new URL(response.url()).origin))).toEqual(new Set([site.server.url]));
  });
});
