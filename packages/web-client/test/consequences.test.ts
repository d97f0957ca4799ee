import { readFileSync } from 'node:fs';
import { cookieNameOf } from '@parlour/protocol';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

/** Draws through points that are given as shares of the paper. */
async function touch(page: Page, points: number[][]) {
  const { x, y, width } = (await page.getByRole('application').boundingBox()) as DOMRect;
  const devTools = await page.context().newCDPSession(page);
  for (const [index, [across, down]] of points.entries()) {
    const touchPoints = [{ x: x + across * width, y: y + down * width }];
    await devTools.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
  }
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

describe.skipIf(!hasBrowser)('consequences', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  /** A table of three whose host is on a phone, at its first round. The page's time stands still with the server's. */
  async function open() {
    const room = await openRoom(site.server, 3);
    const { contest } = await room.send('play', { game: 'consequences', format: 'table' });
    const { matchId } = contest.matches[0];
    const ann = await site.visitor('Guest 0', phone);
    const context = ann.page.context();
    await context.addCookies([{ name: cookieNameOf('player'), value: room.host.token, url: site.server.url }]);
    await context.clock.setFixedTime(clock.now());
    await ann.open(`m/${matchId}`);
    await ann.sees('How to play');

    const get = (guest = room.host) => ok(guest.call('match.get', { matchId }));
    /** Both clocks move, since each ping sets the page's time by the server's. */
    async function advanceTo(time: number) {
      clock.advance(time - clock.now());
      await context.clock.setFixedTime(time);
    }
    async function skip() {
      const { turn, deadline } = await get();
      await advanceTo(deadline);
      await expect.poll(async () => (await get()).turn).toBeGreaterThan(turn);
    }
    async function others(move: object) {
      for (const guest of room.guests.slice(1))
        await ok(guest.call('match.move', { matchId, turn: (await get(guest)).turn, move }));
    }
    await skip();
    return { ann, page: ann.page, get, advanceTo, skip, others };
  }

  test('a game is played by keyboard and told to a screen reader, and a chain is saved as a picture', async () => {
    const { ann, page, get, skip, others } = await open();
    const hears = (text: string) => page.getByRole('log').getByText(text).first().waitFor({ state: 'attached' });
    await page.getByRole('textbox', { name: 'Write something for someone to draw' }).fill('<b>Geese</b>');
    await page.keyboard.press('Enter');
    await ann.sees('Handed in!');
    await others({ text: 'A red sun' });

    await hears('A red sun');
    await page.getByRole('application').waitFor();
    for (const key of 'Tab Space ArrowRight ArrowRight o Space ArrowDown Space z'.split(' '))
      await page.keyboard.press(key);
    expect(await audit(page)).toEqual([]);
    await ann.button('Done').press('Enter');
    await ann.sees('Handed in!');
    await page.getByRole('img', { name: 'A drawing of 1 stroke. Black: a small loop in the middle.' }).waitFor();
    await others({ drawing: [[4, 1, 10, 480, 500, 480]] });

    await hears('Green: a large level line at the bottom.');
    await page.getByRole('textbox', { name: 'What is going on here?' }).fill('A lawn');
    await page.setViewportSize({ width: 360, height: 330 });
    await page.locator('[data-keyboard]').waitFor();
    expect(await outOfView(page, '.consequences-picture, .consequences-words')).toEqual([]);
    await page.setViewportSize(phone.viewport);
    await page.keyboard.press('Enter');
    await ann.sees('Handed in!');
    await others({ text: 'A ring' });
    while ((await get()).view.show?.pages.length !== 2 || (await get()).view.show.pages[1].seat === (await get()).seat)
      await skip();
    await page.getByRole('img', { name: /level line/ }).waitFor();
    await ann.button('Love it').press('Enter');
    await page.getByRole('img', { name: '1 heart' }).waitFor();
    while ((await get()).view.show) await skip();

    await ann.sees('Your favourites');
    await ann.sees('<b>Geese</b>');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      ann.button('Save as a picture').first().tap(),
    ]);
    const picture = readFileSync(await download.path());
    expect([picture.toString('ascii', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 600]);
    expect(await audit(page)).toEqual([]);
  });

  test('a drawing by finger and mouse outlasts a reload, and is on the server when the time is up', async () => {
    const { ann, page, get, advanceTo, skip, others } = await open();
    await others({ text: 'A long sentence, '.repeat(5) });
    // Half a sentence reaches the server unasked, and a tab that is only left open changes nothing.
    const tab = await ann.openAnotherTab();
    await tab.page.getByRole('textbox').waitFor();
    await page.getByRole('textbox').fill('Half a');
    await expect.poll(async () => (await get()).view.desk.own, { timeout: 20_000 }).toEqual({ text: 'Half a' });
    await tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await tab.page.reload();
    expect(await tab.page.getByRole('textbox').inputValue()).toBe('Half a');
    await tab.page.close();
    await skip();
    await page.getByRole('radio', { name: 'Red' }).tap();
    expect(await outOfView(page, '.consequences-easel')).toEqual([]);
    await touch(page, [
      [0.25, 0.25],
      [0.5, 0.25],
      [0.5, 1.2],
    ]);
    await page.reload();
    await page.getByRole('radio', { name: 'Eraser' }).tap();
    await page.getByRole('application').hover();
    await page.mouse.down();

    // The mouse is still down.
    await advanceTo((await get()).deadline - 1500);
    await ann.sees('Pencils down!');
    const near = (value: number) => expect.closeTo(value, -1);
    await expect
      .poll(async () => (await get()).view.desk.own?.drawing)
      .toEqual([
        [2, 0, ...[128, 128, 256, 128, 256, 511].map(near)],
        [0, 2, near(256), near(256)],
      ]);
  });
});
