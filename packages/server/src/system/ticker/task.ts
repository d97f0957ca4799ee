export interface Task {
  /** As `matches.expire`. */
  readonly name: string;
  readonly description: string;
  /** A multiple of the master period (a second by default), or a cron expression in UTC. */
  readonly schedule: { readonly everyTicks: number } | { readonly cron: string };
  /** A cluster task runs on one node per slot; a node task, on every node. */
  readonly scope: 'cluster' | 'node';
  /** The signal fires when the task has run too long, or the server is closing. */
  run(signal: AbortSignal): Promise<void>;
}
