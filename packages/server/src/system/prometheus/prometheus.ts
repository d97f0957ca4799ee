import { Counter, collectDefaultMetrics, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';
import type { Clock } from '../clock/clock.ts';
import type { Mailer } from '../mailer/mailer.ts';
import type { Metrics } from '../metrics/metrics.ts';
import type { Task } from '../ticker/task.ts';
import { createOutboxGauges } from './outbox.ts';

type CommandRecorder = Pick<Metrics, 'recordCommand'>;

/** This node's figures, for a scraper. It wraps what it measures, so that a server without it pays nothing. */
export interface Prometheus {
  readonly contentType: string;
  /** Gives a recorder that counts each command here, and passes it on. */
  countCommands(next: CommandRecorder): CommandRecorder;
  timeTasks(tasks: readonly Task[]): Task[];
  recordBatch(name: string, size: number): void;
  /** Says where to read how many sockets this node holds. */
  watchSockets(count: () => number): void;
  scrape(): Promise<string>;
}

export function createPrometheus(parts: { clock: Clock; mailer: Pick<Mailer, 'pending'> }): Prometheus {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const outbox = createOutboxGauges({ ...parts, registry });
  let countSockets = (): number => 0;

  const commands = new Counter({
    name: 'parlour_commands_total',
    help: 'Commands answered. The outcome is ok, or the code of the error.',
    labelNames: ['session', 'command', 'outcome'],
    registers,
  });
  const latency = new Histogram({
    name: 'parlour_command_duration_seconds',
    help: 'Time from receiving a command to having its answer.',
    labelNames: ['session', 'command'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
    registers,
  });
  const sockets = new Gauge({ name: 'parlour_sockets', help: 'WebSockets open on this node.', registers });
  const batches = new Histogram({
    name: 'parlour_batch_size',
    help: 'Items sent to Postgres in one call.',
    labelNames: ['batch'],
    buckets: exponentialBuckets(1, 2, 10),
    registers,
  });
  const runs = new Histogram({
    name: 'parlour_task_duration_seconds',
    help: "Time taken by each run of the ticker's tasks.",
    labelNames: ['task', 'outcome'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers,
  });

  async function runTimed(task: Task, signal: AbortSignal): Promise<void> {
    const end = runs.startTimer({ task: task.name });
    try {
      await task.run(signal);
      end({ outcome: 'ok' });
    } catch (error) {
      end({ outcome: 'failed' });
      throw error;
    }
  }

  return {
    contentType: registry.contentType,

    countCommands: (next) => ({
      recordCommand(session: string, name: string | null, outcome: string, durationMs: number): void {
        // Only declared names arrive here, so no caller can add a series.
        const command = name ?? 'unknown';
        commands.inc({ session, command, outcome });
        latency.observe({ session, command }, durationMs / 1000);
        next.recordCommand(session, name, outcome, durationMs);
      },
    }),

    timeTasks: (tasks) => tasks.map((task) => ({ ...task, run: (signal) => runTimed(task, signal) })),
    recordBatch: (batch, size) => batches.observe({ batch }, size),

    watchSockets(count: () => number): void {
      countSockets = count;
    },

    async scrape(): Promise<string> {
      await outbox.refresh();
      sockets.set(countSockets());
      return registry.metrics();
    },
  };
}
