export interface Task {
  /** As `matches.expire`. */
  readonly name: string;
  readonly description: string;
  /** A multiple of the master period (a second by default), or a cron expression in UTC. */
  readonly schedule: { readonly everyTicks: number } | { readonly cron: string };
  /** A cluster task runs on one node per slot; a node task, on every node. */
  readonly scope: 'cluster' | 'node';
  /** The signal fires when the task has run too long, or the server is closing. */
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

/** Works off a backlog in short transactions. `step` says how many rows it dealt with, and fewer than `size` ends it. */
export async function inBatches(
  size: number,
  signal: AbortSignal,
  step: (limit: number) => Promise<number>,
): Promise<void> {
  while (!signal.aborted && (await step(size)) >= size);
}
