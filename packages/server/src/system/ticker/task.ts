export interface Task {
  /** As `matches.expire`. */
  readonly name: string;
  readonly description: string;
  /** A multiple of the master period (a second by default), or a cron expression in UTC. */
  readonly schedule: { readonly everyTicks: number } | { readonly cron: string };
  /** A cluster task runs on one node per slot; a node task, on every node. */
  readonly scope: 'cluster' | 'node';
  /** The signal fires when the task has run too long, or the server is closing. A text that it returns is shown as its summary. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** Each component adds its tasks here as it is constructed, and the ticker runs them. */
export class Schedule {
  readonly tasks: Task[] = [];

  add(task: Task): void {
    if (this.tasks.some(({ name }) => name === task.name)) throw new Error(`The task ${task.name} is declared twice`);
    this.tasks.push(task);
  }
}

/** Calls `step`, one short transaction each time, until it handles fewer than `size` rows. Returns a summary. */
export async function inBatches(
  size: number,
  signal: AbortSignal,
  step: (limit: number) => Promise<number>,
): Promise<string> {
  let total = 0;
  for (let count = size; count >= size && !signal.aborted; total += count) count = await step(size);
  return total === 0 ? 'Nothing was due.' : `Dealt with ${total} ${total === 1 ? 'item' : 'items'}.`;
}
