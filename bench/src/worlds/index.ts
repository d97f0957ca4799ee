import { loadavg, tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Rules, submit } from '@parlour/engine';
import { loadGames } from '@parlour/loader';
import { pino } from 'pino';
import connect, { type Sql } from 'postgres';
import { openDatabase } from '../../../packages/server/src/db/open.ts';
import type { Postgres, Server } from '../servers.ts';
import { median, printTable, quantile, show, withSpread } from '../statistics.ts';
import { type Pair, squares } from '../table.ts';
import { startNode, startPair } from '../targets/parlour.ts';
import { post } from '../wire.ts';
import { makeMany } from '../workloads.ts';
import { checkTickedOnce, copyWorld } from './copies.ts';
import { GrownWorld, seats } from './grow.ts';

export interface WorldsPlan {
  readonly worlds: readonly number[];
  readonly people: number;
  readonly inputs: number;
  readonly profile?: string;
}

interface Site {
  readonly server: Server;
  readonly postgres: Postgres;
  readonly sql: Sql;
  setSweeping(isOn: boolean): Promise<unknown>;
}

const owner = { email: 'owner@example.com', password: 'a throw-away password' };
/** Four ages in a row, so that the worlds stand at each distance from their last checkpoint. */
const ages = [120, 121, 122, 123];
const coldLoads = 10;

function cpuMsOf(work: () => unknown): number {
  const rounds = 100;
  for (let round = 0; round < rounds; round++) work();
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / rounds;
}

function measureTick(worlds: readonly GrownWorld[]): void {
  const rows = worlds.map(({ rules, state, size }) => {
    const at = state.deadline ?? 0;
    const rulesMs = cpuMsOf(() => rules.timeout?.(state.game, [], { at, random: () => 0 }));
    const wholeMs = cpuMsOf(() => submit(rules, state, { type: 'expire', at }));
    return [state.turn, size.planets, size.fleets, size.kilobytes, rulesMs, wholeMs].map(show);
  });
  const columns = ['Tick', 'Planets', 'Fleets', 'State KB', 'The rules', "With the bots' orders and the checks"];
  printTable(`One tick of ${seats} empires, in ms of CPU`, columns, rows);
}

async function measureLoads({ server, sql }: Site, world: GrownWorld, token: string): Promise<void> {
  const durations: number[] = [];
  for (const matchId of await copyWorld(sql, world, coldLoads, true)) {
    const sentAt = performance.now();
    await post(server.port, '/api/v1/player/match.get', { matchId }, token);
    durations.push(performance.now() - sentAt);
  }
  const [kept] = await sql`select count(*)::integer from matches.checkpoint where match_id = ${world.id}`;
  printTable(
    'A cold load, as `match.get` over HTTP',
    ['Inputs', 'Checkpoints kept', "The node's first, ms", `All ${coldLoads}, ms`],
    [[show(world.state.seq + 1), show(kept?.count), show(durations[0] ?? 0), withSpread(durations)]],
  );
}

/** Plays tic-tac-toe, with a short rest after each move. Gives the time that each took to reach the opponent. */
async function playUntil(pair: Pair, signal: AbortSignal): Promise<number[]> {
  const latencies: number[] = [];
  while (!signal.aborted) {
    const table = await pair.open();
    for (const turn of squares.keys()) {
      const sentAt = performance.now();
      await table.move(turn);
      if (!signal.aborted) latencies.push(performance.now() - sentAt);
      await sleep(10);
    }
    table.leave();
    table.close();
  }
  return latencies;
}

