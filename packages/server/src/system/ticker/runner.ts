import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import type { Task } from './task.ts';

/** Short, since a killed node's tasks wait this long. It does not follow the master period, which may be longer. */
const leaseMs = 4000;
const renewalMs = 1000;
const maxErrorLength = 1000;

type Claim = Procedures['ticker.claim'];
type Report = Procedures['ticker.report']['args'];

export interface Run {
  /** Resolves once the task has returned and its outcome has been reported. Never rejects. */
  readonly ended: Promise<void>;
  /** Fires the task's signal. */
  interrupt(): void;
  /** Cancels its timers, so that its lease runs out and the process can exit. */
  abandon(): void;
}

/** Claims tasks, runs them and records the outcomes. Nothing here rejects: a failure is logged, and retried later. */
export class TaskRunner {
  private readonly unsent = new Map<string, Report>();
  /** What has failed in this outage. Only its success shows that the database is back: other tasks may not use it. */

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Takes a lease on those of these cluster tasks that are free. Null if the database did not answer. */
  async claim(slots: Claim['args']['slots']): Promise<{ runId: string; statuses: Claim['result'] } | null> {
    // A finished run that is not on record looks like a killed one, and would be repeated.
    const finished = [...this.unsent.values()].filter((report) => report.releaseRunId !== null);
    await Promise.all(finished.map((report) => this.report(report)));
    const now = this.clock.now();
    const runId = newId(now);
    const statuses = await this.call('ticker.claim', { slots, runId, leaseUntil: now + leaseMs, now });
    return statuses && { runId, statuses };
  }

  /** `runId` is null for a node task. A run that times out is signalled and reported, but keeps its lease until it returns. */
  start(task: Task, runId: string | null, timeoutMs: number): Run {
    const { name } = task;
    const startedAt = this.clock.now();
    const controller = new AbortController();
    const interrupt = (): void => controller.abort();
    let summary: string | undefined;
    const report = (outcome: Report['outcome'], error: string | null, releaseRunId: string | null): Promise<void> =>
      this.report({ name, startedAt, durationMs: this.clock.now() - startedAt, outcome, error, releaseRunId, summary });
    let timedOut: Promise<void> | null = null;
    const cancelTimeout = this.clock.after(timeoutMs, () => {
      const error = new Error(`${name} has run for more than ${timeoutMs / 1000} seconds`);
      this.logFailure(name, error);
      timedOut = report('timed_out', null, null);
      controller.abort(error);
    });
    const cancelRenewal = runId === null ? null : this.keepLease(name, runId, interrupt);
    const abandon = (): void => {
      cancelTimeout();
      cancelRenewal?.();
    };
    const ended = this.run(task, controller.signal).then(({ error, result }) => {
      if (typeof result === 'string') summary = result;
      abandon();
      if (timedOut) return timedOut.then(() => report('timed_out', error, runId));
      if (controller.signal.aborted) return report('interrupted', error, runId);
      return report(error === null ? 'succeeded' : 'failed', error, runId);
    });
    return { ended, interrupt, abandon };
  }

  /** Null if the query failed. `name` stands for it in the log. */
  async attempt<Result>(name: string, query: () => Promise<Result>): Promise<Result | null> {
    try {
      return await query();
    } catch (error) {
      this.logFailure(name, error);
      return null;
    }
  }

  private call<Name extends keyof Procedures>(
    name: Name,
    args: Procedures[Name]['args'],
  ): Promise<Procedures[Name]['result'] | null> {
    return this.attempt(name, () => this.database.call(name, args));
  }

  /** Gives the error's text, or null for a success. */
  private async run(task: Task, signal: AbortSignal): Promise<{ error: string | null; result?: unknown }> {
    try {
      const result = await task.run(signal);
      return { error: null, result };
    } catch (error) {
      if (!signal.aborted) this.logFailure(task.name, error);
      // Postgres cannot store a NUL.
      return { error: String(error).replaceAll('\0', '').slice(0, maxErrorLength) };
    }
  }

  private async report(report: Report): Promise<void> {
    this.unsent.delete(report.name);
    if ((await this.call('ticker.report', report)) === null) this.unsent.set(report.name, report);
  }

  /** Renews a lease until cancelled. `onLost` runs once another node may have taken the task. */
  private keepLease(name: string, runId: string, onLost: () => void): Cancel {
    let heldUntil = this.clock.now() + leaseMs;
    let released = false;
    const renew = async (): Promise<void> => {
      const leaseUntil = this.clock.now() + leaseMs;
      const status = await this.call('ticker.renew', { name, runId, leaseUntil });
      if (released) return;
      if (status === 'renewed') heldUntil = leaseUntil;
      else if (status === 'lost' || this.clock.now() >= heldUntil) onLost();
      if (status !== 'lost') cancel = this.clock.after(renewalMs, renew);
    };
    let cancel = this.clock.after(renewalMs, renew);
    return () => {
      released = true;
      cancel();
    };
  }

  /** The heartbeat reports an outage. */
  private logFailure(name: string, err: unknown): void {
    if (!(err instanceof DatabaseUnavailable)) this.logger.error({ err, task: name }, 'A task failed');
  }
}
