import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import type { Visitor } from './support/visitor.ts';

const game = 'Four in a row';
const winner = 'red (in the winning line)';

function column({ page }: Visitor, number: number) {
  return page.getByRole('button', { name: new RegExp(`^Column ${number}\\b`) });
}

function seesColumn(visitor: Visitor, number: number, discs: string) {
  return visitor.button(`Column ${number}, from the bottom: ${discs}`).waitFor();
}

function showsPreview(visitor: Visitor, number: number) {
  return column(visitor, number)
    .locator('svg')
    .evaluate((disc) => getComputedStyle(disc).opacity === '1');
}

describe.skipIf(!hasBrowser)('four in a row', () => {
  const site = useSite();

  test('a game is played to its end by touch and by mouse, and then replayed', async () => {
    const { ann, bo } = await site.pairAt(game, phone);
    await column(ann, 1).tap();
    await bo.sees('Your turn');
    await column(bo, 2).hover();
    await expect.poll(() => showsPreview(bo, 2)).toBe(true);
    expect(await showsPreview(bo, 3)).toBe(false);
    await expect
      .poll(() => bo.page.getByRole('log').textContent())
      .toContain('Ann dropped a red disc in column 1, row 1 from the bottom.');

    for (const [turn, number] of [2, 2, 3, 3, 4, 3, 4, 7, 4, 4].entries()) {
      await (turn % 2 === 0 ? column(bo, number).click() : column(ann, number).tap());
    }
    await ann.sees('You won!');
    await seesColumn(bo, 4, `blue, blue, blue, ${winner}`);
    expect(await bo.page.getByRole('button', { name: winner }).count()).toBe(4);
    expect(await audit(ann.page)).toEqual([]);

    await ann.click('Watch the replay');
    await ann.button('Column 1: empty').waitFor();
    await ann.button('Last move').click();
    await seesColumn(ann, 1, winner);
    await ann.page.keyboard.press('ArrowLeft');
    await seesColumn(ann, 4, 'blue, blue, blue');
  });

  test('a game is played to its end by keyboard, and a full column takes no more', { tags: ['long'] }, async () => {
    const { ann, bo } = await site.pairAt(game);
    async function press(visitor: Visitor, ...keys: string[]) {
      for (const key of keys) await visitor.page.keyboard.press(key);
    }
    async function play(visitor: Visitor, ...keys: string[]) {
      await visitor.sees('Your turn');
      await press(visitor, ...keys);
      await visitor.stopsSeeing('Your turn');
    }

    for (const visitor of [ann, bo]) await visitor.tabToBoard();
    await expect.poll(() => showsPreview(ann, 4)).toBe(true);
    for (const visitor of [ann, bo, ann, bo, ann, bo]) await play(visitor, 'Enter');
    await ann.sees('Your turn');
    const full = ann.button('Column 4, full, from the bottom: red, blue, red, blue, red, blue');
    expect(await full.getAttribute('aria-disabled')).toBe('true');
    expect(await audit(ann.page)).toEqual([]);

    await play(ann, 'Enter', 'ArrowLeft', 'Space');
    await play(bo, 'End', 'Space');
    await play(ann, 'ArrowLeft', 'Space');
    await play(bo, 'Space');
    await play(ann, 'Home', 'Enter');
    await ann.sees('You won!');
    await seesColumn(bo, 7, 'blue, blue');
  });

  test("the game's page has its rules, and the computer answers after a pause", { tags: ['long'] }, async () => {
    const ann = await site.visitor('Ann', phone);
    await ann.page.clock.install();
    await ann.open('games/four-in-a-row');
    await ann.sees(/^Four of your discs in a line/);
    expect(await audit(ann.page)).toEqual([]);
    await ann.start('four-in-a-row', ['The computer', 'Hard']);
    await ann.sees('Your turn');

    await ann.page.clock.pauseAt((await ann.page.evaluate(() => Date.now())) + 1000);
    await column(ann, 4).tap();
    await ann.sees('Waiting for Computer (hard)');
    await seesColumn(ann, 4, 'red');
    const answers = ann.page.getByRole('button', { name: /^Column.*blue/ });
    expect(await answers.count()).toBe(0);

    await ann.page.clock.resume();
    await ann.sees('Your turn');
    expect(await answers.count()).toBe(1);
  });
});
