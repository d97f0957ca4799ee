import type { Postgres } from './servers.ts';
import { quantile } from './statistics.ts';
import { type Pair, type Running, squares, type Table } from './table.ts';
import { bytesOnTheWire } from './wire.ts';

export interface Sample {
  readonly movesPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly nodeMicroseconds: number;
  readonly postgresMicroseconds: number;
  readonly driverMicroseconds: number;
  readonly bytes: number;
}

export interface Load {
  readonly running: Running;
  readonly postgres: Postgres | null;
  /** How many matches are played at once. */
  readonly lanes: number;
  readonly gamesPerLane: number;
}

/** The CPU time of this process. */
export function ownMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** Sets things up a hundred at a time, so that no listen queue overflows. */
export async function makeMany<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < count) {
    const first = made.length;
    made.push(
      ...(await Promise.all(Array.from({ length: Math.min(100, count - first) }, (_, index) => make(first + index)))),
    );
  }
  return made;
}

export async function play(table: Table, latencies: number[]): Promise<void> {
  for (const turn of squares.keys()) {
    const sentAt = performance.now();
    await table.move(turn);
    latencies.push(performance.now() - sentAt);
  }
}

async function measure(
  { running, postgres }: Load,
  lanes: readonly ((latencies: number[]) => Promise<void>)[],
): Promise<Sample> {
  async function readMeters(): Promise<[node: number, postgres: number, driver: number, bytes: number]> {
    const cpu = await Promise.all(running.servers.map((server) => server.cpuMicroseconds()));
    return [
      cpu.reduce((sum, used) => sum + used),
      postgres?.cpuMicroseconds() ?? 0,
      ownMicroseconds(),
      bytesOnTheWire(),
    ];
  }

  const latencies: number[] = [];
  const before = await readMeters();
  const startedAt = performance.now();
  await Promise.all(lanes.map((lane) => lane(latencies)));
  const seconds = (performance.now() - startedAt) / 1000;
  const after = await readMeters();
  const perMove = (meter: 0 | 1 | 2 | 3): number => (after[meter] - before[meter]) / latencies.length;
  return {
    movesPerSecond: latencies.length / seconds,
    p50Ms: quantile(latencies, 0.5),
    p99Ms: quantile(latencies, 0.99),
    nodeMicroseconds: perMove(0),
    postgresMicroseconds: perMove(1),
    driverMicroseconds: perMove(2),
    bytes: perMove(3),
  };
}

async function withPairs(load: Load, work: (pairs: Pair[]) => Promise<Sample>): Promise<Sample> {
  const pairs = await makeMany(load.lanes, () => load.running.pair());
  const sample = await work(pairs);
  for (const pair of pairs) pair.close();
  return sample;
}

/** Every match is made, and both its players seated, before the clock starts. */
function movesOnly(load: Load): Promise<Sample> {
  return withPairs(load, async (pairs) => {
    const tables = await makeMany(load.lanes * load.gamesPerLane, (index) =>
      (pairs[index % load.lanes] as Pair).open(),
    );
    const lanes = pairs.map((_, lane) => async (latencies: number[]): Promise<void> => {
      for (let index = lane; index < tables.length; index += load.lanes) await play(tables[index] as Table, latencies);
    });
    const sample = await measure(load, lanes);
    for (const table of tables) table.close();
    return sample;
  });
}

/** Create, join, nine moves and the result, again and again. */
function wholeGames(load: Load): Promise<Sample> {
  return withPairs(load, (pairs) => {
    const lanes = pairs.map((pair) => async (latencies: number[]): Promise<void> => {
      for (let game = 0; game < load.gamesPerLane; game++) {
        const table = await pair.open();
        await play(table, latencies);
        table.close();
      }
    });
    return measure(load, lanes);
  });
}

export const workloads = { moves: movesOnly, games: wholeGames };
