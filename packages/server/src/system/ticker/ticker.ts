import type { Database } from '../../db/database.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import type { Logger } from '../logger/logger.ts';
import { createFailures } from './failures.ts';
import { createRegister } from './register.ts';
import { type Run, startRun } from './run.ts';
import { type Slot, slotAt } from './slots.ts';
import type { Task } from './task.ts';

const period = integerConstant({
  name: 'ticker.periodMs',
  category: 'ticker',
  description: 'The master period. Frequent tasks run at multiples of it.',
  unit: 'milliseconds',
  default: 1000,
  min: 50,
  max: 60_000,
});

const taskTimeout = integerConstant({
  name: 'ticker.taskTimeoutSeconds',
  category: 'ticker',
  description: 'How long a task may run before it is reported and told to stop.',
  unit: 'seconds',
  default: 300,
  min: 1,
  max: 86_400,
});

export const tickerConstants: readonly Constant[] = [period, taskTimeout];

const stopGraceMs = 5000;

export interface Ticker {
  start(): void;
  /** Signals the running tasks, and waits a few seconds for them to return. */
  stop(): Promise<void>;
}

interface Dependencies {
  readonly database: Database;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly logger: Logger;
  readonly tasks: readonly Task[];
}

interface Entry {
  readonly task: Task;
  slot: Slot;
  /** The start of the latest slot that is known to have been run. */
  doneSlot: number;
  run: Run | null;
}

/** A frequent task runs as soon as it is first met. A calendar task waits for its time. */
function runsAtOnce(task: Task): boolean {
  return 'everyTicks' in task.schedule;
}

/** A run that is cut short is repeated, by this node or another, so a task must be safe to run twice. */
export function createTicker({ database, clock, constants, tasks, ...dependencies }: Dependencies): Ticker {
  const twin = tasks.find((task, index) => tasks.findIndex(({ name }) => name === task.name) !== index);
  if (twin) throw new Error(`The task ${twin.name} is declared twice`);

  const logger = dependencies.logger.child({ component: 'ticker' });
  const failures = createFailures(logger);
  const register = createRegister(database, clock, failures);
  const entries = tasks.map((task): Entry => {
    const slot = slotAt(task.schedule, constants.get(period), clock.now());
    return { task, slot, doneSlot: task.scope === 'node' && !runsAtOnce(task) ? slot.start : 0, run: null };
  });
  let claiming: Promise<void> | null = null;
  let cancelTick: Cancel = () => {};
  let unsubscribe: Cancel = () => {};

  function launch(entry: Entry, runId: string | null): void {
    const timeoutMs = constants.get(taskTimeout) * 1000;
    entry.run = startRun(entry.task, { runId, timeoutMs, clock, register, failures });
    void entry.run.ended.then(() => {
      entry.run = null;
    });
  }

  async function claim(due: readonly Entry[]): Promise<void> {
    const asked = due.map((entry) => ({ entry, name: entry.task.name, slot: entry.slot }));
    const claims = await register.claim(
      due.map(({ task, slot }) => ({
        name: task.name,
        slot: slot.start,
        nextRunAt: slot.end,
        runsAtOnce: runsAtOnce(task),
      })),
    );
    claiming = null;
    if (!claims) return;
    for (const { entry, name, slot } of asked) {
      if (claims.statuses[name] === 'claimed') launch(entry, claims.runId);
      if (claims.statuses[name] === 'done') entry.doneSlot = slot.start;
    }
  }

  function tick(): void {
    const now = clock.now();
    const periodMs = constants.get(period);
    cancelTick();
    cancelTick = clock.after(periodMs - (now % periodMs), tick);

    for (const entry of entries) {
      if (runsAtOnce(entry.task) || now >= entry.slot.end) entry.slot = slotAt(entry.task.schedule, periodMs, now);
    }
    const due = entries.filter(({ slot, doneSlot, run }) => run === null && slot.start > doneSlot);
    for (const entry of due.filter(({ task }) => task.scope === 'node')) {
      entry.doneSlot = entry.slot.start;
      launch(entry, null);
    }
    const shared = due.filter(({ task }) => task.scope === 'cluster');
    if (shared.length > 0) claiming ??= claim(shared);
  }

  async function endRuns(): Promise<void> {
    const runs = entries.flatMap(({ run }) => run ?? []);
    for (const run of runs) run.interrupt();
    await Promise.all(runs.map(({ ended }) => ended));
  }

  return {
    start(): void {
      unsubscribe = constants.subscribe(period, tick);
      tick();
    },

    stop(): Promise<void> {
      unsubscribe();
      cancelTick();
      return new Promise((resolve) => {
        const cancelGrace = clock.after(stopGraceMs, () => {
          const stuck = entries.filter(({ run }) => run !== null);
          logger.warn({ tasks: stuck.map(({ task }) => task.name) }, 'Closing without waiting for some tasks');
          for (const { run } of stuck) run?.abandon();
          resolve();
        });
        // A claim that is on its way may start more runs.
        void Promise.all([endRuns(), claiming?.then(endRuns)])
          .then(cancelGrace)
          .then(resolve);
      });
    },
  };
}
