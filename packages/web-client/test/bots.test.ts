/** @module-tag long */
import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { square } from './support/tic-tac-toe.ts';

describe.skipIf(!hasBrowser)('playing the computer, and filling a table', () => {
  const site = useSite();

  test('one click seats a newcomer against the computer, whose answer comes after a pause', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.page.clock.install();
    await ann.open();
    await ann.card('Tic-tac-toe').getByRole('button', { name: 'Play the computer' }).click();
    await ann.sees('Your turn');
    expect(await ann.seat(1).textContent()).toMatch(/Computer \(medium\).*Connected/);

    await ann.page.clock.pauseAt((await ann.page.evaluate(() => Date.now())) + 1000);
    await square(ann, 22).click();
    await ann.sees('Waiting for Computer (medium)');
    await square(ann, 22, 'X').waitFor();
    const noughts = ann.page.getByRole('button', { name: /: O$/ });
    expect(await noughts.count()).toBe(0);

    await ann.page.clock.resume();
    await ann.sees('Your turn');
    expect(await noughts.count()).toBe(1);
  });

  test("a game's page has its rules, and the level chosen there is remembered at home", async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.open();
    await ann.card('Tic-tac-toe').getByRole('link').click();
    await ann.sees(/^Three of your marks in a line/);
    await ann.page.getByRole('radio', { name: 'The computer' }).check();
    await ann.page.getByRole('radio', { name: 'Hard' }).check();
    expect(await audit(ann.page)).toEqual([]);

    await ann.open();
    await ann.button('Play the computer').first().click();
    await ann.sees('Computer (hard)');
  });

  test('a game of one seat starts with Play', async () => {
    const ann = await site.visitor('Ann');
    await ann.open();
    await ann.button('Play').click();
    await ann.sees('End the run');
  });

  test('a guest gives up their seat, and the host seats a bot and starts early', async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.visitor('Bo')]);
    await ann.start('rock-paper-scissors', [], { Players: '4 players' });
    await bo.follow(await ann.code());
    await ann.sees('Start with 2 players');
    await bo.sees('Leave the table');
    expect(await bo.button('Seat the computer').count()).toBe(0);
    expect(await audit(ann.page)).toEqual([]);

    await bo.button('Leave the table').click();
    await ann.stopsSeeing('Start with 2 players');
    await ann.page.getByRole('radio', { name: 'Easy' }).check();
    await ann.button('Seat the computer').click();
    await ann.button('Start with 2 players').click();
    await ann.sees('Your turn');
    expect(await ann.seat(1).textContent()).toContain('Computer (easy)');
    expect(await ann.seat(2).count()).toBe(0);
  });

  test('one who resigns from a game that goes on is told so, and cannot resign again', async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.start('rock-paper-scissors', [], { Players: '3 players' });
    const code = await ann.code();
    for (const name of ['Bo', 'Cy']) await (await site.server.guest(name)).call('match.join', { code });
    await ann.button('Resign').click();
    await ann.button('Yes, resign').click();
    await ann.sees(/^You are out of this game/);
    expect(await ann.button(/resign/i).count()).toBe(0);
    expect(await audit(ann.page)).toEqual([]);
  });
});