/** From the moment when the sweep may run until no world is due. Gives a row of figures. */
async function measureSweep(site: Site, originals: readonly GrownWorld[], count: number): Promise<string[]> {
  const { server, postgres, sql } = site;
  const copies: [GrownWorld, string[]][] = [];
  for (const world of originals)
    copies.push([world, await copyWorld(sql, world, Math.ceil(count / originals.length), false)]);
  const total = copies.reduce((sum, [, ids]) => sum + ids.length, 0);
  await sql`vacuum analyze`;
  await sql`checkpoint`;
  const pair = await startPair([server]);
  await playUntil(pair, AbortSignal.timeout(1000));

  const [nodeBefore, postgresBefore] = [await server.cpuMicroseconds(), postgres.cpuMicroseconds()];
  const done = new AbortController();
  const playing = playUntil(pair, done.signal);
  const startedAt = performance.now();
  await site.setSweeping(true);
  let mostResident = 0;
  // The sweep puts a world off by seconds when it takes it, and the tick by most of an hour.
  const anyDue = (): PromiseLike<readonly unknown[]> =>
    sql`select from matches.match where due_at < ${Date.now() + 60_000} limit 1`;
  while ((await anyDue()).length > 0) {
    mostResident = Math.max(mostResident, (await server.memory(false)).rss);
    await sleep(100);
  }
  const seconds = (performance.now() - startedAt) / 1000;
  done.abort();
  const spent = [(await server.cpuMicroseconds()) - nodeBefore, postgres.cpuMicroseconds() - postgresBefore];
  const latencies = await playing;
  pair.close();
  await site.setSweeping(false);
  for (const [world, ids] of copies) await checkTickedOnce(sql, world, ids);

  const { heapUsed } = await server.memory(true);
  const perWorld = spent.map((microseconds) => microseconds / 1000 / total);
  const table = [median(latencies), quantile(latencies, 0.99)];
  return [total, seconds, ...perWorld, ...table, mostResident / 1e6, heapUsed / 1e6].map(show);
}

/** Times Empires: one tick, a cold load of a long world, and the sweep of many worlds beside a quick table. */
export async function measureWorlds(plan: WorldsPlan, postgres: Postgres): Promise<void> {
  const rules = (await loadGames()).find((game) => game.rules.id === 'empires')?.rules as Rules;
  const url = await postgres.newDatabase();
  const server = await startNode({ DATABASE_URL: url, ADMIN_EMAIL: owner.email, ADMIN_PASSWORD: owner.password });
  const database = await openDatabase({ url, dataDir: tmpdir(), logger: pino({ level: 'silent' }) });
  const sql = connect(url, { max: 1 });
  try {
    type Session = { token: string; player: { id: string } };
    const admin = await post<Session>(server.port, '/api/v1/admin/admin.login', owner);
    const setSweeping = (isOn: boolean): Promise<unknown> =>
      post(server.port, `/api/v1/admin/ticker.${isOn ? 'resume' : 'pause'}`, { name: 'matches.expire' }, admin.token);
    const site = { server, postgres, sql, setSweeping };
    const dueAt = Date.now() - 60_000;
    await setSweeping(false);

    const guests = await makeMany(Math.min(plan.people, seats), () =>
      post<Session>(server.port, '/api/v1/external/guest.start', { name: 'Guest' }),
    );
    const playerIds = guests.map(({ player }) => player.id);
    const worlds: GrownWorld[] = [];
    for (const ticks of ages)
      worlds.push(await GrownWorld.grow(database, rules, { seed: ticks, playerIds, ticks, dueAt }));
    measureTick(worlds);

    const long = { seed: 0, playerIds, ticks: Math.max(...ages), dueAt: dueAt + 3_600_000, inputs: plan.inputs };
    await measureLoads(site, await GrownWorld.grow(database, rules, long), guests[0]?.token ?? '');

    const rows: string[][] = [];
    const sweepAll = async (): Promise<void> => {
      for (const count of plan.worlds) rows.push(await measureSweep(site, worlds, count));
    };
    await (plan.profile ? server.profile(plan.profile, sweepAll) : sweepAll());
    const costs = ['Seconds', 'Node ms a world', 'Postgres ms a world'];
    printTable(
      `Cold worlds with ${seats - playerIds.length} bots that are all due, at a load of ${show(loadavg()[0] ?? 0)}`,
      ['Worlds', ...costs, "Another table's p50 ms", 'p99 ms', 'Most resident MB', 'Heap MB after'],
      rows,
    );
  } finally {
    await Promise.all([server.stop(), database.close(), sql.end()]);
  }
}
