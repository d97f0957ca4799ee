import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { request } from '@parlour/protocol/client';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from './support/databases.ts';
import { buildProduct, root, runParlour, scratchFolder, variablesFor } from './support/process.ts';

beforeAll(buildProduct);

test("npm pack's tarball serves the pages and a game, given only its declared dependencies", async () => {
  const folder = scratchFolder();
  const tarball = execSync(`npm pack --silent --dry-run=false "${root}"`, { cwd: folder, encoding: 'utf8' }).trim();
  execSync(`tar -xzf ${tarball}`, { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  // Linked rather than installed, so that the test needs no network.
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), link, 'junction');
  }

  const database = await createTestDatabase('embedded');
  onTestFinished(database.drop);
  const url = await runParlour([], variablesFor(database), join(folder, 'package', bin.parlour)).url();

  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)?.[1] as string, url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('content-encoding')).toMatch(/^(br|gzip)$/);
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name: 'X' });
  const match = await request({ url, session: 'player', token }, 'match.create', { game: 'tic-tac-toe' });
  expect(match.code).toMatch(/^[A-Z]{4}$/);
});

test('the lock file names no registry, so it installs from any', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "\w+:/);
});
