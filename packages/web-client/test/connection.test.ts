/** @module-tag long */
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasPostgres } from '../../server/test/support/databases.ts';
import { startProxy } from '../../server/test/support/proxy.ts';
import { hasBrowser } from './support/browser.ts';
import { useSite } from './support/site.ts';
import { playInTurn, square } from './support/tic-tac-toe.ts';

const lost = 'Connection lost. Reconnecting…';

describe.skipIf(!hasBrowser)('connections', () => {
  const site = useSite();

  async function unreliableNetwork() {
    const network = await startProxy(site.server.url);
    onTestFinished(network.close);
    return network;
  }

  test('a lost connection shows on both sides, and the board catches up by itself', async () => {
    const network = await unreliableNetwork();
    const { ann, bo } = await site.pair({}, { siteUrl: network.url });

    network.goOffline();
    await bo.sees(lost);
    expect(await bo.page.getByText('Connected').count()).toBe(0);
    await ann.seat(1).getByText('Away').waitFor();
    await square(ann, 22).click();
    await ann.sees('Waiting for Bo');
    network.restore();

    await square(bo, 22, 'X').waitFor();
    await bo.stopsSeeing(lost);
    await ann.seat(1).getByText('Connected').waitFor();
  });

  test('a silently dead connection is noticed, and a move made meanwhile is pending until it arrives', async () => {
    const network = await unreliableNetwork();
    const { ann, bo } = await site.pair({ siteUrl: network.url });

    network.blackHole();
    await square(ann, 22).click();
    await ann.sees(lost);
    expect(await square(ann, 22, 'X, sending').count()).toBe(1);
    expect(await square(ann, 11).isDisabled()).toBe(true);
    expect(await square(bo, 22, 'empty').count()).toBe(1);
    network.restore();

    await Promise.all([square(ann, 22, 'X').waitFor(), square(bo, 22, 'X').waitFor()]);
    await ann.stopsSeeing(lost);
  });

  test.runIf(hasPostgres)('when the database loses moves, both boards go back, and play goes on', async () => {
    const { ann, bo } = await site.pair();
    const matchId = ann.page.url().split('/').at(-1);
    await playInTurn(ann, bo, [11, 21, 12, 22]);
    await square(ann, 22, 'O').waitFor();
    await site.server.database.query('delete from matches.input where match_id = $1 and turn > 0', [matchId]);
    await (await site.server.guest()).call('match.get', { matchId });

    await Promise.all([square(ann, 22, 'empty').waitFor(), square(bo, 22, 'empty').waitFor()]);
    await square(bo, 12).click();
    await square(ann, 12, 'O').waitFor();
  });

  test('with two tabs, closing the older leaves the player present and able to move', async () => {
    const { ann, bo } = await site.pair();
    const newer = await ann.openAnotherTab();
    await newer.sees('Your turn');
    await ann.page.close();

    await square(newer, 22).click();
    await bo.sees('Your turn');
    expect(await bo.seat(0).textContent()).toContain('Connected');
    await newer.page.close();
    await bo.seat(0).getByText('Away').waitFor();
  });

  test('a server that cannot be reached is explained, and trying again works', async () => {
    const network = await unreliableNetwork();
    const ann = await site.visitor('Ann', { siteUrl: network.url });
    await ann.open();
    await ann.sees('Play a friend');

    network.goOffline();
    await ann.giveName('Play a friend');
    await ann.sees(/^The server cannot be reached/);
    network.restore();
    await ann.button('Play a friend').first().click();
    await ann.sees('Your table is ready');
  });

  test('a player whose cookie has gone is asked for a name again', async () => {
    const network = await unreliableNetwork();
    const ann = await site.visitor('Ann', { siteUrl: network.url });
    await ann.host();

    await ann.page.context().clearCookies();
    network.drop();
    await ann.giveName('Go to the table');
    await ann.sees('This table is filling up');
  });
});
