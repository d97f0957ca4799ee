import type { Database } from '../../db/database.ts';
import type { Bus } from '../bus/bus.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import type { Logger } from '../logger/logger.ts';
import { createControls } from './controls.ts';
import { createFailures } from './failures.ts';
import { type ListedTask, listTasks } from './listing.ts';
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
  /** Resolves once it has read which tasks are paused, and set the others going. Never rejects. */
  start(): Promise<void>;
  /** Signals the running tasks, and waits a few seconds for them to return. */
  stop(): Promise<void>;
  list(): Promise<{ periodMs: number; tasks: ListedTask[] }>;
  has(name: string): boolean;
  /** On every node. A run that is under way goes on to its end. */
  setPaused(name: string, paused: boolean): Promise<void>;
  /** Asks for one run, paused or not, after any that is under way. A node task runs on every node. */
  requestRun(name: string): Promise<void>;
}

interface Dependencies {
  readonly database: Database;
  readonly bus: Bus;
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
  /** How many requests for a run are known to have been answered. */
  doneRequests: number;
  run: Run | null;
}

/** A frequent task runs as soon as it is first met. A calendar task waits for its time. */
function runsAtOnce(task: Task): boolean {
  return 'everyTicks' in task.schedule;
}

/** A run that is cut short is repeated, by this node or another, so a task must be safe to run twice. */
export function createTicker({ database, bus, clock, constants, tasks, ...dependencies }: Dependencies): Ticker {
  const twin = tasks.find((task, index) => tasks.findIndex(({ name }) => name === task.name) !== index);
  if (twin) throw new Error(`The task ${twin.name} is declared twice`);

  const logger = dependencies.logger.child({ component: 'ticker' });
  const failures = createFailures(logger);
  const register = createRegister(database, clock, failures);
  const controls = createControls({ database, bus, clock, failures, onNews: dispatch });
  const entries = tasks.map((task): Entry => {
    const slot = slotAt(task.schedule, constants.get(period), clock.now());
    const doneSlot = task.scope === 'node' && !runsAtOnce(task) ? slot.start : 0;
    return { task, slot, doneSlot, doneRequests: 0, run: null };
  });
  let started = false;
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

  function markDone(entry: Entry, slot: Slot, requests: number): void {
    entry.doneSlot = slot.start;
    entry.doneRequests = requests;
  }

  async function claim(due: readonly Entry[]): Promise<void> {
    const asked = due.map((entry) => ({ entry, slot: entry.slot, requests: controls.requests(entry.task) }));
    const claims = await register.claim(
      due.map(({ task, slot }) => ({ name: task.name, slot: slot.start, runsAtOnce: runsAtOnce(task) })),
    );
    claiming = null;
    if (!claims) return;
    for (const { entry, slot, requests } of asked) {
      const status = claims.statuses[entry.task.name];
      if (status === 'claimed') launch(entry, claims.runId);
      if (status === 'done') markDone(entry, slot, requests);
      if (status === 'paused') entry.doneRequests = requests;
    }
  }

  function isDue({ task, slot, doneSlot, doneRequests, run }: Entry): boolean {
    if (run !== null) return false;
    return controls.requests(task) > doneRequests || (slot.start > doneSlot && !controls.isPaused(task));
  }

  function dispatch(): void {
    if (!started) return;
    const now = clock.now();
    for (const entry of entries) {
      if (runsAtOnce(entry.task) || now >= entry.slot.end) {
        entry.slot = slotAt(entry.task.schedule, constants.get(period), now);
      }
    }
    const due = entries.filter(isDue);
    for (const entry of due.filter(({ task }) => task.scope === 'node')) {
      markDone(entry, entry.slot, controls.requests(entry.task));
      launch(entry, null);
    }
    const shared = due.filter(({ task }) => task.scope === 'cluster');
    if (shared.length > 0) claiming ??= claim(shared);
  }

  function scheduleTick(): void {
    const periodMs = constants.get(period);
    cancelTick();
    cancelTick = clock.after(periodMs - (clock.now() % periodMs), tick);
  }

  function tick(): void {
    scheduleTick();
    controls.readIfStale();
    dispatch();
  }

  async function endRuns(): Promise<void> {
    const runs = entries.flatMap(({ run }) => run ?? []);
    for (const run of runs) run.interrupt();
    await Promise.all(runs.map(({ ended }) => ended));
  }

  return {
    has: (name) => tasks.some((task) => task.name === name),
    setPaused: controls.setPaused,
    requestRun: controls.requestRun,

    async list(): ReturnType<Ticker['list']> {
      const periodMs = constants.get(period);
      return { periodMs, tasks: await listTasks(database, entries, periodMs, clock.now()) };
    },

    start(): Promise<void> {
      started = true;
      unsubscribe = constants.subscribe(period, tick);
      scheduleTick();
      return controls.start();
    },

    stop(): Promise<void> {
      started = false;
      controls.stop();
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
