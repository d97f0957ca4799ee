import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs, { existsSync } from 'node:fs';
import { chmod, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { lockFolder } from '../src/db/embedded/lock.ts';
import { StartupError } from '../src/startup-error.ts';
import { createTestDatabase, type TestDatabase } from './support/databases.ts';
import { quickWasm } from './support/process.ts';
import { notes, openRelease, writeRelease } from './support/releases.ts';

const writer = fileURLToPath(new URL('./support/embedded-writer.ts', import.meta.url));
const patiently = { timeout: 50_000, interval: 5 };

let test: TestDatabase;
let dataDir: string;
beforeEach(async () => {
  test = await createTestDatabase('embedded');
  dataDir = test.settings.dataDir;
});
afterEach(() => test.drop());

async function startWriter(files = notes) {
  const release = join(dataDir, 'release');
  await writeRelease(release, files);
  const child = spawn(process.execPath, [quickWasm, '--import', 'tsx', writer, dataDir, release], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lines = [];
  createInterface(child.stdout).on('line', (line) => lines.push(line));
  const kill = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  onTestFinished(kill);
  return { child, lines, kill, committed: () => lines.filter((line) => line.startsWith('note-')) };
}

describe('a killed process', { tags: ['long'] }, () => {
  it('leaves no lock behind, and loses nothing that it had committed', async () => {
    const seen = [];
    for (let round = 0; round < 2; round++) {
      const { committed, kill } = await startWriter();
      await expect.poll(() => committed().length, patiently).toBeGreaterThan(50);
      await kill();
      seen.push(...committed());
    }
    const database = await openRelease(test, notes);
    const stored = await database.views.selectFrom('notes.notes').select('id').execute();
    expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(seen));
    expect(await readdir(join(dataDir, 'run'))).toHaveLength(1);
  });

  it('is survived in the middle of the first set-up', async () => {
    await rm(join(dataDir, 'postgres'), { recursive: true });
    const { kill } = await startWriter();
    await expect.poll(() => existsSync(join(dataDir, 'postgres.new/PG_VERSION')), patiently).toBe(true);
    await kill();
    expect(existsSync(join(dataDir, 'postgres'))).toBe(false);
    expect(await (await openRelease(test, notes)).call('notes.addNote', { id: 'a' })).toBe(7);
  }, 120_000);

  it('is survived in the middle of the first migration', async () => {
    const { lines, kill } = await startWriter({ ...notes, '0003-endless.sql': 'do $$ begin loop end loop; end $$' });
    await expect.poll(() => lines.join(), patiently).toContain('Migrating');
    await kill();
    expect(await (await openRelease(test, notes)).call('notes.addNote', { id: 'a' })).toBe(7);
  });
});

describe('the lock', () => {
  it('refuses a second opener while another process runs, or is frozen', async () => {
    const { child, committed, kill } = await startWriter();
    await expect.poll(() => committed().length, patiently).toBeGreaterThan(0);
    await expect(openRelease(test, notes)).rejects.toThrow(`Another Parlour is using ${dataDir}`);
    child.kill('SIGSTOP');
    await expect(openRelease(test, notes)).rejects.toThrow('Another Parlour is using');
    await kill();
  });

  it('admits exactly one of several that start together', async () => {
    const results = await Promise.allSettled([1, 2, 3].map(() => lockFolder(dataDir)));
    const winners = results.filter(({ status }) => status === 'fulfilled');
    await Promise.all(winners.map(({ value: unlock }) => unlock()));
    expect(winners).toHaveLength(1);
  });

  it("holds in a folder whose path is too long for a socket's", async () => {
    const deep = join(dataDir, 'long'.repeat(50));
    const unlock = await lockFolder(deep);
    await expect(lockFolder(deep)).rejects.toThrow('Another Parlour is using');
    await unlock();
    expect(await readdir(join(deep, 'run'))).toEqual([]);
  });
});

describe('a folder that cannot serve', () => {
  it('is refused when another major of Postgres made it', async () => {
    await writeFile(join(dataDir, 'postgres/PG_VERSION'), '17\n');
    await expect(test.open()).rejects.toThrow(/made by PostgreSQL 17, and this build embeds \d+/);
  });

  it('is refused, and left alone, when it holds something else', async () => {
    await rm(join(dataDir, 'postgres/PG_VERSION'));
    await expect(test.open()).rejects.toThrow('is not a database');
    expect(existsSync(join(dataDir, 'postgres/base'))).toBe(true);
  });

  it('is refused when it is damaged', async () => {
    await writeFile(join(dataDir, 'postgres/global/pg_control'), 'damaged');
    await expect(test.open()).rejects.toThrow(/Cannot open the embedded database in .*: \w/);
  });

  it('is refused when it is a file', async () => {
    await expect(test.open({ dataDir: join(dataDir, 'postgres/PG_VERSION') })).rejects.toThrow(StartupError);
  });
});

it.skipIf(process.platform === 'win32')(
  'keeps other users out of its files, and leaves a shared folder open',
  async () => {
    const folders = [dataDir, join(dataDir, 'postgres')];
    async function modesAfterStart() {
      for (const folder of folders) await chmod(folder, 0o755);
      await test.query('select 1');
      return Promise.all(folders.map(async (folder) => (await stat(folder)).mode & 0o777));
    }
    expect(await modesAfterStart()).toEqual([0o700, 0o700]);
    await writeFile(join(dataDir, 'README'), 'Not ours');
    expect(await modesAfterStart()).toEqual([0o755, 0o700]);
  },
);

describe('a disk that fills', () => {
  afterEach(() => void vi.restoreAllMocks());
  const leaveMiB = (bavail) => vi.spyOn(fs, 'statfsSync').mockReturnValue({ bavail, bsize: 2 ** 20, blocks: 1000 });

  it('is named by a start that it stops', async () => {
    leaveMiB(15);
    await expect(test.open()).rejects.toThrow(/nearly full: it has 15 MiB/);
  });

  it('stops writes early, and is survived even if it crashes Postgres', async () => {
    const database = await openRelease(test, notes);
    const add = (id) => database.call('notes.addNote', { id });
    const read = () => database.views.selectFrom('notes.notes').select('id').execute();
    await add('before');
    const space = leaveMiB(15);
    await expect(add('refused')).rejects.toThrow(DatabaseUnavailable);
    expect(await read()).toEqual([{ id: 'before' }]);
    space.mockRestore();

    const writes = vi.spyOn(fs, 'writeSync').mockImplementation(() => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    });
    const failure = await add('lost').catch((thrown) => thrown);
    writes.mockRestore();
    expect(failure).toBeInstanceOf(DatabaseUnavailable);
    expect(failure.message).toContain('crashed');
    await add('after');
    expect(await read()).toEqual([{ id: 'before' }, { id: 'after' }]);
    await expect(sql`table notes.note`.execute(database.views)).rejects.toThrow('permission denied');
  });
});

describe('the vacuum task', () => {
  it('frees dead rows and checkpoints, while queries stay restricted', async () => {
    const database = await openRelease(test, notes);
    const query = async (text) => (await sql.raw(text).execute(database.views)).rows[0];
    const measure = () =>
      query(`select pg_relation_size('notes.note') as size, (pg_control_checkpoint()).redo_lsn::text as checkpoint`);
    await query('select count(notes.add_note(n::text)) from generate_series(1, 5000) n');
    await database.call('notes.clear', {});
    const before = await measure();

    let done = false;
    const vacuum = database.tasks[0].run(new AbortController().signal).finally(() => {
      done = true;
    });
    while (!done) {
      await expect(query('table notes.note')).rejects.toThrow('permission denied');
      await new Promise(setImmediate);
    }
    await vacuum;

    const after = await measure();
    expect(after.size).toBeLessThan(before.size / 10);
    expect(after.checkpoint).not.toBe(before.checkpoint);
  });
});
