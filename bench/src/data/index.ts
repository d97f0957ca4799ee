import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { openDatabase } from '../../../packages/server/src/db/open.ts';
import type { Postgres } from '../servers.ts';
import { median, printTable, show } from '../statistics.ts';
import { startNode } from '../targets/parlour.ts';
import { post } from '../wire.ts';
import { callerOf, createProbes, runProbes, type Send } from './probes.ts';
import { countReads, type Reads, settle } from './scans.ts';
import { type Size, seed } from './seed.ts';
import { runTicks, type Tick } from './ticks.ts';

interface Figures {
  readonly heading: string;
  readonly commands: Map<string, number[]>;
  readonly ticks: Map<string, Tick>;
  readonly reads: readonly Reads[];
}

const owner = { email: 'owner@example.com', password: 'a throw-away password' };
const commandRounds = 40;
const tickRounds = 5;
const largeTableRows = 1000;

async function drive(url: string, dataDir: string, size: Size): Promise<Pick<Figures, 'commands' | 'ticks'>> {
  const server = await startNode({
    DATABASE_URL: url,
    DATA_DIR: dataDir,
    ADMIN_EMAIL: owner.email,
    ADMIN_PASSWORD: owner.password,
  });
  try {
    const send: Send = (session, command, input, token) =>
      post(server.port, `/api/v1/${session}/${command}`, input, token);
    const { token } = (await send('admin', 'admin.login', owner)) as { token: string };
    const admin = callerOf(send, 'admin', token);
    const commands = await runProbes(await createProbes(send, admin, size), commandRounds);
    return { commands, ticks: await runTicks(admin, tickRounds) };
  } finally {
    await server.stop();
  }
}

async function measure(scale: number, postgres: Postgres): Promise<Figures> {
  const size = { players: 10_000 * scale, matches: 100_000 * scale, live: 3000 };
  const heading = `${show(size.matches)} matches`;
  const url = await postgres.newDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), 'parlour-bench-'));
  try {
    await (await openDatabase({ url, dataDir, logger: pino({ level: 'silent' }) })).close();
    const start = performance.now();
    await seed(url, size);
    await settle(url);
    console.log(`Seeded ${show(size.players)} players and ${heading} in ${show((performance.now() - start) / 1000)} s`);
    return { heading, ...(await drive(url, dataDir, size)), reads: await countReads(url, largeTableRows) };
  } finally {
    await rm(dataDir, { recursive: true });
  }
}

function medianAndWorst(durations: readonly number[] = []): string {
  return `${show(median(durations))} (${show(Math.max(...durations))})`;
}

function hourlyTotal({ ticks }: Figures): string {
  const hourly = [...ticks.values()].filter(({ isHourlyOrRarer }) => isHourlyOrRarer);
  const sum = (pick: (durations: readonly number[]) => number): string =>
    show(hourly.reduce((total, { durations }) => total + pick(durations), 0));
  return `${sum(median)} (${sum((durations) => Math.max(...durations))})`;
}

/** Times commands and ticks on databases of 10,000 players and 100,000 matches, multiplied by each scale. */
export async function measureData(scales: readonly number[], postgres: Postgres): Promise<void> {
  const sizes: Figures[] = [];
  for (const scale of scales) sizes.push(await measure(scale, postgres));
  const headings = sizes.map(({ heading }) => heading);

  printTable(
    `Commands over HTTP, in ms: median (worst) of ${commandRounds}`,
    ['Command', ...headings],
    [...(sizes[0]?.commands.keys() ?? [])].map((name) => [
      name,
      ...sizes.map(({ commands }) => medianAndWorst(commands.get(name))),
    ]),
  );
  printTable(
    `Tasks with nothing due, in ms: median (worst) of ${tickRounds}`,
    ['Task', ...headings],
    [
      ...[...(sizes[0]?.ticks ?? [])].map(([name, { isHourlyOrRarer }]) => [
        isHourlyOrRarer ? `${name} *` : name,
        ...sizes.map(({ ticks }) => medianAndWorst(ticks.get(name)?.durations)),
      ]),
      ['* Hourly or rarer, together', ...sizes.map(hourlyTotal)],
    ],
  );

  const scans = sizes.flatMap(({ heading, reads }) =>
    reads
      .filter(({ scanned }) => scanned > 0)
      .map(({ table, rows, scans, scanned }) => [heading, table, ...[rows, scans, scanned].map(show)]),
  );
  const title = `Sequential scans of tables with ${show(largeTableRows)} rows or more`;
  if (scans.length === 0) console.log(`\n${title}: none.`);
  else printTable(title, ['Size', 'Table', 'Rows', 'Scans', 'Rows read'], scans);
}
