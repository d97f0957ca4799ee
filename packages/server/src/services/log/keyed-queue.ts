/** Runs the jobs of one key one at a time, in order. Keys do not wait for each other. */
export class KeyedQueue {
  private readonly waiting = new Map<string, (() => void)[]>();

  /** How many jobs wait behind the one that runs. */
  depth(key: string): number {
    return this.waiting.get(key)?.length ?? 0;
  }

  async run<Outcome>(key: string, job: () => Promise<Outcome>): Promise<Outcome> {
    const waiting = this.waiting.get(key);
    if (waiting) await new Promise<void>((resolve) => waiting.push(resolve));
    else this.waiting.set(key, []);
    try {
      return await job();
    } finally {
      const next = this.waiting.get(key)?.shift();
      if (next) next();
      else this.waiting.delete(key);
    }
  }
}
