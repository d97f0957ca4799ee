/** @module-tag long */
import { cookieNameOf } from '@parlour/protocol';
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('werewolf', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  test('the seer finds the wolf by keyboard, says so, and the village wins', { timeout: 240_000 }, async () => {
    const room = await openRoom(site.server, 5);
    const { contest } = await room.send('play', { game: 'werewolf', format: 'table' });
    const { matchId, playerIds } = contest.matches[0];
    const guests = playerIds.map(room.guestOf);
    const get = (guest = room.host) => ok(guest.call('match.get', { matchId }));
    const roles = (await Promise.all(guests.map(get))).map(({ view }) => view.role);
    const [seer, wolf] = ['seer', 'wolf'].map((role) => guests[roles.indexOf(role)]);
    const wolfName = wolf.player.name;

    const [ann, screen] = await Promise.all([site.visitor('Ann', phone), site.visitor('Screen')]);
    const { page } = ann;
    await page.context().addCookies([{ name: cookieNameOf('player'), value: seer.token, url: site.server.url }]);
    await Promise.all([ann.open(`m/${matchId}`), screen.open(`screen/r/${room.roomId}`)]);
    const wolfTile = ann.button(new RegExp(`^\\W*${wolfName}`));
    const log = page.getByRole('log');

    async function skipTo(phase: string) {
      clock.advance((await get()).deadline - clock.now());
      await expect.poll(async () => (await get()).view.phase).toBe(phase);
    }
    async function check() {
      await expect.poll(() => outOfView(page, '.game-room-board, .game-room-board button')).toEqual([]);
      expect(await audit(page)).toEqual([]);
    }

    await Promise.all([ann.sees('How to play'), screen.sees('How to play')]);
    await skipTo('deal');
    await Promise.all([ann.sees('Who are you tonight?'), screen.sees('2 villagers')]);
    expect(await page.getByText('You are the seer').count()).toBe(0);
    await ann.button('Turn my card over').press('Enter');
    await ann.sees('You are the seer');
    await check();

    await skipTo('night');
    await ann.sees('Whom do you look into?');
    await page.keyboard.press('Tab');
    for (let place = 0; place < Math.floor(roles.indexOf('wolf') / 2); place++) await page.keyboard.press('ArrowDown');
    if (roles.indexOf('wolf') % 2) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await get(seer)).view.picks).toHaveLength(1);
    await page.reload();
    await expect.poll(() => wolfTile.getAttribute('aria-pressed')).toBe('true');
    await check();

    await skipTo('dawn');
    await log.getByText(/paw prints by the well/).waitFor({ state: 'attached' });
    await skipTo('day');
    await ann.button('My card').tap();
    await ann.sees(new RegExp(`${wolfName}\\W* is a wolf`));
    expect(await log.textContent()).not.toMatch(/seer|is a wolf/);
    await ann.button('Hide my card').press('Enter');
    await wolfTile.tap();
    await ann.button('“I’m the seer”').press('Enter');
    await ann.button('Tell everyone').press('Enter');
    await screen.sees(new RegExp(`I am the seer, and \\W*${wolfName}`));
    await check();

    await skipTo('last-call');
    await screen.sees(new RegExp(`As it stands, \\W*${wolfName}`));
    await skipTo('verdict');
    await skipTo('finale');
    await Promise.all([ann.sees('The village wins, and so do you!'), screen.sees('The village wins!')]);
    await check();
    await skipTo('over');
    await ann.open(`m/${matchId}/replay`);
    await ann.button('Next move').waitFor();
    await page.getByRole('list', { name: 'The village' }).getByText('Wolf', { exact: true }).waitFor();
  });

  test('bots can be told apart on a phone', async () => {
    const { page } = await site.visitor('Ann', phone);
    const ann = await site.server.guest('Ann');
    const { id: matchId } = await ok(
      ann.call('match.create', { game: 'werewolf', seats: 5, bots: Array(4).fill('easy') }),
    );
    await page.context().addCookies([{ name: cookieNameOf('player'), value: ann.token, url: site.server.url }]);
    await ok(ann.call('match.resign', { matchId }));
    await page.goto(`${site.server.url}/m/${matchId}`);
    await page.getByText('The game was cut short').waitFor();
    const names = await page.locator('.werewolf-name').allTextContents();
    expect(new Set(names.map((name) => name.slice(0, 7))).size).toBe(5);
  });
});
