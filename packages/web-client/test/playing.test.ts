import { describe, expect, test } from 'vitest';
import { hasBrowser } from './support/browser.ts';
import { useSite } from './support/site.ts';
import { playInTurn, square, topRowWin } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

async function press({ page }: Visitor, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

describe.skipIf(!hasBrowser)('playing', () => {
  const site = useSite();

  test('two newcomers play a whole game by a sloppily typed code, and see the winning line', async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann'), site.visitor('Bo')]);
    const code = (await ann.host()).toLowerCase();
    await bo.open();
    await bo.page.getByLabel('Your name').fill('Bo');
    await bo.page.getByLabel('Table code').fill(` ${code.slice(0, 2)} ${code.slice(2)} `);
    await bo.button('Join').click();

    await expect.poll(() => ann.page.title(), { timeout: 20_000 }).toBe('Your turn! Tic-tac-toe · Parlour');
    await playInTurn(ann, bo, topRowWin);

    await ann.sees('You won!');
    await bo.sees('Ann won');
    const line = bo.page.getByRole('button', { name: /in the winning line/ });
    expect(await line.evaluateAll((squares) => squares.map((each) => each.ariaLabel))).toEqual(
      [1, 2, 3].map((column) => `Row 1, column ${column}: X, in the winning line`),
    );
    await expect.poll(() => ann.page.title()).toBe('Tic-tac-toe · Parlour');
  });

  test('a whole game can be played by keyboard alone, and each move is announced', async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann'), site.visitor('Bo')]);
    await ann.open();
    await ann.sees('Your name');
    await ann.sees('Play a friend');
    await press(ann, ...'Ann', 'Enter');
    await bo.open(await ann.code());
    await bo.sees('Your name');
    await press(bo, ...'Bo', 'Enter');

    const turns: [Visitor, ...string[]][] = [
      [ann, 'Enter'],
      [bo, 'ArrowUp', 'Space'],
      [ann, 'ArrowUp', 'Home', 'Enter'],
      [bo, 'ArrowRight', 'ArrowRight', 'Enter'],
      [ann, 'ArrowDown', 'ArrowDown', 'End', 'Enter'],
    ];
    for (const [player, ...keys] of turns) {
      await player.sees('Your turn');
      await player.tabToBoard();
      await press(player, ...keys);
      await player.stopsSeeing('Your turn');
    }

    await bo.sees('Ann won');
    expect(await bo.page.getByRole('log').getByRole('paragraph').allTextContents()).toEqual([
      'Bo played O in row 1, column 2. ',
      'Ann played X in row 1, column 1. ',
      'Bo played O in row 1, column 3. ',
      'Ann played X in row 3, column 3. ',
    ]);
  });

  test('only empty squares can be played, and only in turn; a full board is a draw', { tags: ['long'] }, async () => {
    const { ann, bo } = await site.pair();
    expect(await square(bo, 11).isDisabled()).toBe(true);
    await square(ann, 11).click();
    await bo.sees('Your turn');
    expect(await square(bo, 11).isDisabled()).toBe(true);

    await playInTurn(bo, ann, [12, 13, 22, 21, 23, 32, 31, 33]);
    await Promise.all([ann.sees('It’s a draw'), bo.sees('It’s a draw')]);
  });

  test('reloading keeps the seat, with a token that no script can read', { tags: ['long'] }, async () => {
    const { ann, bo } = await site.pair();
    await square(ann, 22).click();
    await bo.page.reload();
    await square(bo, 11).click();

    await square(ann, 11, 'O').waitFor();
    const [{ value: token }] = await bo.page.context().cookies();
    const [cookie, ...stored] = await bo.page.evaluate(() => [
      document.cookie,
      JSON.stringify(localStorage),
      JSON.stringify(sessionStorage),
    ]);
    expect(cookie).toBe('');
    expect(stored.join()).not.toContain(token);
  });

  test('resigning asks first, and both players learn how the game ended', async () => {
    const { ann, bo } = await site.pair();
    await bo.button('Resign').click();
    await press(bo, 'Enter');
    await playInTurn(ann, bo, [22, 11]);

    await bo.button('Resign').click();
    await bo.button('Yes, resign').click();
    await ann.sees('You won!');
    await Promise.all([ann.sees('Bo resigned.'), bo.sees('Bo resigned.')]);
  });

  test('a third visitor watches, and follows the players to a rematch with the seats swapped', {
    tags: ['long'],
  }, async () => {
    const { ann, bo, code } = await site.pair();
    const cy = await site.visitor('Cy');
    await cy.follow(code);
    await cy.sees('Every seat is taken, so you are watching.');
    await ann.sees('1 watching');
    expect(await square(cy, 11).isDisabled()).toBe(true);
    await playInTurn(ann, bo, topRowWin);
    await cy.sees('Ann won');
    const firstGame = ann.page.url();

    await ann.button('Rematch').click();
    await ann.sees('Rematch offered. Waiting for Bo.');
    await bo.sees('Ann would like a rematch.');
    await bo.button('Accept rematch').click();
    await bo.sees('Your turn');
    await square(bo, 33).click();
    await Promise.all([square(ann, 33, 'X').waitFor(), square(cy, 33, 'X').waitFor()]);
    await ann.seat(0).getByText('Connected').waitFor();

    await ann.open(firstGame);
    await ann.sees('You won!');
    await ann.page.getByRole('link', { name: 'Go to the rematch' }).click();
    await ann.sees('Your turn');
  });
});
