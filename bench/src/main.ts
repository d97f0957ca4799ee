import { cpus, totalmem } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { type Comparison, compare } from './compare.ts';
import { measureData } from './data/index.ts';
import { measureLargeGames } from './large.ts';
import { measureRoom, type RoomPlan } from './room.ts';
import { measureCrowd, measureIdleMemory, measureSpectators } from './scale.ts';
import { type Postgres, startPostgres } from './servers.ts';
import { measureStart, type StartPlan } from './start.ts';
import type { Target } from './table.ts';
import { boardgameInMemory, boardgameOnPostgres } from './targets/boardgame.ts';
import { colyseusDefault, colyseusTuned } from './targets/colyseus.ts';
import { parlour, parlourLayouts } from './targets/parlour.ts';
import { relay } from './targets/relay.ts';
import { workloads } from './workloads.ts';
import { measureWorlds, type WorldsPlan } from './worlds/index.ts';

const peers = [boardgameOnPostgres, boardgameInMemory, colyseusDefault, colyseusTuned, relay];

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

function parseCounts(text: string): number[] {
  return text.split(',').map(parseCount);
}

function listOf<Item>(known: Readonly<Record<string, Item>>): (text: string) => Item[] {
  return (text) =>
    text.split(',').map((name) => {
      if (!Object.hasOwn(known, name)) throw new InvalidArgumentError(`Choose among ${Object.keys(known).join(', ')}.`);
      return known[name] as Item;
    });
}

const parseTargets = listOf<Target>(
  Object.fromEntries([...parlourLayouts, ...peers].map((target) => [target.name, target])),
);
const parseWorkloads = listOf(Object.fromEntries(Object.keys(workloads).map((name) => [name, name])));

async function run(work: (postgres: Postgres) => Promise<void>): Promise<void> {
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
  );
  const postgres = await startPostgres();
  await work(postgres).finally(() => postgres.remove());
}

const program = new Command('npm run bench --');

program
  .command('compare', { isDefault: true })
  .description('Play tic-tac-toe on Parlour and its peers, in turns')
  .option('--targets <names>', 'Parlour and every peer by default', parseTargets)
  .option('--workloads <names>', 'moves, games or both', parseWorkloads, ['moves', 'games'])
  .option('--matches <counts>', 'How many at once', parseCounts, [10, 100, 1000])
  .option('--rounds <count>', 'How many times each is measured', parseCount, 5)
  .option('--seconds <count>', 'About how long a round lasts', parseCount, 2)
  .option('--chart <file>', 'Save an SVG chart of the rounds at 100 matches')
  .option('--profile <file>', "Save a CPU profile of the first target's last round")
  .action((plan: Comparison) =>
    run((postgres) => compare({ ...plan, targets: plan.targets ?? [parlour, ...peers] }, postgres)),
  );

program
  .command('memory')
  .description('Measure the memory of an idle match with two sockets')
  .option('--targets <names>', 'Parlour and the peers in memory by default', parseTargets)
  .action(({ targets = [parlour, boardgameInMemory, colyseusTuned, relay] }) =>
    run((postgres) => measureIdleMemory(targets, postgres)),
  );

program
  .command('crowd')
  .description('Connect many players to one node, moving at a human pace')
  .option('--targets <names>', 'Parlour, and then tuned Colyseus, by default', parseTargets)
  .option('--players <count>', 'How many', parseCount, 10_000)
  .option('--minutes <count>', 'For how long', parseCount, 10)
  .action(({ targets = [parlour, colyseusTuned], players, minutes }) =>
    run(async (postgres) => {
      for (const target of targets) await measureCrowd(target, players, minutes, postgres);
    }),
  );

program
  .command('large')
  .description('Time changes in memory at level 66, in a full game of quips and in a full world')
  .action(() => run(measureLargeGames));

program
  .command('spectators')
  .description('Play one match before many spectators')
  .option('--count <count>', 'How many', parseCount, 1000)
  .action(({ count }) => run((postgres) => measureSpectators(count, postgres)));

program
  .command('room')
  .description('Start the rounds of a Swiss in a full room, from one address and with limits on')
  .option('--members <count>', 'From 2 to 200', parseCount, 200)
  .option('--rounds <count>', 'Up to 30', parseCount, 9)
  .option('--profile <file>', 'Save a CPU profile of the server')
  .action((plan: RoomPlan) => run((postgres) => measureRoom(plan, postgres)));

program
  .command('worlds')
  .description('Time a tick of Empires, a cold load, and the sweep of many worlds beside a quick table')
  .option('--worlds <counts>', 'How many are due at once', parseCounts, [1000, 10_000])
  .option('--people <count>', "How many of a world's 32 seats are not bots", parseCount, 1)
  .option('--inputs <count>', 'In the log of the world that is loaded', parseCount, 100_000)
  .option('--profile <file>', 'Save a CPU profile of the sweeps')
  .action((plan: WorldsPlan) => run((postgres) => measureWorlds(plan, postgres)));

program
  .command('data')
  .description('Time commands and ticks as the database grows')
  .option('--scales <counts>', 'Multiples of 100,000 matches', parseCounts, [1, 10])
  .action(({ scales }) => run((postgres) => measureData(scales, postgres)));

program
  .command('start')
  .description('Measure a first start on the embedded database, a game, idleness and a restart')
  .option('--idle <seconds>', 'How long idleness is measured', parseCount, 300)
  .option('--games <count>', 'How many games of tic-tac-toe are then played, ten at a time', parseCount, 500)
  .action((plan: StartPlan) => measureStart(plan));

await program.parseAsync();
// Sockets to the servers that have just been ended may still be closing.
process.exit();
