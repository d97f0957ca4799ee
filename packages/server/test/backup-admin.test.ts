import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addAdministrator, currentAdmin } from './support/administrators.ts';
import { freshDatabase, restore, scratchFile } from './support/backups.ts';
import { databaseKinds, hasPostgres } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { dayMs, hourMs, LeapingClock, neverOut } from './support/states.ts';
import { errorOf, ok, seatTwo, winForX } from './support/tables.ts';

function download({ url }, name, { token }) {
  return fetch(`${url}/api/v1/admin/backups/${name}`, { headers: { authorization: `Bearer ${token}` } });
}

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new LeapingClock(Date.UTC(2030, 0, 1, 12));
  let folder;
  let first;
  let second;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'parlour-backups-'));
    const options = { clock, ...neverOut, settings: { backupDir: folder } };
    first = await startTestServer({ kind, ...options });
    // The embedded database serves one node, which then stands for both.
    second = kind === 'postgres' ? await startTestServer({ database: first.database, ...options }) : first;
  });
  afterAll(async () => {
    for (const node of new Set([second, first])) await node.stop();
    rmSync(folder, { recursive: true });
  });

  const status = async () => ok((await currentAdmin(second)).call('backups.get'));

  /** Asks on each of these nodes at once, and waits for the outcome. */
  async function take(...nodes) {
    const { token } = await currentAdmin(first);
    await Promise.all(nodes.map((node) => ok(node.call('admin', 'backups.take', {}, token))));
    const isRunning = async () => {
      // The clock stands still, so no tick would try again after a claim that found the task held.
      clock.advance(100);
      return (await ok(first.call('admin', 'backups.get', {}, token))).running;
    };
    await expect.poll(isRunning, { timeout: 60_000, interval: 250 }).toBe(false);
  }

  test('a double tap takes one backup, which any node lists and hands out', async () => {
    expect(await status()).toMatchObject({ lastAt: null, overdue: false, failure: null, files: [] });
    await take(first, second);
    expect(readdirSync(folder)).toEqual(['daily-2030-01-01.backup']);
    const [{ name, bytes }] = (await status()).files;
    const owner = await currentAdmin(first);
    const response = await download(second, name, owner);
    expect(response.headers.get('content-disposition')).toBe(`attachment; filename="${name}"`);
    expect(response.headers.get('content-length')).toBe(String(bytes));
    expect(Buffer.from(await response.arrayBuffer())).toEqual(readFileSync(join(folder, name)));
    const { entries } = await ok(owner.call('audit.list', { command: 'backups.download' }));
    expect(entries).toMatchObject([{ actor: 'owner@example.com', input: { name }, outcome: 'ok' }]);
  });

  test("a later backup leaves the day's first as it was", async () => {
    const daily = readFileSync(join(folder, 'daily-2030-01-01.backup'));
    clock.leap(hourMs);
    await take(second);
    expect((await status()).files.map(({ name }) => name.slice(0, 20))).toEqual([
      'extra-2030-01-01-130',
      'daily-2030-01-01.bac',
    ]);
    expect(readFileSync(join(folder, 'daily-2030-01-01.backup'))).toEqual(daily);
  });

  test('a new backup is streamed once for a double tap, and restores', async () => {
    const { matchId, play } = await seatTwo(first);
    await play(winForX);
    const owner = await currentAdmin(first);
    const responses = await Promise.all([download(second, 'new', owner), download(second, 'new', owner)]);
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 429]);
    const file = scratchFile();
    writeFileSync(file, Buffer.from(await responses.find(({ ok }) => ok).arrayBuffer()));
    const copy = await freshDatabase(databaseKinds.at(-1));
    await restore(copy, file);
    expect(await copy.query('select id, status from matches.match')).toEqual([{ id: matchId, status: 'finished' }]);

    clock.leap(60_000);
    const again = await download(second, 'new', owner);
    expect([again.status, (await again.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
  });

  test('only an owner may take or download one, and only a listed file', async () => {
    const operator = await addAdministrator(first, 'operator@example.com', ['operations']);
    expect((await ok(operator.call('backups.get'))).files).not.toEqual([]);
    expect(await errorOf(operator.call('backups.take'))).toBe('forbidden');
    for (const name of ['new', 'daily-2030-01-01.backup']) {
      expect((await download(second, name, operator)).status).toBe(403);
      expect((await download(second, name, await first.guest())).status).toBe(401);
    }
    writeFileSync(join(folder, 'mine.backup'), '');
    const owner = await currentAdmin(first);
    for (const name of ['mine.backup', 'daily-2029-01-01.backup', '..%2Fmail']) {
      expect((await (await download(second, name, owner)).json()).error.code).toBe('backup_not_found');
    }
  });

  test('the status tells of an old backup, a failed one and a low disk, until each is mended', async () => {
    const asOwner = async (command, input) => ok((await currentAdmin(second)).call(command, input));
    await asOwner('ticker.pause', { name: 'database.backup' });
    expect(await status()).toMatchObject({ overdue: false, failure: null });
    clock.leap(2 * dayMs);
    expect(await status()).toMatchObject({ overdue: true, failure: null });

    renameSync(folder, `${folder}.away`);
    writeFileSync(folder, 'A file where the folder was');
    await take(first);
    rmSync(folder);
    renameSync(`${folder}.away`, folder);
    expect(await status()).toMatchObject({ overdue: true, failure: expect.stringContaining('EEXIST') });
    await take(first);
    expect(await status()).toMatchObject({ overdue: false, failure: null });

    for (const [value, low] of [
      [1_000_000_000, true],
      [0, false],
    ]) {
      await asOwner('constants.set', { name: 'backups.warnBelowMiB', value });
      const holders = kind === 'embedded' ? ['backups', 'database'] : ['backups'];
      expect((await status()).disks).toMatchObject(holders.map((holds) => ({ holds, low })));
    }
  });

  test('extra backups are limited in number, and go with their day', async () => {
    await ok((await currentAdmin(first)).call('constants.set', { name: 'backups.kept', value: 1 }));
    for (const node of new Set([first, second])) await node.components.constants.reload();
    const kinds = async () => (await status()).files.map(({ name }) => name.slice(0, 16));
    for (const ms of [hourMs, hourMs]) {
      clock.leap(ms);
      await take(first);
    }
    expect(await kinds()).toEqual(['extra-2030-01-03', 'daily-2030-01-03']);
    clock.leap(dayMs);
    await take(first);
    expect(await kinds()).toEqual(['daily-2030-01-04']);
    expect(readdirSync(folder)).toContain('mine.backup');
  });
});

test.runIf(hasPostgres)(
  'without BACKUP_DIR a server on Postgres keeps none and warns of none, but streams one',
  async () => {
    const clock = new LeapingClock();
    const server = await startTestServer({ clock, ...neverOut });
    onTestFinished(server.stop);
    clock.leap(9 * dayMs);
    const owner = await server.admin();
    expect(server.components.ticker.has('database.backup')).toBe(false);
    expect(await ok(owner.call('backups.get'))).toMatchObject({
      folder: null,
      overdue: false,
      failure: null,
      disks: [],
    });
    expect(await errorOf(owner.call('backups.take'))).toBe('backups_off');
    const response = await download(server, 'new', owner);
    expect([response.status, (await response.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
  },
);
