/** @module-tag long */
import { makeCatalogue } from '@parlour/engine';
import { describe, expect, it } from 'vitest';
import { chat, chatter } from '../../server/test/support/chatter.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)("a match's page", () => {
  const site = useConsole({ kind: 'embedded', games: makeCatalogue([chatter]) });

  it('blanks one move, then all of a seat, and says when that would change the result', async () => {
    const [ann, bo] = [await site.server.guest('Ann'), await site.server.guest('Bo')];
    const { matchId, say } = await chat([ann, bo]);
    await say(ann, 0, 'rude');
    await say(bo, 1, 'point');
    await say(ann, 2, 'ruder', true);
    const admin = await site.administrator(`matches/${matchId}`);
    async function blank(what, submit) {
      await admin.button(`Blank ${what}`).click();
      await admin.page.getByRole('dialog').getByRole('button', { name: submit, exact: true }).click();
    }

    await blank('the move at 2', 'Blank');
    await admin.sees('Blanked 1 move.');
    expect(await audit(admin.page)).toEqual([]);
    await blank('all moves of seat 0', 'Blank all');
    await admin.page.getByText('ruder').first().waitFor({ state: 'detached' });
    await blank('all moves of seat 1', 'Blank all');
    await admin.page.getByText('Nothing was blanked').waitFor();
  });
});
