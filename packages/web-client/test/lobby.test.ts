/** @module-tag long */
import { describe, expect, test } from 'vitest';
import { register } from '../../server/test/support/accounts.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, topRowWin } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

const game = 'tic-tac-toe';
const french = { ...phone, locale: 'fr-FR' };

const region = ({ page }: Visitor, name: string) => page.getByRole('region', { name });
const row = (visitor: Visitor, name: string, player: string) =>
  region(visitor, name).getByRole('listitem').filter({ hasText: player });

describe.skipIf(!hasBrowser)('finding a game', () => {
  const site = useSite();

  test('a visitor sees a listed table open, start and end, and never a private one', async () => {
    const [ann, eve] = await Promise.all([site.visitor('Ann', phone), site.visitor('Eve', phone)]);
    await eve.open('lobby');
    await eve.sees(/^No table is waiting/);
    await ok((await site.server.guest('Hermit')).call('match.create', { game }));

    await ann.open('lobby');
    await ann.page.getByText('Open a table').click();
    expect(await audit(ann.page)).toEqual([]);
    await region(ann, 'Open tables').getByRole('link', { name: 'Tic-tac-toe' }).click();
    expect(await ann.page.getByLabel('List in the lobby').isChecked()).toBe(true);
    expect(await ann.page.getByLabel('Rated game').count()).toBe(0);
    await ann.giveName('Start the game');
    const code = await ann.code();
    const join = row(eve, 'Open tables', 'Ann').getByRole('link', { name: 'Join' });
    expect(await join.getAttribute('href')).toBe(`/${code}`);
    expect(await eve.page.getByText('Hermit').count()).toBe(0);

    const bo = await site.server.guest('Bo');
    const { id: matchId } = await ok(bo.call('match.join', { code }));
    await row(eve, 'Games to watch', 'Bo').getByRole('link', { name: 'Watch' }).waitFor();
    await eve.sees(/^No table is waiting/);
    await ok(bo.call('match.resign', { matchId }));
    await eve.sees(/^No listed game/);
  });

  test('a guest at a rated table is told to register or watch, and can sit once registered', async () => {
    const host = await register(site.server, 'Hostess');
    const { code } = await ok(host.call('match.create', { game, rated: true, listed: true, turnSeconds: 300 }));
    const bo = await site.visitor('Bo', phone);
    await bo.open('lobby');
    await row(bo, 'Open tables', 'Hostess').getByRole('link', { name: 'Register to play' }).waitFor();

    await bo.follow(code);
    await bo.sees(/^This table is rated/);
    expect(await audit(bo.page)).toEqual([]);
    await bo.click('Register to play');
    await bo.page.getByLabel('E-mail address').fill('bo@example.com');
    await bo.page.getByLabel('Password').fill('a long enough password');
    await bo.button('Register').click();
    await bo.click('Back to your game');
    await bo.button('Take a seat').click();
    await bo.sees('Waiting for Hostess');
  });

  test('a quick match starts from the home page, shows in the lobby, and can be cancelled', async () => {
    const [ann, eve] = await Promise.all([site.visitor('Ann', phone), site.visitor('Eve')]);
    await Promise.all([ann.open(), eve.open('lobby')]);
    await ann.click('Quick match');
    await ann.giveName('Find an opponent');
    await eve.sees('1 waiting');
    await ann.button('Cancel').click();
    await eve.stopsSeeing('1 waiting');
  });

  test('a search stops when another tab is paired, says so, and leads to that game', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.open('quick/four-in-a-row');
    await ann.giveName('Find an opponent');
    await ann.sees('Looking for an opponent');
    const otherTab = await ann.openAnotherTab();
    await otherTab.open(`quick/${game}`);
    await (await (await site.server.guest('Bo')).socket()).request('queue.join', { game });
    await ann.sees('The search has stopped');
    expect(await audit(ann.page)).toEqual([]);
    await ann.page.getByRole('link', { name: 'Go to that game' }).click();
    await ann.seat(0).waitFor();
  });

  test('a quick match offers the computer after a while, and accepting leaves the queue', async () => {
    const queues = async () => (await ok(site.server.call('external', 'lobby.watch'))).queues;
    await ok((await site.server.admin()).call('constants.set', { name: 'queue.botOfferSeconds', value: 3 }));
    const ann = await site.visitor('Ann', phone);
    await ann.open(`quick/${game}`);
    await ann.giveName('Find an opponent');
    await ann.sees(/^Nobody yet/);
    expect(await queues()).toEqual([{ game, waiting: 1 }]);
    expect(await ann.page.getByRole('timer').textContent()).not.toMatch(/^0:0[0-2]/);
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Play the computer').click();
    await ann.seat(1).getByText('Computer (medium)').waitFor();
    expect(await queues()).toEqual([]);
  });

  test('a reaction shows briefly and is announced, and muting is remembered', async () => {
    const { ann, bo } = await site.pair(phone, phone);
    await ann.button('Good luck!').click();
    await Promise.all([
      bo.seat(0).getByText('Good luck!').waitFor(),
      bo.page.locator('[aria-live=polite]').getByText('Ann: Good luck!').waitFor(),
    ]);
    expect(await audit(bo.page)).toEqual([]);
    await bo.seat(0).getByText('Good luck!').waitFor({ state: 'detached' });

    await bo.button('Mute reactions').click();
    await bo.page.reload();
    await bo.button('Show reactions').waitFor();
    await ann.button('Oops!').click();
    await ann.seat(0).getByText('Oops!').waitFor();
    // The move follows the reaction on Bo's socket.
    await playInTurn(ann, bo, [11]);
    await bo.sees('Your turn');
    expect(await bo.page.getByText('Oops!').count()).toBe(0);

    await bo.button('Show reactions').click();
    await bo.button('Thanks!').click();
    await bo.seat(1).getByText('Thanks!').waitFor();
  });

  test('a spectator is counted, has no reactions to send, and follows the rematch', async () => {
    const { ann, bo } = await site.pair();
    const eve = await site.visitor('Eve');
    await eve.open(ann.page.url());
    await eve.giveName('Go to the table');
    await Promise.all([ann.sees('1 watching'), eve.sees('Mute reactions')]);
    expect(await eve.button('Hello!').count()).toBe(0);

    await playInTurn(ann, bo, topRowWin);
    await ann.button('Rematch').click();
    await bo.button('Accept rematch').click();
    await Promise.all([eve.sees('Waiting for Bo'), ann.sees('Waiting for Bo')]);
    expect(eve.page.url()).toBe(ann.page.url());
    await ann.sees('1 watching');
    await eve.page.close();
    await ann.stopsSeeing('1 watching');
  });

  test('in French, a busy lobby, a queue and a table pass axe and fit a phone', async () => {
    const [wide, other] = [await register(site.server, 'W'.repeat(24)), await site.server.guest('王'.repeat(24))];
    const five = 'rock-paper-scissors-lizard-spock';
    await ok(wide.call('match.create', { game: five, listed: true, rated: true, turnSeconds: 30 }));
    await ok(other.call('match.create', { game: five, listed: true, seats: 5 }));
    await ok(other.call('match.create', { game, listed: true }));
    const zoe = await site.visitor('Zoé', french);
    await zoe.open();
    await zoe.click('Salon');
    await zoe.sees('Tables ouvertes');
    expect(await audit(zoe.page)).toEqual([]);

    await region(zoe, 'Partie rapide').getByRole('link').last().click();
    await zoe.page.getByLabel('Votre nom').fill('Zoé');
    await zoe.button('Trouver un adversaire').click();
    await zoe.sees('Recherche d’un adversaire');
    expect(await audit(zoe.page)).toEqual([]);
    await zoe.button('Annuler').click();
    await zoe.page.getByRole('link', { name: 'Rejoindre' }).first().click();
    await zoe.button(/^Bonne chance/).click();
    await zoe.sees(/^Zoé\s: Bonne chance/);
    expect(await audit(zoe.page)).toEqual([]);
  });
});
