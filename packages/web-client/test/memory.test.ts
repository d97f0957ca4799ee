import { describe, expect, onTestFinished, test } from 'vitest';
import { startProxy } from '../../server/test/support/proxy.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import {
  byKeyboard,
  card,
  clearLevel,
  facesOnShow,
  figure,
  miss,
  placesFaceDown,
  startingAt,
  startRun,
  turn,
} from './support/memory.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('memory', () => {
  const site = useSite();

  test('a run is played by pointer through two levels, and its score is the best to beat at that difficulty', async () => {
    const ann = await site.visitor('Ann', phone);
    await startRun(ann);
    await clearLevel(ann);
    await ann.sees('Level 1 cleared');
    await ann.sees('Perfect memory needs about 2.7 turns.');
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Next level').click();

    await ann.sees('0 of 4 pairs');
    expect(await ann.button(/: blank$/).isDisabled()).toBe(true);
    const { turns, misses } = await clearLevel(ann);
    await ann.sees('Level 2 cleared');
    expect([await figure(ann, 'Turns'), await figure(ann, 'Misses')]).toEqual([`${turns}`, `${misses}`]);
    const score = await figure(ann, 'Score');
    await ann.button('End run here').click();
    await ann.sees('New personal best!');
    await ann.sees(`${score} points`);
    await ann.sees('Level 2 at difficulty 1');
    expect(await audit(ann.page)).toEqual([]);

    await startRun(ann, 2);
    await clearLevel(ann);
    await ann.button('End run here').click();
    await ann.sees('New personal best!');
    await ann.sees('Level 1 at difficulty 2');
    await ann.page.reload();
    await ann.sees('New personal best!');

    await startRun(ann);
    await ann.sees(`Best ${score}`);
    await ann.button('End the run').click();
    await ann.page.locator('.button.danger').click();
    await ann.sees('Run over');
    await ann.sees(`Your best at this difficulty is ${score}.`);
  });

  test("the game's page gives the rules", async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.open('games/memory');
    await ann.sees(/^Turn two cards/);
    expect(await audit(ann.page)).toEqual([]);
  });

  test('a run is played by keyboard alone, and told to a screen reader', async () => {
    const ann = await site.visitor('Ann');
    const { keyboard } = ann.page;
    const said = () => ann.page.getByRole('log').textContent();
    await startRun(ann);
    await ann.tabToBoard();
    await clearLevel(ann, byKeyboard(2));
    await expect.poll(said).toMatch(/Turned (\w+ on \w+)\. Turned \1: a match, for [\d,]+ points\..* Level 1 cleared/);

    await keyboard.press('Enter');
    await ann.sees('Level 2: 4 pairs to find.');
    await clearLevel(ann, byKeyboard(3));
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await ann.page.locator(':focus', { hasText: 'New personal best!' }).waitFor();
  });
});

describe.skipIf(!hasBrowser)('memory at level 4', { tags: ['long'] }, () => {
  const site = useSite({ games: startingAt(4) });

  async function onUnreliableNetwork() {
    const network = await startProxy(site.server.url);
    onTestFinished(network.close);
    const ann = await site.visitor('Ann', { siteUrl: network.url });
    await startRun(ann);
    return { ann, network };
  }

  test("a miss costs points, and turns back by the server's clock however wrong the device's is", async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.page.clock.setSystemTime(Date.now() - 3_600_000);
    await startRun(ann);
    const [first, second] = await miss(ann);
    await ann.page.locator('.memory-points', { hasText: '-4' }).waitFor();
    await Promise.all([card(ann, first, 'face down').waitFor(), card(ann, second, 'face down').waitFor()]);
    expect(await audit(ann.page)).toEqual([]);
  });

  test('a missed card can be turned again at once', async () => {
    const ann = await site.visitor('Ann');
    await startRun(ann);
    const [first, second] = await miss(ann);
    expect(await card(ann, second, '.*no match').isEnabled()).toBe(true);
    await turn(ann, second, 'first');
    expect(await card(ann, first, 'face down').count()).toBe(1);
  });

  test('a reload resumes the run, in the middle of a turn', async () => {
    const ann = await site.visitor('Ann');
    await startRun(ann);
    const [first] = await miss(ann);
    const face = await turn(ann, first, 'first');
    const score = await figure(ann, 'Score');
    await ann.page.reload();
    await card(ann, first, face).waitFor();
    expect([await figure(ann, 'Level'), await figure(ann, 'Score')]).toEqual(['4', score]);
  });

  test('clicks made offline show no face, and are played in order when the line returns', async () => {
    const { ann, network } = await onUnreliableNetwork();
    const [a, b, c] = (await placesFaceDown(ann)) as [number, number, number];
    network.goOffline();
    await ann.sees('Connection lost. Reconnecting…');
    await card(ann, a).click();
    await card(ann, b).dblclick();
    await card(ann, c).click();
    expect(await ann.button(/face down, turning$/).count()).toBe(3);
    expect(await facesOnShow(ann)).toBe(0);

    network.restore();
    await card(ann, c, '[^,]* on \\w+').waitFor();
    expect(await figure(ann, 'Score')).not.toBe('0');
  });
});

describe.skipIf(!hasBrowser)('memory at level 66', { tags: ['long'] }, () => {
  const site = useSite({ games: startingAt(66) });

  test('only the cards in sight are drawn, and the keyboard reaches the rest', async () => {
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    await startRun(ann);
    await ann.sees('0 of 2,244 pairs');
    expect(await page.locator('.memory-card').count()).toBeLessThan(200);
    expect(await audit(page)).toEqual([]);

    await card(ann, 0).focus();
    await page.locator('.memory-window').evaluate((window) => window.scrollTo(9999, 9999));
    await card(ann, 4488).waitFor();
    await page.locator('.memory-more[data-side="top"]').waitFor();
    expect(await page.locator('.memory-more').count()).toBe(2);
    expect(await page.locator('.memory-card').count()).toBeLessThan(200);

    await page.keyboard.press('End');
    await card(ann, 65).waitFor();
    for (let row = 0; row < 12; row++) await page.keyboard.press('ArrowDown');
    expect(await page.locator(':focus').getAttribute('aria-label')).toMatch(/^Row 13, column 67/);
    if (await page.locator(':focus').isDisabled()) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await page.locator(':focus .memory-face').waitFor();
  });

  test('the buttons, the wheel with Ctrl and a pinch all zoom', async () => {
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    const pitch = async () => Math.round((await page.locator('.memory-card').last().boundingBox())?.width ?? 0);
    await startRun(ann);
    await ann.button('Zoom out').click();
    await ann.button('Zoom out').click();
    expect([await pitch(), await ann.button('Zoom out').isDisabled()]).toEqual([32, true]);
    await ann.button('Zoom in').click();
    expect(await pitch()).toBe(42);

    await card(ann, 3 * 67 + 3).hover();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(pitch).toBe(53);
    expect(await page.locator('.memory-card:hover').getAttribute('aria-label')).toMatch(/^Row 4, column 4/);

    const { y } = (await card(ann, 3 * 67 + 3).boundingBox()) ?? { y: 0 };
    const screen = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [180 - apart, 180 + apart].map((x) => ({ x, y }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(40) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(80) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(pitch).toBe(107);
  });
});
