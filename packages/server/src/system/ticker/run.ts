import type { Clock } from '../clock/clock.ts';
import type { Failures } from './failures.ts';
import type { Register, Report } from './register.ts';
import type { Task } from './task.ts';

const maxErrorLength = 1000;

export interface Run {
  /** Resolves once the task has returned and its outcome has been reported. Never rejects. */
  readonly ended: Promise<void>;
  /** Fires the task's signal. */
  interrupt(): void;
  /** Stops watching over the task, so that its claim lapses and no timer keeps the process alive. */
  abandon(): void;
}

interface Terms {
  /** The claim to hold while it runs; null for a node task. */
  readonly runId: string | null;
  readonly timeoutMs: number;
  readonly clock: Clock;
  readonly register: Register;
  readonly failures: Failures;
}

function describe(error: unknown): string {
  // Postgres cannot store a NUL.
  return String(error).replaceAll('\0', '').slice(0, maxErrorLength);
}

/** Runs a task once. One that outstays its time is signalled and reported, but keeps its claim until it returns. */
export function startRun(task: Task, { runId, timeoutMs, clock, register, failures }: Terms): Run {
  const { name } = task;
  const startedAt = clock.now();
  const controller = new AbortController();
  let overdue: Promise<void> | null = null;
  const cancelTimeout = clock.after(timeoutMs, timeOut);
  const cancelRenewal = runId === null ? null : register.hold(name, runId, interrupt);

  function report(outcome: Report['outcome'], error: string | null, releaseRunId: string | null): Promise<void> {
    return register.report({ name, startedAt, durationMs: clock.now() - startedAt, outcome, error, releaseRunId });
  }

  function interrupt(): void {
    controller.abort();
  }

  function abandon(): void {
    cancelTimeout();
    cancelRenewal?.();
  }

  function timeOut(): void {
    const error = new Error(`${name} has run for more than ${timeoutMs / 1000} seconds`);
    failures.failed(name, error);
    overdue = report('timed_out', null, null);
    controller.abort(error);
  }

  async function attempt(): Promise<string | null> {
    try {
      await task.run(controller.signal);
      failures.succeeded(name);
      return null;
    } catch (error) {
      if (!controller.signal.aborted) failures.failed(name, error);
      return describe(error);
    }
  }

  async function run(): Promise<void> {
    const error = await attempt();
    abandon();
    if (overdue) await overdue.then(() => report('timed_out', error, runId));
    else if (controller.signal.aborted) await report('interrupted', error, runId);
    else await report(error === null ? 'succeeded' : 'failed', error, runId);
  }

  return { ended: run(), interrupt, abandon };
}
