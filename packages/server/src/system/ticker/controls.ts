import type { Database } from '../../db/database.ts';
import type { Bus } from '../bus/bus.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import type { Failures } from './failures.ts';
import type { Task } from './task.ts';

const topic = 'ticker';
const job = 'ticker.controls';
/** In case a hint was lost. This is not a task, since a task could be paused. */
const rereadMs = 15_000;

/** What administrators have asked of the tasks, as this node knows it. */
export interface Controls {
  start(): Promise<void>;
  stop(): void;
  readIfStale(): void;
  /** Every task counts as paused until the first read has succeeded. */
  isPaused(task: Task): boolean;
  /** How many runs have been asked for. A node task counts only those since this node started. */
  requests(task: Task): number;
  setPaused(name: string, paused: boolean): Promise<void>;
  requestRun(name: string): Promise<void>;
}

interface Dependencies {
  readonly database: Database;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly failures: Failures;
  onNews(): void;
}

type Reading = ReadonlyMap<string, { readonly paused: boolean; readonly requests: number }>;

export function createControls({ database, bus, clock, failures, onNews }: Dependencies): Controls {
  let first: Reading | null = null;
  let latest: Reading | null = null;
  let staleAt = 0;
  let queue = Promise.resolve();
  let unsubscribe: Cancel = () => {};

  async function attempt(): Promise<void> {
    try {
      const rows = await database.views.selectFrom('ticker.tasks').select(['name', 'paused', 'requests']).execute();
      latest = new Map(rows.map((row) => [row.name, row]));
      first ??= latest;
      staleAt = clock.now() + rereadMs;
      failures.succeeded(job);
    } catch (error) {
      staleAt = 0;
      failures.failed(job, error);
    }
  }

  /** Reads take turns, or a slow one could undo a later one. */
  function read(): Promise<void> {
    staleAt = Number.POSITIVE_INFINITY;
    queue = queue.then(attempt);
    return queue;
  }

  function catchUp(): Promise<void> {
    return read().then(onNews);
  }

  function announce(): Promise<void> {
    bus.publish(topic, 'changed');
    return catchUp();
  }

  return {
    start(): Promise<void> {
      unsubscribe = bus.subscribe(topic, { onHint: () => void catchUp(), onGap: () => void catchUp() });
      return catchUp();
    },
    stop: () => unsubscribe(),
    readIfStale(): void {
      if (clock.now() >= staleAt) void read();
    },
    isPaused: ({ name }) => latest === null || (latest.get(name)?.paused ?? false),
    requests({ name, scope }: Task): number {
      const before = scope === 'node' ? (first?.get(name)?.requests ?? 0) : 0;
      return (latest?.get(name)?.requests ?? 0) - before;
    },
    setPaused: (name, paused) => database.call('ticker.setPaused', { name, paused }).then(announce),
    requestRun: (name) => database.call('ticker.requestRun', { name }).then(announce),
  };
}
