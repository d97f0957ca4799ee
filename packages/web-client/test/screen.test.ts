import { cookieNameOf } from '@parlour/protocol';
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('the shared screen', () => {
  const site = useSite({ clock: new ManualClock() });

  test("follows an evening as a spectator, even in the host's browser", async () => {
    const room = await openRoom(site.server, 4);
    const screen = await site.visitor('Screen', { viewport: { width: 1280, height: 720 } });
    const { page } = screen;
    await page.context().addCookies([{ name: cookieNameOf('player'), value: room.host.token, url: site.server.url }]);
    await page.addInitScript(() => {
      const request = async () => void document.documentElement.append(document.createElement('wake-lock'));
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    });
    const code = page.getByRole('img', { name: /^Room code/ });
    const heading = (name: string) => page.getByRole('heading', { name, exact: true }).waitFor();

    await screen.open('screen');
    await page.getByRole('banner').getByText('Guest 0').waitFor();
    await page.getByLabel('Room code').fill(room.code.toLowerCase());
    await page.keyboard.press('Enter');
    await heading('4 players are here');
    expect(await code.textContent()).toBe(room.code);
    await page.locator('wake-lock').waitFor({ state: 'attached' });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await page.locator('wake-lock').count()).toBe(2);

    await room.send('play', { game: 'rock-paper-scissors', format: 'knockout' });
    const { contest } = await room.until(({ contest }) => contest.matches.length === 2);
    const own = contest.matches.find(({ playerIds }) => playerIds.includes(room.host.player.id));
    await ok(room.host.call('match.move', { matchId: own.matchId, turn: 0, move: { gesture: 'rock' } }));
    await heading('Semi-finals');
    await page.locator('.gesture-plate[data-face="down"]').waitFor();
    await expect.poll(() => page.locator('.gesture-plate[data-face="empty"]').count()).toBe(3);
    expect(await outOfView(page, '.screen-tile, .screen-corner, .screen-say')).toEqual([]);
    expect(await audit(page)).toEqual([]);

    await room.send('set', { codeHidden: true });
    await code.waitFor({ state: 'detached' });
    expect(page.url()).not.toContain(`/${room.code}`);

    for (const { matchId, playerIds } of contest.matches) {
      await ok(room.guestOf(playerIds[1]).call('match.resign', { matchId }));
    }
    await room.until(({ contest }) => contest.nextRound);
    // A new page does not linger over the last move.
    await page.reload();
    await heading('Final');
    expect(await page.getByRole('region', { name: 'Bracket' }).getByText('(won)').count()).toBe(2);

    await room.send('close');
    await page.getByRole('heading', { name: /^Guest \d and Guest \d win the night!$/ }).waitFor();
    expect(
      await page
        .getByRole('list', { name: 'Podium' })
        .getByText(/^Guest/)
        .count(),
    ).toBe(4);
  });
});
