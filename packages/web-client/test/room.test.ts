import { describe, expect, test } from 'vitest';
import { openRoom } from '../../server/test/support/rooms.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { outOfView } from './support/screen.ts';
import { phone, useSite } from './support/site.ts';
import { playInTurn, topRowWin } from './support/tic-tac-toe.ts';
import type { Visitor } from './support/visitor.ts';

describe.skipIf(!hasBrowser)('game night', { timeout: 180_000 }, () => {
  const site = useSite();

  async function confirm(visitor: Visitor, action: string) {
    await visitor.button(action).click();
    await visitor.button(/^Yes, /).click();
  }

  test('phones go to their table from any page and come back, and the podium stays at the link', async () => {
    const [ann, bo] = await Promise.all([site.visitor('Ann', phone), site.visitor('Bo', phone)]);
    await ann.open();
    await ann.click('Host a game night');
    await ann.page.getByLabel('Name of the evening').fill('Friday');
    await ann.giveName('Open the room');
    const code = (await ann.page.getByRole('img', { name: /^Room code/ }).textContent()) ?? '';
    const address = ann.page.url();

    await bo.open();
    await bo.page.getByLabel('Room or table code').fill(code);
    await bo.button('Join').click();
    await bo.sees('Friday');
    await bo.giveName('Join the room');
    await Promise.all([bo.sees('You are in!'), ann.sees('2 players')]);
    expect(await audit(ann.page)).toEqual([]);
    await bo.open('history');
    await bo.sees('Go back in');

    await ann.button('Choose a game').click();
    await ann.button(/^Tic-tac-toe/).click();
    await ann.page.getByRole('radio', { name: /^Knockout/ }).check();
    await ann.page.getByLabel('Time per move').selectOption('5 minutes');
    await ann.button('Start with 2 players').click();
    await Promise.all([ann.sees('Final'), bo.sees('Final')]);
    await expect.poll(() => outOfView(ann.page, '.game-room-board, .game-room-controls')).toEqual([]);

    await ann.button('Host controls').click();
    await ann.button('Pause').click();
    await bo.sees('The host has paused the clock.');
    await ann.button('Resume').click();
    await ann.page.keyboard.press('Escape');

    // Seats are drawn by lot.
    const [winner, loser] = (await ann.page.getByText('Waiting for Bo').count()) > 0 ? [bo, ann] : [ann, bo];
    await playInTurn(winner, loser, topRowWin);
    await Promise.all([winner.sees('You came 1st, for 10 points'), loser.sees('You came 2nd, for 7 points')]);

    await confirm(ann, 'End the night');
    await Promise.all([
      winner.sees('You won the night, with 10 points'),
      loser.sees('You finished 2nd, with 7 points'),
    ]);
    await bo.page.context().clearCookies();
    await bo.open(address);
    await bo.sees('The contests');
    expect(await bo.page.getByRole('list', { name: 'Podium' }).getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(new RegExp(`${winner.name}.*10 points`, 's')),
      expect.stringMatching(new RegExp(`${loser.name}.*7 points`, 's')),
    ]);
  });

  test('a lock, a takeover and a removal each say what has happened and what to do', async () => {
    await ok((await site.server.admin()).call('constants.set', { name: 'room.takeoverSeconds', value: 3600 }));
    const { code, host, send, until } = await openRoom(site.server, 1);
    const bo = await site.visitor('Bo', phone);
    await send('set', { locked: true });
    await bo.open(code);
    await bo.sees(/^The host has locked this room/);
    await send('set', { locked: false });
    await bo.button('Try again').click();
    await bo.giveName('Join the room');

    await confirm(bo, 'Take over as host');
    await bo.sees(/^You become the host in/);
    const { playerId } = (await until(({ takeover }) => takeover)).takeover;
    await send('handOver', { playerId });
    await bo.sees('Choose a game');

    await bo.page.getByRole('link', { name: 'My games' }).click();
    await send('takeOver');
    await bo.button('I am still here').click();
    expect(await until(({ takeover }) => !takeover)).toMatchObject({ hostId: playerId });

    await bo.click(/Go back in/);
    await bo.button(`Manage ${host.player.name}`).click();
    await confirm(bo, 'Make them the host');
    await until(({ hostId }) => hostId === host.player.id);
    await send('remove', { playerId });
    await bo.sees('The host has removed you from this room');
  });
});
