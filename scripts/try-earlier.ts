// Builds an earlier commit, and tries today's build on what it leaves behind. See docs/releases.md.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { program } from 'commander';
import { Checkout } from '../packages/server/test/release/checkout.ts';
import { record } from '../packages/server/test/release/data/record.ts';
import { repeatSteps, withoutTotals } from '../packages/server/test/release/data/steps.ts';
import { listReleases } from '../packages/server/test/release/fixtures.ts';
import { loadProgram } from '../packages/server/test/release/program.ts';
import { canStartCluster, startCluster } from '../packages/server/test/support/postgres-cluster.ts';
import { root } from './build-stamp.js';

function resolveCommit(name: string): string {
  try {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
    return execFileSync('git', args, { cwd: root, encoding: 'utf8' }).trim();
  } catch {
    return program.error(`error: This clone has no commit ${JSON.stringify(name)}.`);
  }
}

/** With its own packages, since the embedded database is one of them. */
function build(commit: string, folder: string): Checkout {
  console.error(`Building ${commit}…`);
  execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', root, folder]);
  execFileSync('git', ['checkout', '--quiet', '--detach', commit], { cwd: folder });
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run build', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  return new Checkout(folder);
}

/** A check gives the differences that it found, or throws. Either way, the later ones still run. */
async function check(name: string, work: () => Promise<unknown>): Promise<void> {
  const outcome = await work().catch((error: unknown) => [String(error)]);
  const problems = Array.isArray(outcome) ? outcome : [];
  console.log([`${problems.length === 0 ? 'passed' : 'FAILED'}  ${name}`, ...problems].join('\n        '));
  if (problems.length > 0) process.exitCode = 1;
}

async function tryCommit(commit: string, scratch: string): Promise<void> {
  const [earlier, today] = [build(commit, join(scratch, 'clone')), new Checkout(root)];
  const [made, copy, backup] = [join(scratch, 'made'), join(scratch, 'copy'), join(scratch, 'parlour.backup')];
  console.error('Filling its embedded database…');
  const { readings, playingOn } = await record(earlier, { DATA_DIR: made }, async () => {
    cpSync(made, copy, { recursive: true });
    await earlier.run(['backup', backup], { DATA_DIR: made });
  });
  // The oldest release's program suits every commit since.
  const playGame = await loadProgram(listReleases()[0].program, earlier, scratch);

  await check("today's build starts on its embedded folder", () =>
    today.serve({ DATA_DIR: copy }, async (url) => {
      await check('its embedded folder reads back whole', () => repeatSteps(readings.map(withoutTotals), url));
      await check('its matches play on', () => repeatSteps(playingOn, url));
      await check("its client plays on today's server", () => playGame(url, url));
    }),
  );

  const cluster = await startCluster({ fsync: 'off' });
  const variables = { DATABASE_URL: cluster.url, DATA_DIR: join(scratch, 'nodes') };
  // As in an upgrade, today's node migrates the database under the earlier one.
  await check('both nodes start on one Postgres', async () => {
    await earlier.run(['restore', backup], variables);
    await earlier.serve(variables, (oldUrl) =>
      today.serve(variables, async (newUrl) => {
        await check('its node reads everything after the upgrade', () => repeatSteps(readings, oldUrl));
        await check("today's node reads the same", () => repeatSteps(readings.map(withoutTotals), newUrl));
        await check('the two take turns to play on', () => repeatSteps(playingOn, oldUrl, newUrl));
        await check("each pushes the other's moves", async () => {
          await playGame(oldUrl, newUrl);
          await playGame(newUrl, oldUrl);
        });
      }),
    );
  }).finally(() => cluster.remove());
}

program.name('npm run try-earlier --').argument('<commit>', 'The first release, or any commit since').parse();
const commit = resolveCommit(program.processedArgs[0]);
if (!canStartCluster) program.error('error: This needs a Postgres server: install one (`apt install postgresql`).');
const scratch = mkdtempSync(join(tmpdir(), 'parlour-earlier-'));
await tryCommit(commit, scratch).finally(() => rmSync(scratch, { recursive: true, force: true }));
