import { setTimeout as sleep } from 'node:timers/promises';
import { stopAll } from './compare.ts';
import type { Postgres, Server } from './servers.ts';
import { printTable, quantile, show } from './statistics.ts';
import { type Running, squares, type Target } from './table.ts';
import { Guest, parlour, startPair } from './targets/parlour.ts';
import { makeMany, ownMicroseconds, play } from './workloads.ts';

async function withTarget<Outcome>(
  target: Target,
  postgres: Postgres,
  work: (running: Running, server: Server) => Promise<Outcome>,
): Promise<Outcome> {
  const running = await target.start(postgres);
  try {
    return await work(running, running.servers[0] as Server);
  } finally {
    await stopAll(running);
  }
}

/** What a server grows by for each match that waits with two sockets of its own. */
export async function measureIdleMemory(targets: readonly Target[], postgres: Postgres): Promise<void> {
  const [warmUp, count] = [500, 4000];
  const rows: string[][] = [];
  for (const target of targets) {
    await withTarget(target, postgres, async (running, server) => {
      const seat = async (): Promise<void> => (await (await running.pair()).open()).move(0);
      await makeMany(warmUp, seat);
      const before = await server.memory(true);
      await makeMany(count, seat);
      const after = await server.memory(true);
      rows.push([
        target.name,
        ...(['rss', 'heapUsed'] as const).map((kind) => show((after[kind] - before[kind]) / count / 1000)),
      ]);
    });
  }
  printTable(`Memory per idle match, over ${show(count)} matches`, ['Server', 'Resident KB', 'Heap KB'], rows);
}

/** Connected players who take one to five seconds over a move, and start a new match after each. */
export async function measureCrowd(
  target: Target,
  players: number,
  minutes: number,
  postgres: Postgres,
): Promise<void> {
  await withTarget(target, postgres, async (running, server) => {
    const pairs = await makeMany(players / 2, () => running.pair());
    let latencies: number[] = [];
    let over = false;
    const think = (): Promise<void> => sleep(1000 + 4000 * Math.random());
    const lanes = pairs.map(async (pair) => {
      await sleep(27_000 * Math.random());
      while (!over) {
        const table = await pair.open();
        for (const turn of squares.keys()) {
          await think();
          if (over) return;
          const sentAt = performance.now();
          await table.move(turn);
          latencies.push(performance.now() - sentAt);
        }
        table.leave();
        table.close();
      }
    });

    const readCpu = async (): Promise<number[]> => [
      await server.cpuMicroseconds(),
      target.usesPostgres ? postgres.cpuMicroseconds() : 0,
      ownMicroseconds(),
    ];
    const rows: string[][] = [];
    for (let minute = 1; minute <= minutes; minute++) {
      const before = await readCpu();
      await sleep(60_000);
      const percents = (await readCpu()).map((after, meter) => (after - (before[meter] ?? 0)) / 600_000);
      const [own, { rss, heapUsed }] = [latencies, await server.memory(false)];
      latencies = [];
      rows.push(
        [minute, own.length / 60, quantile(own, 0.5), quantile(own, 0.99), rss / 1e6, heapUsed / 1e6, ...percents].map(
          show,
        ),
      );
    }
    over = true;
    // A server may have dropped a player's socket, and then never answers their move.
    const givenUp = sleep(30_000, false);
    const ended = await Promise.all(lanes.map((lane) => Promise.race([lane.then(() => true), givenUp])));
    printTable(
      `${show(players)} players at a human pace, on ${target.name}`,
      ['Minute', 'Moves a second', 'p50 ms', 'p99 ms', 'Resident MB', 'Heap MB', 'Node %', 'Postgres %', 'Driver %'],
      rows,
    );
    console.log(`\nMatches left waiting for an answer: ${ended.filter((hasEnded) => !hasEnded).length}.`);
  });
}

/** The time from a move until the last spectator has it. */
export async function measureSpectators(count: number, postgres: Postgres): Promise<void> {
  await withTarget(parlour, postgres, async (running, server) => {
    let [behind, awaitedTurn] = [0, -1];
    let allShown = (): void => {};
    const spectators = await makeMany(count, () =>
      Guest.start(server.port, ({ turn }) => turn === awaitedTurn && --behind === 0 && allShown()),
    );
    const pair = await startPair(running.servers, (matchId) =>
      Promise.all(spectators.map((guest) => guest.call('match.watch', { matchId }))),
    );
    const toOpponent: number[] = [];
    const toLast: number[] = [];
    let cpu = 0;
    await play(await pair.open(), []);
    for (let game = 0; game < 10; game++) {
      const table = await pair.open();
      // A crowd is told who has come once a second.
      await sleep(1200);
      cpu -= await server.cpuMicroseconds();
      for (const turn of squares.keys()) {
        [behind, awaitedTurn] = [count, turn + 1];
        const shown = new Promise<void>((resolve) => {
          allShown = resolve;
        });
        const sentAt = performance.now();
        await table.move(turn);
        toOpponent.push(performance.now() - sentAt);
        await shown;
        toLast.push(performance.now() - sentAt);
      }
      cpu += await server.cpuMicroseconds();
    }
    const figures = [
      quantile(toOpponent, 0.5),
      quantile(toLast, 0.5),
      quantile(toLast, 0.99),
      cpu / toLast.length / 1000,
    ];
    printTable(
      `One match with ${show(count)} spectators`,
      ['p50 ms to the opponent', 'p50 ms to the last spectator', 'p99 ms', 'Node ms a move'],
      [figures.map(show)],
    );
  });
}
