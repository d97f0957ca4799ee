import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { backUp, contentsOf, freshDatabase, scratchFile } from './support/backups.ts';
import { databaseKinds } from './support/databases.ts';
import {
  buildProduct,
  environment,
  quickWasm,
  root,
  runParlour,
  scratchFolder,
  variablesFor,
} from './support/process.ts';
import { startTestServer } from './support/server.ts';

const bin = process.env.PARLOUR_BIN ?? join(root, 'dist/parlour.js');
beforeAll(() => (process.env.PARLOUR_BIN ? undefined : buildProduct()));

it('backs up a running embedded server and restores it elsewhere, showing progress', async () => {
  const server = await startTestServer({ kind: 'embedded' });
  const { player } = await server.guest();
  const file = scratchFile();
  const saved = await runParlour(['backup', file], variablesFor(server.database), bin).exited.finally(server.stop);
  expect(saved).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Saved \d+ rows/) });
  expect(saved.stderr).toMatch(/Backing up: 100% of \d+ rows\n$/);

  const target = await freshDatabase(databaseKinds.at(-1));
  const restored = await runParlour(['restore', file], variablesFor(target), bin).exited;
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Restored \d+ rows/) });
  expect(restored.stderr).toMatch(/Checking: 100%.*Restoring: 100%/s);
  expect(await target.query('select id from accounts.player')).toEqual([{ id: player.id }]);
});

it.each(databaseKinds)('changes nothing when a restore is killed half-way (%s)', { tags: ['long'] }, async (kind) => {
  const [source, target] = [await freshDatabase(databaseKinds.at(-1)), await freshDatabase(kind)];
  await (await source.open()).close();
  await source.query(`insert into logs.entry (node, seq, at, level, message, details)
    select 'node', n, n, 30, repeat('word ', 40), '{}' from generate_series(1, 30000) n`);
  const file = await backUp(source);
  const server = await startTestServer({ database: target });
  await server.guest();
  await server.stop();
  const before = await contentsOf(target);

  const child = spawn(process.execPath, [quickWasm, bin, 'restore', '--replace', file], {
    env: environment(variablesFor(target)),
  });
  child.stderr.on('data', (text) => /Restoring: [1-9]0%/.test(text) && child.kill('SIGKILL'));
  expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  expect(await contentsOf(target)).toEqual(before);
});

it.each([
  ['backup', 'There is no database in'],
  ['restore', 'cannot be read'],
])('refuses to %s what is not there, in one line, and makes nothing', async (command, cause) => {
  const [file, dataDir] = [scratchFile(), scratchFolder()];
  const { code, stderr } = await runParlour([command, file], { DATA_DIR: dataDir }, bin).exited;
  expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: .*${cause}.*\n$`))]);
  expect([existsSync(file), readdirSync(dataDir)]).toEqual([false, []]);
});
