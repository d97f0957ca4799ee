import { describe, expect, it } from 'vitest';
import { register } from '../../server/test/support/accounts.ts';
import { sitDown } from '../../server/test/support/states.ts';
import { errorOf, ok } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('moderation', () => {
  const site = useConsole();

  it('finds a player, bans them, lifts the ban, and shows their history and matches', async () => {
    const [mallory, other] = [await register(site.server, 'Mallory'), await site.server.guest('Other')];
    await sitDown(mallory, other);
    const admin = await site.administrator('players');
    const dialog = admin.page.getByRole('dialog');
    await admin.sees('Other');
    await admin.page.getByRole('searchbox', { name: 'Search' }).fill('mall');
    await admin.stopsSeeing('Other');
    await admin.sees('Mallory');
    expect(await audit(admin.page)).toEqual([]);
    await admin.click('Mallory');

    await admin.button('Ban').click();
    await dialog.getByLabel('Reason').fill('<b>Spam</b>');
    await dialog.getByRole('button', { name: 'Ban' }).click();
    await admin.page.getByRole('cell', { name: '<b>Spam</b>' }).waitFor();
    expect((await ok(mallory.call('account.get'))).ban.until).toBeGreaterThan(Date.now() + 23 * 3_600_000);
    expect(await audit(admin.page)).toEqual([]);

    await admin.button('Unban').click();
    await admin.sees('unbanned');
    await admin.page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: 'Matches' }).click();
    await admin.sees('Rank 2 of 2 (banned)');

    await admin.button('Make a reset link').click();
    await dialog.getByRole('button', { name: 'Make a reset link' }).click();
    await admin.sees(/\/reset#\S+$/);
    await admin.button('Close').click();
    await admin.button('Sign out everywhere').click();
    await dialog.getByRole('button', { name: 'Sign out everywhere' }).click();
    await admin.sees('The player is signed out.');
    expect(await errorOf(mallory.call('account.get'))).toBe('unauthenticated');
  });

  it('answers a report on a phone, which takes it off the queue', async () => {
    const [reporter, subject] = [await site.server.guest('Reporter'), await site.server.guest('Subject')];
    const matchId = await sitDown(reporter, subject);
    await ok(reporter.call('report.file', { text: 'He <i>stalls</i>', playerId: subject.player.id, matchId }));
    const admin = await site.administrator('reports', phone);
    await admin.sees('He <i>stalls</i>');
    expect(await audit(admin.page)).toEqual([]);
    await admin.button('Answer').click();
    await admin.page.getByRole('textbox', { name: 'Answer' }).fill('Warned');
    await admin.button('Save').click();
    await admin.sees('There are no open reports.');
    expect((await ok(reporter.call('report.list'))).reports).toMatchObject([{ status: 'resolved', answer: 'Warned' }]);

    await admin.open(`players/${subject.player.id}/reports`);
    await admin.sees('Warned');
    expect(await audit(admin.page)).toEqual([]);
  });
});
