import { setTimeout as sleep } from 'node:timers/promises';
import type { Commands, Output } from '@parlour/protocol';
import type { Caller } from './probes.ts';

type Task = Output<Commands['admin']['ticker.list']>['tasks'][number];

export interface Tick {
  readonly isHourlyOrRarer: boolean;
  readonly durations: readonly number[];
}

const patienceMs = 30_000;

async function runTask(admin: Caller<'admin'>, name: string): Promise<number> {
  const read = async (): Promise<Task | undefined> =>
    (await admin('ticker.list', {})).tasks.find((task) => task.name === name);
  const before = await read();
  await admin('ticker.run', { name });
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(10)) {
    const task = await read();
    if (!task || task.running || task.lastRunAt === before?.lastRunAt || task.lastDurationMs === null) continue;
    if (task.lastOutcome !== 'succeeded') throw new Error(`${name} ${task.lastOutcome}: ${task.lastError}`);
    return task.lastDurationMs;
  }
  throw new Error(`${name} did not run`);
}

/** Runs every task, one at a time, and gives the durations that the ticker itself records. */
export async function runTicks(admin: Caller<'admin'>, rounds: number): Promise<Map<string, Tick>> {
  const { periodMs, tasks } = await admin('ticker.list', {});
  const ticks = new Map<string, Tick>();
  for (const { name, schedule } of tasks) {
    const durations: number[] = [];
    while (durations.length < rounds) durations.push(await runTask(admin, name));
    const isHourlyOrRarer =
      'cron' in schedule ? /^\d+( \S+){4}$/.test(schedule.cron) : schedule.everyTicks * periodMs >= 3_600_000;
    ticks.set(name, { isHourlyOrRarer, durations });
  }
  return ticks;
}
