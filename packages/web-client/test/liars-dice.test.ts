import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)('liar’s dice', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  test('a duel is played to its end by touch and keyboard, and its replay shows the dice', {
    timeout: 180_000,
  }, async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.server.guest('Bo')]);
    const { page } = ann;
    const heard = () => page.getByRole('log').textContent();
    await ann.open('games/liars-dice');
    await page.getByLabel('Ones are wild').uncheck();
    expect(await page.getByLabel('Time per move').count()).toBe(0);
    await ann.giveName('Start the game');
    const { id: matchId } = await ok(bo.call('match.join', { code: await ann.code() }));
    const get = () => ok(bo.call('match.get', { matchId }));
    const play = async (move: object) => ok(bo.call('match.move', { matchId, turn: (await get()).turn, move }));
    await ann.sees('Only you can see your dice.');

    // How to play goes by itself. A half-made bid outlasts a reload.
    await page.getByRole('radio', { name: 'Face 3' }).tap();
    await ann.button('One die more').tap();
    await page.reload();
    await ann.button('Bid 2 threes').waitFor();
    expect(await outOfView(page, '.dice-place, .dice-hand, .dice-picker')).toEqual([]);
    expect(await audit(page)).toEqual([]);
    await page.getByRole('radio', { name: 'Face 3' }).focus();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await ann.sees('Bo must raise or call…');
    expect((await get()).view.bid).toEqual({ count: 2, face: 4 });

    for (const count of [10, 9, 8, 7, 6]) {
      // Bo claims that every die shows a face that he does not hold.
      const { dice } = (await get()).view;
      await play({ bid: { count, face: [1, 2, 3, 4, 5, 6].find((face) => !dice.includes(face)) } });
      await ann.button('Liar!').click();
      await ann.sees('A lie!');
      if (count === 6) break;
      await expect.poll(heard).toContain('Bo loses a die.');
      if (count === 10) expect(await audit(page)).toEqual([]);
      clock.advance(6000);
      await ann.sees('Bo opens the bidding…');
    }
    await ann.sees('You won!');
    await ann.click('Watch the replay');
    await ann.sees('No bid yet');
    expect(await page.getByRole('img', { name: /^Shows \d, \d, \d, \d, \d$/ }).count()).toBe(2);
  });
});
