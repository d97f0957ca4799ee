/** @module-tag long */
import { describe, expect, test } from 'vitest';
import { hasBrowser, insecureHost } from './support/browser.ts';
import { useSite } from './support/site.ts';
import { playInTurn, topRowWin } from './support/tic-tac-toe.ts';

describe.skipIf(!hasBrowser)('joining', () => {
  const site = useSite();

  test('the link that the host copies seats a friend', async () => {
    const ann = await site.visitor('Ann', { permissions: ['clipboard-read', 'clipboard-write'] });
    const code = await ann.host();
    await ann.button('Copy link').click();
    await ann.sees('Link copied.');
    const link = await ann.page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(site.server.components.publicUrl + code);

    const bo = await site.visitor('Bo');
    await bo.follow(link);
    await bo.sees('Waiting for Ann');
    expect(bo.page.url()).toBe(ann.page.url());
  });

  test('on plain HTTP the link carries the address of the page, copies, and leads to a whole game', async () => {
    const siteUrl = site.server.url.replace('127.0.0.1', insecureHost);
    const [ann, bo] = await Promise.all([site.visitor('Ann', { siteUrl }), site.visitor('Bo')]);
    const code = await ann.host();
    expect(await ann.page.evaluate(() => 'clipboard' in navigator || 'randomUUID' in crypto)).toBe(false);
    await ann.button('Copy link').click();
    await ann.sees('Link copied.');

    await bo.open();
    await bo.page.getByLabel('Table code').press('ControlOrMeta+v');
    const link = await bo.page.getByLabel('Table code').inputValue();
    expect(link).toBe(`${siteUrl}/${code}`);
    await bo.follow(link);
    await playInTurn(ann, bo, topRowWin);
    await bo.sees('Ann won');
  });

  test('names come back whole, as text, each isolated from its sentence', async () => {
    const [host, friend] = await Promise.all([site.visitor('<b>王</b> {x} 🎲'), site.visitor('ليلى')]);
    await friend.follow(await host.host());

    await friend.sees(`Waiting for ${host.name}`);
    expect(await friend.page.locator('main bdi').allTextContents()).toEqual([host.name, friend.name, host.name]);
    expect(await friend.page.locator('b').count()).toBe(0);
  });

  test('a missing or overlong name is explained, and can be mended', async () => {
    const ann = await site.visitor('Ann');
    await ann.open();
    await ann.sees('Your name');
    await ann.button('Play a friend').first().click();
    await ann.sees(/^Type a name first/);
    await ann.page.getByLabel('Your name').fill('n'.repeat(25));
    await ann.button('Play a friend').first().click();
    await ann.sees(/^A name is 1 to 24 visible characters/);
    await ann.giveName('Play a friend');
    await ann.sees('Your table is ready');
  });

  test('a wrong code is explained before a name is asked, and a link can be pasted on the spot', async () => {
    const { body: match } = await (await site.server.guest('Ann')).call('match.create', { game: 'tic-tac-toe' });
    const bo = await site.visitor('Bo');
    await bo.open('m/no-such-match');
    await bo.sees('No table here');
    await bo.open('ZZZZZZ');
    await bo.sees('No table here');
    await bo.page.getByLabel('Table code').fill('oops');
    await bo.button('Join').click();
    await bo.sees(/^A code is four or five letters/);
    await bo.page.getByLabel('Table code').fill(`${site.server.url}/${match.code}`);
    await bo.button('Join').click();
    await bo.giveName('Take a seat');
    await bo.sees('Waiting for Ann');
  });

  test('someone who has played alone without a name is asked for one before sitting with others', async () => {
    const ann = await site.server.guest('Ann');
    const { body: match } = await ann.call('match.create', { game: 'tic-tac-toe' });
    const bo = await site.visitor('Bo');
    await bo.open();
    await bo
      .card('Tic-tac-toe')
      .getByRole('button', { name: /computer/ })
      .click();
    await bo.sees('Playing as Guest');
    await bo.open();
    await bo.sees('Playing as Guest');
    await bo.button('Play a friend').first().click();
    await bo.sees(/^Type a name first/);

    await bo.open(`m/${match.id}`);
    await bo.button('Take a seat').click();
    await bo.giveName('Take a seat');
    await bo.sees('Waiting for Ann');
    expect((await ann.call('match.get', { matchId: match.id })).body.players[1].name).toBe('Bo');
  });

  test('someone who comes after the end sees the result, and is told why they have no seat', async () => {
    const [ann, bo] = await Promise.all([site.server.guest('Ann'), site.server.guest('Bo')]);
    const { body: match } = await ann.call('match.create', { game: 'tic-tac-toe' });
    await bo.call('match.join', { code: match.code });
    await bo.call('match.resign', { matchId: match.id });

    const cy = await site.visitor('Cy');
    await cy.follow(match.code);
    await cy.sees('Ann won');
    await cy.sees('This game ended before you came, so you are watching.');
  });

  test("a match's own address offers an open seat, and its host can close the table", async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann'), site.visitor('Bo')]);
    await ann.host();
    await bo.open(ann.page.url());
    await bo.giveName('Go to the table');
    await bo.sees('This table is filling up');
    await ann.button('Close the table').click();
    await bo.sees('This table is closed');

    await ann.button('Play a friend').first().click();
    await ann.code();
    await bo.open(ann.page.url());
    await bo.button('Take a seat').click();
    await ann.sees('Your turn');
  });

  test('a tab that was opened before the player gave a name does not replace them', async () => {
    const ann = await site.visitor('Ann');
    await ann.open();
    const stale = await ann.openAnotherTab();
    await stale.page.getByLabel('Your name').fill('Someone else');
    await ann.host();

    await stale.button('Play a friend').first().click();
    await stale.sees('Playing as Ann');
  });
});

describe.skipIf(!hasBrowser)('under a path', () => {
  const site = useSite({ settings: { publicUrl: 'http://games.example/parlour/' } });

  test('links carry the public address, and pages stay under its path', async () => {
    const siteUrl = `${site.server.url}/parlour/`;
    const ann = await site.visitor('Ann', { siteUrl });
    const code = await ann.host();
    await ann.page.reload();

    expect(await ann.link()).toBe(`http://games.example/parlour/${code}`);
    expect(ann.page.url()).toContain(`${siteUrl}m/`);
  });
});
