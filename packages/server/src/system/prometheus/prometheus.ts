import { Counter, collectDefaultMetrics, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import { type Clock, waitAtMost } from '../clock/clock.ts';
import type { Mailer, Pending } from '../mailer/mailer.ts';
import type { Metrics } from '../metrics/metrics.ts';
import { SingleFlight } from '../single-flight.ts';
import type { Task } from '../ticker/task.ts';

const outboxTimeoutMs = 2000;

type CommandRecorder = Pick<Metrics, 'recordCommand'>;

/** This node's figures, for a scraper. It wraps what it measures, so that a server without it pays nothing. */
export class Prometheus {
  private readonly registry = new Registry();
  readonly contentType: string = this.registry.contentType;
  private readonly commands = new Counter({
    name: 'parlour_commands_total',
    help: 'Commands answered. The outcome is ok, or the code of the error.',
    labelNames: ['session', 'command', 'outcome'],
    registers: [this.registry],
  });
  private readonly latency = new Histogram({
    name: 'parlour_command_duration_seconds',
    help: 'Time from receiving a command to having its answer.',
    labelNames: ['session', 'command'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
    registers: [this.registry],
  });
  private readonly sockets = this.gauge('parlour_sockets', 'WebSockets open on this node.');
  private readonly batches = new Histogram({
    name: 'parlour_batch_size',
    help: 'Items sent to Postgres in one call.',
    labelNames: ['batch'],
    buckets: exponentialBuckets(1, 2, 10),
    registers: [this.registry],
  });
  private readonly runs = new Histogram({
    name: 'parlour_task_duration_seconds',
    help: "Time taken by each run of the ticker's tasks.",
    labelNames: ['task', 'outcome'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: [this.registry],
  });
  private readonly queued = this.gauge('parlour_outbox_queued', 'Mails waiting, in the queue that all nodes share.');
  private readonly retrying = this.gauge('parlour_outbox_retrying', 'Waiting mails that have failed before.');
  private readonly oldest = this.gauge('parlour_outbox_oldest_age_seconds', 'How long the oldest mail has waited.');
  private readonly outbox: SingleFlight<Pending>;
  private countSockets = (): number => 0;

  constructor(
    private readonly clock: Clock,
    mailer: Mailer,
  ) {
    collectDefaultMetrics({ register: this.registry });
    this.outbox = new SingleFlight(() => mailer.pending());
  }

  /** Gives a recorder that counts each command here, and passes it on. */
  countCommands(next: CommandRecorder): CommandRecorder {
    return {
      recordCommand: (session, name, outcome, durationMs) => {
        // Only declared names arrive here, so no caller can add a series.
        const command = name ?? 'unknown';
        this.commands.inc({ session, command, outcome });
        this.latency.observe({ session, command }, durationMs / 1000);
        next.recordCommand(session, name, outcome, durationMs);
      },
    };
  }

  timeTasks(tasks: readonly Task[]): Task[] {
    return tasks.map((task) => ({ ...task, run: (signal) => this.runTimed(task, signal) }));
  }

  /** Bound, since it is passed on as a callback. */
  readonly recordBatch = (batch: string, size: number): void => this.batches.observe({ batch }, size);

  /** Says where to read how many sockets this node holds. */
  watchSockets(count: () => number): void {
    this.countSockets = count;
  }

  async scrape(): Promise<string> {
    const pending = await waitAtMost(this.clock, outboxTimeoutMs, this.outbox.run());
    // Only these figures need Postgres. While it is away they are left out, and a scrape still gets the rest.
    for (const gauge of [this.queued, this.retrying, this.oldest]) gauge.remove();
    if (pending) {
      this.queued.set(pending.queued);
      this.retrying.set(pending.retrying);
      this.oldest.set(Math.max(0, this.clock.now() - (pending.oldestQueuedAt ?? Infinity)) / 1000);
    }
    this.sockets.set(this.countSockets());
    return this.registry.metrics();
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: [this.registry] });
  }

  private async runTimed(task: Task, signal: AbortSignal): Promise<void> {
    const end = this.runs.startTimer({ task: task.name });
    try {
      await task.run(signal);
      end({ outcome: 'ok' });
    } catch (error) {
      end({ outcome: 'failed' });
      throw error;
    }
  }
}
