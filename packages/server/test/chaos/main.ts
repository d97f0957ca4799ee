// `npm run chaos`. docs/chaos.md has the method.
import { Command, InvalidArgumentError, Option } from 'commander';
import { canStartCluster } from '../support/postgres-cluster.ts';
import { hasRedis } from '../support/redis.ts';
import { flaws } from './build.ts';
import { faultKinds } from './faults.ts';
import { report, seconds } from './report.ts';
import { runChaos } from './run.ts';
import { buses, startSite } from './site.ts';

const errorsShown = 5;

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number up to ${most}.`);
    return Number(text);
  };
}

const program = new Command('npm run chaos --')
  .description('Plays every game on three nodes while breaking them, then checks that nothing was lost.')
  .option('--seed <text>', 'decides the faults and the choice of moves', '1')
  .option('--faults <count>', 'at least this many faults', upTo(10_000), 100)
  .option('--moves <count>', 'at least this many acknowledged moves', upTo(1_000_000), 100_000)
  .option('--minutes <count>', 'stop, and fail, if that takes longer', upTo(1440), 30)
  .addOption(new Option('--bus <name>', 'what carries hints between nodes').choices(buses).default('postgres'))
  .addOption(new Option('--kinds <kinds...>', 'only these faults').choices(faultKinds))
  .addOption(new Option('--flaw <name>', 'build a faulty server, to see the checks fail').choices(Object.keys(flaws)))
  .parse();
const options = program.opts<Parameters<typeof runChaos>[1] & NonNullable<Parameters<typeof startSite>[0]>>();

if (!canStartCluster) program.error('error: Postgres is not installed (`apt install postgresql`).');
if (options.bus === 'redis' && !hasRedis) program.error('error: Redis is not installed (`apt install redis-server`).');

const site = await startSite(options);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => site.close().finally(() => process.exit(1)));
try {
  console.log(`Seed ${options.seed}, on the ${options.bus} bus`);
  const outcome = await runChaos(site, {
    ...options,
    onFault: ({ kind, lastsMs, recoveryMs }, moves) =>
      console.log(`${kind} (${seconds(lastsMs)}): playing again after ${seconds(recoveryMs)}, ${moves} moves so far`),
  });
  const errors = site.nodes.flatMap((node) => node.errors);
  console.log(`\nTime: ${seconds(performance.now())}\nErrors that nodes logged: ${errors.length}`);
  for (const line of errors.slice(0, errorsShown)) console.log(`  ${line}`);
  console.log(report(outcome));
  const complete = outcome.faults.length >= options.faults && outcome.moves >= options.moves;
  if (!complete) console.log('FAILED  it ended before it had all its faults and moves');
  process.exitCode = complete && outcome.violations.length === 0 ? 0 : 1;
} finally {
  await site.close();
}
