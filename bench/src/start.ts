import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@parlour/protocol';
import type { Server } from './servers.ts';
import { printTable, show } from './statistics.ts';
import { Guest, startNode, startPair } from './targets/parlour.ts';
import { makeMany, play } from './workloads.ts';

export interface StartPlan {
  readonly idle: number;
  readonly games: number;
}

const lanes = 10;
/** A node rests within half a minute of its last visitor. */
const settleSeconds = 35;

function mebibytes({ pid }: Server, field: 'VmRSS' | 'VmHWM'): string {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return show(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
}

/** The hard bot thinks in a thread, which has memory of its own. */
async function playBot({ port }: Server): Promise<void> {
  const guest = await Guest.start(port, () => {});
  let match = await guest.call('match.create', { game: 'four-in-a-row', bots: ['hard'], requestId: 'bot' });
  const matchId = match.id;
  while (match.result === null) {
    const { turn, moves } = await guest.call<{ turn: number; moves: unknown[] }>('match.moves', { matchId });
    if (moves.length > 0) await guest.call('match.move', { matchId, turn, move: moves[0] });
    await sleep(250);
    match = await guest.call<Match>('match.get', { matchId });
  }
  guest.close();
}

async function playMany(server: Server, games: number): Promise<void> {
  const pairs = await makeMany(lanes, () => startPair([server]));
  let left = games;
  await Promise.all(
    pairs.map(async (pair) => {
      while (left-- > 0) {
        const table = await pair.open();
        await play(table, []);
        table.leave();
        table.close();
      }
      pair.close();
    }),
  );
}

/** One process from an empty folder on, and then a second on the folder that it leaves. */
export async function measureStart({ idle, games }: StartPlan): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'parlour-bench-'));
  const variables = { DATA_DIR: folder, ADMIN_EMAIL: 'owner@example.com', ADMIN_PASSWORD: 'for the benchmark' };
  const rows: string[][] = [];
  let server = await startNode(variables);
  let usedSeconds = 0;

  async function note(step: string, rate: (seconds: number) => string = () => ''): Promise<void> {
    const seconds = (await server.cpuMicroseconds()) / 1e6 - usedSeconds;
    usedSeconds += seconds;
    rows.push([step, show(seconds), rate(seconds), mebibytes(server, 'VmRSS'), mebibytes(server, 'VmHWM')]);
  }

  try {
    await note('The first start');
    await playBot(server);
    await note('A game against the hard bot');
    await sleep(settleSeconds * 1000);
    await note(`The next ${settleSeconds} s`, (seconds) => `${show((100 * seconds) / settleSeconds)}% of a core`);
    await sleep(idle * 1000);
    await note(`Idle for ${idle} s`, (seconds) => `${show((100 * seconds) / idle)}% of a core`);
    for (const step of [`${games} games`, `${games} more`]) {
      await playMany(server, games);
      await note(step, (seconds) => `${show((1000 * seconds) / games)} ms a game`);
    }
    await server.stop();
    server = await startNode(variables);
    usedSeconds = 0;
    await note('A start after a kill');
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
  printTable('The embedded database', ['Step', 'CPU seconds', 'Rate', 'Resident MiB', 'Peak MiB'], rows);
}
