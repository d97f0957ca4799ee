// Everything that `npm test` runs. A failed check does not stop the later ones, so one run shows all that is wrong.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { root } from './build-stamp.js';
import { findClients } from './clients.ts';
import { findBrowser } from './find-browser.ts';
import { findPostgres } from './find-postgres.ts';
import { findProgram } from './find-program.ts';

const projects = ['.', ...findClients().map(({ folder }) => relative(root, folder))];

const checks = {
  lint: 'biome check --error-on-warnings',
  types: projects.map((project) => `tsc -p ${project}`).join(' && '),
  imports: 'depcruise packages',
  'dead code': 'knip',
  build: 'node scripts/bootstrap.js',
  tests: ['vitest run', ...process.argv.slice(2).map((argument) => JSON.stringify(argument))].join(' '),
};

function run(name: string, command: string): { passed: boolean; summary: string } {
  console.log(`\n── ${name}: ${command}`);
  const startedAt = performance.now();
  // An inherited NODE_ENV=production would change what the tests test.
  const env = { ...process.env, NODE_ENV: undefined };
  const { status, signal } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (signal) process.exit(1);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  return { passed: status === 0, summary: `${status === 0 ? 'passed' : 'FAILED'}  ${name} (${seconds} s)` };
}

function findSkips(): string[] {
  const skips: string[] = [];
  if (!process.env.TEST_DATABASE_URL && !findPostgres()) {
    skips.push(
      'tests on real Postgres. Install it (`apt install postgresql`, `brew install postgresql`) or set TEST_DATABASE_URL.',
    );
  }
  if (process.env.TEST_DATABASE_URL && !findPostgres()) {
    skips.push('tests that crash a Postgres of their own. Install it (`apt install postgresql`).');
  }
  if (!findBrowser()) {
    skips.push(
      'browser tests. Install Chrome or Chromium (`apt install chromium`, `npx playwright-core install chromium`).',
    );
  }
  for (const programs of [['redis-server', 'valkey-server'], ['pgbouncer'], ['caddy']]) {
    if (!findProgram(...programs))
      skips.push(`tests with ${programs[0]}. Install it (\`apt install ${programs[0]}\`).`);
  }
  return skips;
}

const results = Object.entries(checks).map(([name, command]) => run(name, command));
console.log(`\n${results.map(({ summary }) => summary).join('\n')}`);

const skips = findSkips();
const skipsFail = skips.length > 0 && /^(true|1)$/i.test(process.env.CI ?? '');
for (const skip of skips) console.log(`SKIPPED ${skip}`);
if (skips.length === 0) console.log('Nothing was skipped.');
if (skipsFail) console.log('Under CI=true a skip is a failure.');
process.exitCode = skipsFail || results.some(({ passed }) => !passed) ? 1 : 0;
