/** @module-tag long */
import { cookieNameOf } from '@parlour/protocol';
import { runBot } from '@parlour/protocol/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { register } from '../../server/test/support/accounts.ts';
import { allowBots } from '../../server/test/support/bot-accounts.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('bot accounts', () => {
  const site = useSite();

  test('an owner makes a bot, sees its token once, meets it by asking to, and revokes it', async () => {
    const { server } = site;
    const { token: value } = await register(server, 'Ann');
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    await page.context().addCookies([{ name: cookieNameOf('player'), value, url: server.url }]);
    await allowBots(server, 2);

    await ann.open('settings');
    await page.getByLabel('Name of a new bot').fill('Corner');
    await ann.button('Make a bot').click();
    const token = await page.getByLabel('Token', { exact: true }).inputValue();
    await page.reload();
    await ann.sees(/^Token made/);
    expect(await page.getByLabel('Token', { exact: true }).count()).toBe(0);

    const stopping = new AbortController();
    onTestFinished(() => stopping.abort());
    const play = { 'tic-tac-toe': async (_, { legalMoves }) => (await legalMoves())[0] };
    const stopped = runBot({ url: server.url, token, queue: 'people', play, signal: stopping.signal }).catch(
      (error) => error,
    );
    await ann.open('quick/tic-tac-toe');
    await page.getByLabel('Play players’ bots too, unrated').click();
    await page.getByRole('list', { name: 'Players' }).getByRole('link', { name: 'BOT Corner' }).click();
    await ann.sees('A program, run by Ann');

    await ann.open('settings');
    await ann.button('Revoke').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await ann.sees('It has no token, so it cannot play.');
    expect((await stopped).code).toBe('unauthenticated');
  });
});
