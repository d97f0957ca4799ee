/** @module-tag long */
import { readFile } from 'node:fs/promises';
import { findDifference, replaySchema } from '@parlour/engine';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../server/test/support/games.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, square, topRowWin } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

function rows({ page }: Visitor, list: string) {
  return page.getByRole('list', { name: list }).getByRole('listitem');
}

describe.skipIf(!hasBrowser)('history and replays', () => {
  const site = useSite();

  /** A command as this visitor, from outside their page. */
  async function call({ page }: Visitor, command: string, data: object) {
    const response = await page.request.post(`${site.server.url}/api/v1/player/${command}`, {
      data,
      headers: { origin: site.server.url },
    });
    expect(response.status()).toBe(200);
    return response.json();
  }

  test('home lists my games with my turn first, and catches up when the tab is shown', async () => {
    const { ann, bo } = await site.pair(phone);
    await square(ann, 22).click();
    await call(ann, 'match.create', { game: 'tic-tac-toe', bots: ['easy'] });
    await call(ann, 'match.create', { game: 'tic-tac-toe' });
    await ann.open();
    await ann.sees('Their turn');
    const games = rows(ann, 'Your games in progress');
    expect(await games.first().textContent()).toMatch(/against Computer \(easy\)Your turn/);
    expect(await audit(ann.page)).toEqual([]);

    await square(bo, 11).click();
    await square(bo, 11, 'O').waitFor();
    await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await games.filter({ hasText: 'against Bo guestYour turn' }).click();
    await square(ann, 11, 'O').waitFor();
  });

  test('finished games are paged, with outcome, opponent and date', async () => {
    const { ann, bo } = await site.pair(phone);
    await playInTurn(ann, bo, topRowWin);
    await ann.sees('You won!');
    for (let count = 0; count < 10; count++) {
      const { id } = await call(ann, 'match.create', { game: 'tic-tac-toe', bots: ['hard'] });
      await call(ann, 'match.resign', { matchId: id });
    }
    await ann.click('My games');
    await ann.sees('Lost');
    await ann.sees(/^No game is waiting for you/);
    expect(await rows(ann, 'Finished').count()).toBe(10);
    expect(await audit(ann.page)).toEqual([]);

    await ann.button('Next page').click();
    await ann.sees('Won');
    expect(await rows(ann, 'Finished').textContent()).toMatch(/^Tic-tac-toeagainst Bo guest\w+ \d+, \d{4}.*Won$/);
    await ann.button('Previous page').click();
    await rows(ann, 'Finished').nth(9).click();
    await ann.sees('Move 0 of 0');
  });

  test('anyone with the link steps through a match, and downloads what its first hash promised', async () => {
    const { ann, bo } = await site.pair();
    await ann.page.getByText('Check the deal').click();
    await ann.sees('Secret until the game ends.');
    const hash = await ann.page.getByText(/^[0-9a-f]{64}$/).textContent();
    const cy = await site.visitor('Cy', phone);
    await cy.open(`${ann.page.url()}/replay`);
    await cy.sees('No replay yet');

    await playInTurn(ann, bo, topRowWin);
    await ann.click('Watch the replay');
    await cy.open(ann.page.url());
    await square(cy, 11, 'empty').waitFor();
    await cy.button('Next move').click();
    await square(cy, 11, 'X').waitFor();
    for (const [key, turn] of Object.entries({ ArrowRight: 2, End: 5, ArrowLeft: 4, Home: 0 })) {
      await cy.page.keyboard.press(key);
      await cy.sees(`Move ${turn} of 5`);
      expect(await cy.page.getByRole('button', { name: /: [XO]/ }).count()).toBe(turn);
    }
    await cy.page.getByRole('slider').fill('3');
    await cy.button('Play the moves').click();
    await square(cy, 13, 'X, in the winning line').waitFor();
    await cy.button('Play the moves').waitFor();
    await cy.page.getByText('Check the deal').click();
    expect(await audit(cy.page)).toEqual([]);

    const [file] = await Promise.all([cy.page.waitForEvent('download'), cy.button('Download the match').click()]);
    const replay = replaySchema.parse(JSON.parse(await readFile(await file.path(), 'utf8')));
    expect(file.suggestedFilename()).toBe(`parlour-${replay.id}.json`);
    expect(findDifference(catalogue, replay)).toBeNull();
    expect(replay.seedHash).toBe(hash);
    await cy.sees(replay.terms.seed);
  });

  test('a long match is fetched only where it is looked at, and a failed page is tried again', async () => {
    const bo = await site.server.guest('Bo');
    const created = { game: 'rock-paper-scissors', bots: ['easy'], options: { pointsToWin: 500 } };
    const matchId = (await bo.call('match.create', created)).body.id;
    for (let turn = 0; turn < 80; turn++) await bo.call('match.move', { matchId, turn, move: { gesture: 'rock' } });
    await bo.call('match.resign', { matchId });

    const ann = await site.visitor('Ann');
    const asked: number[] = [];
    ann.page.on('request', (sent) => sent.url().endsWith('match.frames') && asked.push(sent.postDataJSON().fromTurn));
    await ann.open(`m/${matchId}/replay`);
    await ann.sees('Move 0 of 80');
    await ann.page.route('**/match.frames', (route) => route.abort(), { times: 1 });
    await ann.button('Last move').click();
    await ann.sees('Winner');
    expect(asked).toEqual([0, 75, 75]);
  });
});
