/** @module-tag long */
import { describe, expect, test } from 'vitest';
import { ManualClock } from '../../server/test/support/manual-clock.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { square } from './support/tic-tac-toe.ts';

const hourMs = 3_600_000;

describe.skipIf(!hasBrowser)('the time per move', () => {
  const clock = new ManualClock();
  const site = useSite({ clock });

  /** Ann's device stands still at the wrong time, so whatever her clock shows came from the server. */
  async function startWith(allowance: string, errorMs: number) {
    const ann = await site.visitor('Ann', phone);
    await ann.page.clock.setFixedTime(clock.now() + errorMs);
    await ann.start('tic-tac-toe', ['The computer'], { 'Time per move': allowance });
    await ann.sees('Your turn');
    return ann;
  }

  test.each([hourMs, -hourMs])('runs down, warns once and ends the game on a device %i ms out', async (errorMs) => {
    const ann = await startWith('30 seconds', errorMs);
    await square(ann, 22).click();
    await ann.page.getByRole('button', { name: /: O$/ }).waitFor();
    await ann.sees('0:30');
    expect(await ann.page.getByText('Your time is nearly up.').count()).toBe(0);

    clock.advance(26_000);
    await ann.sees('0:04');
    await ann.sees('Your time is nearly up.');
    expect(await ann.page.locator('[aria-live], [role=status]').getByRole('timer').count()).toBe(0);
    expect(await audit(ann.page)).toEqual([]);

    clock.advance(5000);
    await ann.sees('Ann ran out of time.');
    expect(await ann.page.getByRole('timer').count()).toBe(0);
  });

  test('reads in days for a slow game', async () => {
    const ann = await startWith('14 days', hourMs);
    await ann.sees('14 d 0 h');
  });
});
