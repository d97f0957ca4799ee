// Everything that `npm test` runs. A failed check does not stop the others, so one run shows all that is wrong.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative } from 'node:path';
import { root } from './build-stamp.js';
import { findClients } from './clients.ts';
import { findBrowser } from './find-browser.ts';
import { findPostgres } from './find-postgres.ts';
import { findProgram } from './find-program.ts';

interface Result {
  readonly passed: boolean;
  readonly summary: string;
  /** Empty if it was printed as it came. */
  readonly output: string;
}

const all = process.argv.includes('--all');
const vitestArguments = [
  ...(all ? [] : ['--tags-filter=!long']),
  ...process.argv.slice(2).filter((argument) => argument !== '--all'),
];

const projects = [
  { name: 'server', folder: '.' },
  { name: 'game-dev', folder: 'packages/game-tools/src/page' },
  { name: 'boards', folder: 'games' },
  ...findClients().map(({ name, folder }) => ({ name, folder: relative(root, folder) })),
];

const staticChecks = {
  lint: 'biome check --error-on-warnings',
  types: projects
    .map(
      ({ name, folder }) =>
        `tsc -p ${folder} --incremental --tsBuildInfoFile node_modules/.cache/parlour/${name}.tsbuildinfo`,
    )
    .join(' && '),
  imports: 'depcruise packages games',
  'dead code': 'knip',
};

/** With `pipe`, the output is kept for later, so that it does not mix with that of the tests. */
async function run(name: string, command: string, stdio: 'inherit' | 'pipe'): Promise<Result> {
  const heading = `\n── ${name}: ${command}\n`;
  let output = stdio === 'pipe' ? heading : '';
  if (stdio === 'inherit') process.stdout.write(heading);
  const startedAt = performance.now();
  // An inherited NODE_ENV=production would change what the tests test.
  const env = { ...process.env, NODE_ENV: undefined, PARLOUR_QUICK_TESTS: all ? undefined : 'true' };
  const child = spawn(command, { cwd: root, env, shell: true, stdio });
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
  }
  const [status, signal] = await once(child, 'close');
  if (signal) process.exit(1);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  const summary = `${status === 0 ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`;
  if (status !== 0 && stdio === 'pipe') console.log(`${summary}: its output follows the tests.`);
  return { passed: status === 0, summary, output };
}

async function runStaticChecks(): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, command] of Object.entries(staticChecks)) results.push(await run(name, command, 'pipe'));
  return results;
}

async function buildAndTest(): Promise<Result[]> {
  const tests = ['vitest run', ...vitestArguments.map((argument) => JSON.stringify(argument))].join(' ');
  return [await run('build', 'node scripts/bootstrap.js', 'inherit'), await run('tests', tests, 'inherit')];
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
      'browser tests. Install Chrome or Chromium (`apt install chromium-headless-shell`, `npx playwright-core install chromium`).',
    );
  }
  for (const programs of [['redis-server', 'valkey-server'], ['pgbouncer'], ['caddy']]) {
    if (!findProgram(...programs))
      skips.push(`tests with ${programs[0]}. Install it (\`apt install ${programs[0]}\`).`);
  }
  return skips;
}

const results = (await Promise.all([runStaticChecks(), buildAndTest()])).flat();
for (const { passed, output } of results) if (!passed) process.stdout.write(output);
console.log(`\n${results.map(({ summary }) => summary).join('\n')}`);

const skips = findSkips();
const skipsFail = skips.length > 0 && /^(true|1)$/i.test(process.env.CI ?? '');
for (const skip of skips) console.log(`SKIPPED ${skip}`);
if (!all)
  console.log('Long tests, and most flows on a second database, were left out: `npm test -- --all` runs them too.');
else if (skips.length === 0) console.log('Nothing was skipped.');
if (skipsFail) console.log('Under CI=true a skip is a failure.');
process.exitCode = skipsFail || results.some(({ passed }) => !passed) ? 1 : 0;
