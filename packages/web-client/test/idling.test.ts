/** @module-tag long */
import { describe, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { hasBrowser } from './support/browser.ts';
import { useSite } from './support/site.ts';
import { square } from './support/tic-tac-toe.ts';

describe.skipIf(!hasBrowser)('tables that are left alone', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  test('each page says how its table ended', async () => {
    const [unplayed, halfPlayed, lonely] = await Promise.all([site.pair(), site.pair(), site.visitor('Cy')]);
    await lonely.host();
    await square(halfPlayed.ann, 22).click();
    await halfPlayed.bo.sees('Your turn');

    clock.advance(31 * 60_000);

    await lonely.sees('This table is closed');
    await unplayed.bo.sees('This game was abandoned');
    await halfPlayed.ann.sees('You won!');
    await halfPlayed.ann.sees('Bo stayed away too long.');
  });
});
