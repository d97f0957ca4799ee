/** @module-tag long */
import { describe, expect, it } from 'vitest';
import { password } from '../../server/test/support/accounts.ts';
import { newAccount, sitDown } from '../../server/test/support/states.ts';
import { ok } from '../../server/test/support/tables.ts';
import { audit } from './support/audit.ts';
import { hasBrowser } from './support/browser.ts';
import { phone, useSite } from './support/site.ts';

describe.skipIf(!hasBrowser)("a player's states", () => {
  const site = useSite();

  /** A new account, logged in on a phone. */
  async function member() {
    const account = await newAccount(site.server);
    const visitor = await site.visitor(account.player.name, phone);
    const data = { email: account.email, password };
    await visitor.page.request.post(`${site.server.url}/api/v1/external/account.login`, { data });
    return { account, visitor };
  }

  async function order(command: string, input: object = {}) {
    return ok((await site.server.admin()).call(command, input));
  }

  it('shows a ban in the middle of a game, offers the data, and lets the player back in when it lifts', async () => {
    const { ann, bo } = await site.pair(phone);
    const playerId = (await order('player.search', { text: 'Ann' })).players[0].id;
    await order('player.ban', { playerId, reason: '<b>Rude</b> names', until: Date.UTC(2099, 5, 15) });
    await ann.sees('<b>Rude</b> names');
    await ann.sees(/^The ban lifts by itself on June 1\d, 2099/);
    await bo.sees('You won!');
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Log out').waitFor();

    await ann.click('Download or erase my data');
    const [download] = await Promise.all([ann.page.waitForEvent('download'), ann.button('Download my data').click()]);
    expect(download.suggestedFilename()).toBe('parlour-data.json');
    await ann.page.goBack();
    await ann.sees('You are banned');
    await order('player.unban', { playerId });
    await ann.sees('Bo won');
  });

  it('tells of my turn on the home page, and shows a vacation to both sides of a slow game', async () => {
    const [{ account, visitor: away }, other] = [await member(), await member()];
    const matchId = await sitDown(account, other.account, 86_400);
    await other.visitor.open(`m/${matchId}`);
    await away.open();
    await expect.poll(() => away.page.title(), { timeout: 20_000 }).toBe('Your turn! · Parlour');

    await away.open('vacation');
    await away.sees('7 d 0 h');
    expect(await audit(away.page)).toEqual([]);
    await away.button('Start my vacation').click();
    await away.sees(/^It runs out on/);
    await other.visitor.sees(`The clock is paused: ${away.name} is on vacation.`);
    expect(await other.visitor.seat(0).textContent()).toContain('On vacation');

    await away.open(`m/${matchId}`);
    await away.sees(/^The clock is paused/);
    expect(await audit(away.page)).toEqual([]);
    await away.click('Come back');
    await away.button('End my vacation').click();
    await other.visitor.page.getByRole('timer').getByText('23 h 59 min').waitFor();
  });

  it('lets an owner close and reactivate their account, but not one that an administrator disabled', async () => {
    const { account, visitor } = await member();
    await visitor.open('settings');
    await visitor.button('Close my account…').click();
    await visitor.button('Close it').click();
    await visitor.sees('Your account is closed');
    expect(await audit(visitor.page)).toEqual([]);
    await visitor.button('Reactivate my account').click();
    await visitor.sees('Pull up a chair');

    await order('player.disable', { playerId: account.player.id });
    await visitor.sees('Your account is disabled');
    expect(await visitor.button('Reactivate my account').count()).toBe(0);
  });

  it('shows maintenance and notices, and says why a move was not played', async () => {
    const { ann, bo } = await site.pair(phone);
    const square = ann.page.locator('.game-room-board button').first();
    await order('notice.post', { text: 'Tournament at <eight>' });
    await order('maintenance.start', { message: 'Back at six' });
    await ann.sees('Back at six');
    await square.click();
    await ann.sees(/^That move was not played, because of maintenance/);
    expect(await audit(ann.page)).toEqual([]);
    await ann.button('Dismiss').click();
    await ann.stopsSeeing('Tournament at <eight>');

    await order('maintenance.end');
    await ann.stopsSeeing('Back at six');
    await square.click();
    await bo.sees('Your turn');
    await bo.sees('Tournament at <eight>');
    await order('notice.clear');
  });

  it('reports an opponent from the table, and shows the answer', async () => {
    const { ann } = await site.pair(phone);
    await ann.click('Report a player or a bug');
    await ann.page.getByRole('radio', { name: 'Bo guest' }).check();
    await ann.page.getByLabel('What happened?').fill('He <i>stalls</i>');
    await ann.button('Send the report').click();
    await ann.sees(/^Thank you/);
    const [report] = (await order('reports.list')).reports;
    expect(report).toMatchObject({ subject: { name: 'Bo' }, text: 'He <i>stalls</i>', matchId: expect.any(String) });

    await order('reports.answer', { reportId: report.id, status: 'resolved', answer: 'He has been warned.' });
    await ann.page.reload();
    await ann.sees('Answer: He has been warned.');
    expect(await audit(ann.page)).toEqual([]);
  });

  it('keeps the seats of a large table to one line each on a phone', async () => {
    const { account, visitor } = await member();
    const { id, code } = await ok(
      account.call('match.create', { game: 'rock-paper-scissors', seats: 6, bots: ['easy'] }),
    );
    for (const name of ['Bartholomew the Patient', 'Cy', 'Dee', 'Eve']) {
      await ok((await site.server.guest(name)).call('match.join', { code }));
    }
    await visitor.open(`m/${id}`);
    await visitor.sees('Your turn');
    expect(await audit(visitor.page)).toEqual([]);
    expect((await visitor.page.getByRole('list', { name: 'Players' }).boundingBox())?.height).toBeLessThan(150);
  });

  it('offers a new run, rather than a rematch, after a game played alone', async () => {
    const { account, visitor } = await member();
    const { id: matchId } = await ok(account.call('match.create', { game: 'memory', seats: 1 }));
    await ok(account.call('match.resign', { matchId }));
    await visitor.open(`m/${matchId}`);
    await visitor.button('New run').click();
    await visitor.button('End the run').waitFor();
  });
});
