import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('the home page', () => {
  const site = useSite();

  test("joining, hosting and playing now fit a phone's first screen, which remembers the game", async () => {
    const ann = await site.visitor('Ann', phone);
    const menu = ann.page.getByRole('combobox', { name: 'Game', exact: true });
    await ann.open();
    await menu.selectOption('Four in a row');
    expect(await outOfView(ann.page, '.home-door :is(input, select, .button)')).toEqual([]);

    await ann.open();
    await ann.button('Play the computer').first().tap();
    await ann.sees('Your turn');
    expect(await ann.page.getByRole('heading', { level: 1 }).textContent()).toBe('Four in a row');
  });

  test('games are found by how many want to play and how long they have', async () => {
    const ann = await site.visitor('Ann', phone);
    const { page } = ann;
    const people = page.getByLabel('How many are you?');
    const listed = () => page.locator('.game-card h3').allTextContents();
    await ann.open();
    await page.getByRole('radio', { name: '5 min', exact: true }).check();
    await expect.poll(listed).not.toContain('Reversi');
    expect(await listed()).toContain('Tic-tac-toe');

    await people.selectOption('Just me');
    await ann.card('Tic-tac-toe').getByText('Play the computer').waitFor();
    await people.selectOption('5 of us');
    await expect.poll(listed).not.toContain('Tic-tac-toe');
    expect(await audit(page)).toEqual([]);

    // The choice outlasts a look at the rules, and sets the size of the table.
    await ann.card('Liar’s dice').getByRole('link').click();
    await ann.sees('How to play');
    await page.goBack();
    await page.getByLabel('Your name').fill('Ann');
    await ann.card('Liar’s dice').getByRole('button', { name: 'Play with friends' }).click();
    const bo = await site.server.guest('Bo');
    expect((await bo.call('match.join', { code: await ann.code() })).body.players).toHaveLength(5);
  });
});
