/** @module-tag long */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readBackup } from '../../server/src/db/backup/file.ts';
import { currentAdmin } from '../../server/test/support/administrators.ts';
import { dayMs, LeapingClock, neverOut, runTask } from '../../server/test/support/states.ts';
import { ok, seatTwo, winForX } from '../../server/test/support/tables.ts';
import { audit } from '../../web-client/test/support/audit.ts';
import { hasBrowser } from '../../web-client/test/support/browser.ts';
import { phone } from '../../web-client/test/support/site.ts';
import { useConsole } from './support/console.ts';

describe.skipIf(!hasBrowser)('keeping and forgetting', () => {
  const clock = new LeapingClock();
  const backupDir = mkdtempSync(join(tmpdir(), 'parlour-backups-'));
  const site = useConsole({ clock, ...neverOut, settings: { backupDir } });
  afterAll(() => rmSync(backupDir, { recursive: true }));

  const set = async (name, value) => ok((await currentAdmin(site.server)).call('constants.set', { name, value }));

  it('warns an owner that there is no backup, who takes one and downloads it', async () => {
    await set('backups.warnBelowMiB', 0);
    await ok((await currentAdmin(site.server)).call('ticker.pause', { name: 'database.backup' }));
    clock.leap(2 * dayMs);
    const admin = await site.administrator('', phone);
    await admin.sees('There is no backup yet.');
    await admin.click('See the backups');
    await admin.button('Back up now').dblclick();
    await admin.sees('daily-2030-01-03.backup');
    await admin.stopsSeeing('There is no backup yet.');
    expect(readdirSync(backupDir)).toEqual(['daily-2030-01-03.backup']);
    expect(await audit(admin.page)).toEqual([]);

    async function download(link) {
      const [started] = await Promise.all([admin.page.waitForEvent('download'), admin.click(link)]);
      return started.path();
    }
    const stored = await download('Download daily-2030-01-03.backup');
    expect(readFileSync(stored)).toEqual(readFileSync(join(backupDir, 'daily-2030-01-03.backup')));
    const { tables } = await readBackup(await download('Download a new backup'), () => {});
    expect(tables).toContainEqual(expect.objectContaining({ name: 'administrators.administrator', rows: 1 }));
  });

  it('tells a visitor that a match is no longer kept, also on a page that was open', async () => {
    const { matchId, play } = await seatTwo(site.server);
    await play(winForX);
    const visitor = await site.visitor('Cy', phone);
    await visitor.open(`m/${matchId}`);
    await visitor.giveName('Go to the table');
    await visitor.seat(0).waitFor();
    await set('match.retentionDays', 30);
    clock.leap(31 * dayMs);
    await runTask(site.server, 'retention.prune');
    await visitor.sees('No longer kept');
    await visitor.open(`m/${matchId}/replay`);
    await visitor.sees(/^This site deletes games and rooms 30 days after they end/);
  });
});
