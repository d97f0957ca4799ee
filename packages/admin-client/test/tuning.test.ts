/** @module-tag long */
import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

const patience = { timeout: 20_000 };

describe.skipIf(!hasBrowser)('tuning and running the service', () => {
  const site = useConsole();
  const inForce = (name) => site.server.components.constants.list().find((constant) => constant.name === name).value;
  const confirm = ({ page }, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

  async function expectAccessible({ page }) {
    const size = page.viewportSize();
    expect(await audit(page)).toEqual([]);
    await page.setViewportSize(phone.viewport);
    expect(await audit(page)).toEqual([]);
    await page.setViewportSize(size);
  }

  async function save(admin) {
    await admin.button('Review and save').click();
    await admin.button('Save').click();
  }

  it("takes a change to a player's next game and home page, and reverts it", async () => {
    const guest = await site.server.guest();
    const startMemory = async () => (await guest.call('match.create', { game: 'memory' })).body.id;
    const earlier = await startMemory();
    const admin = await site.administrator('constants?category=games');
    const points = admin.page.getByLabel('memory.matchPoints', { exact: true });
    await points.fill('1.5');
    await admin.sees('Correct memory.matchPoints before saving.');
    await points.fill('77');
    await admin.page.getByLabel('tic-tac-toe.offered', { exact: true }).uncheck();
    await expectAccessible(admin);
    await save(admin);
    await admin.sees('Saved, and in force.');

    const player = await site.visitor('Ann');
    await player.open();
    await player.card('Memory').waitFor();
    expect(await player.card('Tic-tac-toe').count()).toBe(0);
    const inspector = await site.server.admin();
    const pointsIn = async (matchId) =>
      (await inspector.call('matches.inspect', { matchId })).body.terms.tuning.matchPoints;
    expect([await pointsIn(earlier), await pointsIn(await startMemory())]).toEqual([10, 77]);

    await admin.click('History');
    await admin.sees('memory.matchPoints default → 77');
    await admin
      .button(/^Revert change/)
      .first()
      .click();
    await confirm(admin, 'Revert');
    await admin.sees('memory.matchPoints 77 → default');
    await expectAccessible(admin);
    await player.open();
    await player.card('Tic-tac-toe').waitFor();
  });

  it('warns when someone else changed a value meanwhile, overwrites it only when told to, and resets it', async () => {
    const admin = await site.administrator('constants?text=idle');
    await admin.page.getByLabel('match.idleSeconds', { exact: true }).fill('600');
    await site.server.components.constants.set('match.idleSeconds', 900, 'other@example.com');
    await save(admin);
    const dialog = admin.page.getByRole('dialog');
    await dialog.getByText('Someone else changed this meanwhile').waitFor();
    await dialog.getByText('other@example.com changed match.idleSeconds to 900 meanwhile.').waitFor();
    expect(inForce('match.idleSeconds')).toBe(900);
    await confirm(admin, 'Keep mine');
    await confirm(admin, 'Save');
    await admin.sees(/^Set by owner@example.com/);
    expect(inForce('match.idleSeconds')).toBe(600);

    await admin.button('Reset match.idleSeconds to 1800').click();
    await save(admin);
    await admin.stopsSeeing('Changed');
    expect(inForce('match.idleSeconds')).toBe(1800);
  });

  it('imports an edited export after a preview, and nothing of a faulty file', async () => {
    const admin = await site.administrator('constants');
    const [exported] = await Promise.all([admin.page.waitForEvent('download'), admin.button('Export').click()]);
    const values = { ...JSON.parse(await readFile(await exported.path(), 'utf8')), 'match.codeHoldSeconds': 61 };
    function choose(json) {
      const buffer = Buffer.from(`\ufeff${JSON.stringify(json, null, 2)}`, 'utf16le');
      return admin.page
        .getByLabel('Import', { exact: true })
        .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    }

    await choose({ typo: 1, ...values });
    await admin.sees('Line 2: There is no constant named typo');
    await admin.button('Close').click();
    await choose(values);
    await admin.page.getByRole('row', { name: 'match.codeHoldSeconds 600 61' }).waitFor();
    expect(inForce('match.codeHoldSeconds')).toBe(600);
    await admin.button('Apply').click();
    await admin.sees('Imported a.json.');
    expect(inForce('match.codeHoldSeconds')).toBe(61);
  });

  it('pauses a task, runs it all the same, and resumes it', async () => {
    const admin = await site.administrator('ticker');
    const task = async () =>
      (await site.server.components.ticker.list()).tasks.find(({ name }) => name === 'limits.sweep');
    await admin.button('Pause limits.sweep').click();
    await admin.sees('Paused');
    await expectAccessible(admin);
    const { lastRunAt } = await task();
    await admin.button('Run now: limits.sweep').click();
    await expect.poll(async () => (await task()).lastRunAt, patience).toBeGreaterThan(lastRunAt);
    await admin.button('Resume limits.sweep').click();
    await admin.stopsSeeing('Paused');
    expect(await task()).toMatchObject({ paused: false, lastOutcome: 'succeeded' });
    const unknown = await (await site.server.admin()).call('ticker.run', { name: 'nothing' });
    expect(unknown.body.error.code).toBe('task_not_found');
  });

  it('finds a match by its code, and aborts it', async () => {
    const [ann, bo] = [await site.server.guest('<b>Ann</b>'), await site.server.guest('Bo')];
    const { id, code } = (await ann.call('match.create', { game: 'tic-tac-toe' })).body;
    await bo.call('match.join', { code });
    const admin = await site.administrator('matches');
    await admin.sees('<b>Ann</b>');
    await expectAccessible(admin);
    await admin.page.getByLabel('Code or match id').fill(code.toLowerCase());
    await admin.page.waitForURL(/text=/);
    await admin.click(id);
    await admin.sees('To move');
    await expectAccessible(admin);
    await admin.button('Abort').click();
    await confirm(admin, 'Abort');
    await admin.sees('Abandoned');
    expect((await bo.call('match.get', { matchId: id })).body).toMatchObject({ status: 'abandoned', result: null });
  });

  it('starts and ends maintenance, and posts and takes down a notice', async () => {
    const admin = await site.administrator('operations');
    const status = async () => (await site.server.call('external', 'site.get')).body;
    await admin.page.getByLabel('Message to players').fill('Back at noon');
    await admin.button('Start maintenance').click();
    await confirm(admin, 'Start maintenance');
    await admin.sees('Still going');
    await admin.page.getByLabel('Text', { exact: true }).fill('New game tonight');
    await admin.button('Post the notice').click();
    await admin.button('Take it down').waitFor();
    expect(await status()).toMatchObject({
      maintenance: { message: 'Back at noon' },
      notice: { text: 'New game tonight' },
    });
    await expectAccessible(admin);
    await admin.button('Take it down').click();
    await admin.button('End maintenance').click();
    await expect.poll(status, patience).toMatchObject({ maintenance: null, notice: null });
  });
});
