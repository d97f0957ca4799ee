import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawChart, type Panel } from './chart.ts';
import type { Postgres } from './servers.ts';
import { median, printTable, show, withSpread } from './statistics.ts';
import type { Running, Target } from './table.ts';
import { type Sample, workloads } from './workloads.ts';

export interface Comparison {
  readonly targets: readonly Target[];
  readonly workloads: readonly (keyof typeof workloads)[];
  readonly matches: readonly number[];
  readonly rounds: number;
  readonly seconds: number;
  /** Where to save a CPU profile of the first target's last round. */
  readonly profile: string | undefined;
  /** Where to save a chart of the rounds at 100 matches. */
  readonly chart: string | undefined;
}

interface Entrant {
  readonly target: Target;
  readonly running: Running;
  /** Its latest moves a second, which sizes its next round. */
  pace: number;
}

// The peers hold two sockets for each match that is made beforehand.
const maxGamesInARound = 4000;
const settleMs = 200;
const longestRoundMs = 180_000;
const titles = { moves: 'Moves only', games: 'Whole games' };
const columns = [
  'Server',
  'Moves a second',
  'p50 ms',
  'p99 ms',
  'Node µs a move',
  'Postgres µs a move',
  'Driver µs a move',
  'Bytes a move',
];

export async function stopAll(running: Running): Promise<void> {
  await Promise.all(running.servers.map((server) => server.stop()));
  await running.stop?.();
}

async function giveUpOn({ name }: Target): Promise<never> {
  await sleep(longestRoundMs, null, { ref: false });
  throw new Error(`A round on ${name} has not ended in ${longestRoundMs / 1000} s`);
}

function rowOf({ name, usesPostgres }: Target, samples: readonly Sample[]): string[] {
  const all = (figure: keyof Sample): number[] => samples.map((sample) => sample[figure]);
  const postgres = usesPostgres ? withSpread(all('postgresMicroseconds')) : '–';
  const spreads = (['movesPerSecond', 'p50Ms', 'p99Ms', 'nodeMicroseconds'] as const).map((figure) =>
    withSpread(all(figure)),
  );
  return [name, ...spreads, postgres, show(median(all('driverMicroseconds'))), show(median(all('bytes')))];
}

/** The servers take turns within each round, so that a slow minute of the machine falls on all alike. */
async function race(
  entrants: readonly Entrant[],
  postgres: Postgres,
  plan: Comparison,
  name: keyof typeof workloads,
  lanes: number,
): Promise<Panel> {
  const samples = entrants.map((): Sample[] => []);
  // The first two rounds warm the servers up and size the rest.
  for (let round = -2; round < plan.rounds; round++) {
    for (const [index, entrant] of entrants.entries()) {
      const { target, running, pace } = entrant;
      // One that is warm, and needs longer than a round for a single game in each lane, has nothing to gain.
      if (round < 0 && pace > 0 && pace * plan.seconds < lanes * 9) continue;
      const games = Math.min(maxGamesInARound, (pace * plan.seconds) / 9);
      const load = {
        running,
        postgres: target.usesPostgres ? postgres : null,
        lanes,
        gamesPerLane: Math.max(1, Math.round(games / lanes)),
      };
      const run = (): Promise<Sample> => Promise.race([workloads[name](load), giveUpOn(target)]);
      const file = index === 0 && round === plan.rounds - 1 ? plan.profile : undefined;
      const sample = await (file && running.servers[0] ? running.servers[0].profile(file, run) : run());
      entrant.pace = sample.movesPerSecond;
      if (round >= 0) samples[index]?.push(sample);
      await sleep(settleMs);
    }
  }
  const title = `${titles[name]}, ${show(lanes)} matches at once`;
  printTable(
    title,
    columns,
    entrants.map(({ target }, index) => rowOf(target, samples[index] ?? [])),
  );
  const bars = entrants.map(({ target }, index) => ({
    name: target.name,
    durable: target.usesPostgres,
    value: median(samples[index]?.map(({ movesPerSecond }) => movesPerSecond) ?? []),
  }));
  return { title, bars };
}

export async function compare(plan: Comparison, postgres: Postgres): Promise<void> {
  const entrants: Entrant[] = [];
  try {
    for (const target of plan.targets) entrants.push({ target, running: await target.start(postgres), pace: 0 });
    for (const lanes of plan.matches) {
      const panels: Panel[] = [];
      for (const name of plan.workloads) panels.push(await race(entrants, postgres, plan, name, lanes));
      if (plan.chart && lanes === 100) await writeFile(plan.chart, drawChart(panels));
    }
  } finally {
    for (const { running } of entrants) await stopAll(running);
  }
}
