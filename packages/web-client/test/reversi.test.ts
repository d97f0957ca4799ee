import { describe, expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('reversi', () => {
  const site = useSite();

  test('a game with passes is played to its end, by touch, mouse and keyboard', async () => {
    const { ann, bo } = await site.pairAt('Reversi', phone);
    const open = (visitor, square) => visitor.button(new RegExp(`^${square}: play here`));
    const heard = () => bo.page.getByRole('log').textContent();
    await ann.button('d3: play here to turn 1 disc').tap();
    await bo.button('d3: black, the last move').waitFor();
    await expect.poll(heard).toContain('Ann played d3 and turned 1 disc. Black 4, white 1.');
    await open(bo, 'c3').waitFor();
    expect(await open(bo, '..').count()).toBe(3);

    await bo.tabToBoard();
    for (const key of ['ArrowLeft', 'Enter']) await bo.page.keyboard.press(key);
    for (const [turn, square] of 'b3 c5 c4 f3 c6 c2 c1 b7 f5'.split(' ').entries()) {
      await (turn % 2 === 0 ? open(ann, square).tap() : open(bo, square).click());
    }
    await ann.sees('White has no move, and passes.');
    await expect.poll(heard).toContain('You have no move, so you pass.');
    expect(await audit(ann.page)).toEqual([]);

    for (const square of ['a8', 'g2']) await open(ann, square).tap();
    await ann.sees('You won!');
    await bo.sees('No moves left. Final score: 64–0.');
    await bo.sees('Black: 17 discs');
  });
});
