// Makes a release's fixtures with that release's own build. See docs/releases.md.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { startCluster } from '../support/postgres-cluster.ts';
import { Checkout } from './checkout.ts';
import { record } from './data/record.ts';
import { fixturesOf, writePacked } from './fixtures.ts';
import { describeSurface } from './surface/describe.ts';

program.argument('<clone>', 'A built clone of the released commit').parse();
const checkout = new Checkout(resolve(program.processedArgs[0]));
const fixtures = fixturesOf((await checkout.run(['--version'])).trim());
if (existsSync(fixtures.recording)) program.error(`error: ${fixtures.version} has fixtures, which must never change.`);
mkdirSync(fixtures.replays, { recursive: true });

const cluster = await startCluster({ fsync: 'off' });
const dataDir = mkdtempSync(join(tmpdir(), 'parlour-fixtures-'));
try {
  // The log is stored too, and would name this machine and its folders.
  const variables = { DATABASE_URL: cluster.url, DATA_DIR: dataDir, LOG_LEVEL: 'silent' };
  const backup = join(dataDir, 'parlour.backup');
  const recording = await record(checkout, variables, () => checkout.run(['backup', backup], variables));
  writeFileSync(fixtures.backup, readFileSync(backup));
  for (const [index, { expected }] of recording.readings
    .filter(({ command }) => command === 'match.export')
    .entries()) {
    const name = `${String(index + 1).padStart(2, '0')}-${expected.terms.game}.json`;
    writeFileSync(join(fixtures.replays, name), `${JSON.stringify(expected)}\n`);
  }
  // Another database, where no message is edited.
  writePacked(fixtures.surface, await describeSurface(checkout, { DATA_DIR: dataDir }));
  writePacked(fixtures.recording, recording);
  console.log(`Made the fixtures of ${fixtures.version}.`);
} finally {
  await cluster.remove();
  rmSync(dataDir, { recursive: true, force: true });
}
