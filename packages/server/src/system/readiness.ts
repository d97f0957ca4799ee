import { setTimeout as sleep } from 'node:timers/promises';

const timeoutMs = 2000;
/** Anyone may ask, and each answer costs a write. */
const intervalMs = 100;

/** Checks whether a write can be committed, with at most one under way. */
export class Readiness {
  // Not a SingleFlight: while a write hangs past its timeout, later callers must get false at once, and not queue.
  private probe: Promise<boolean> | null = null;
  private rested = Promise.resolve();

  constructor(private readonly write: () => Promise<void>) {}

  check(): Promise<boolean> {
    this.probe ??= new Promise((resolve) => {
      const timer = setTimeout(resolve, timeoutMs, false).unref();
      void Promise.allSettled([this.rested.then(this.write)]).then(([{ status }]) => {
        clearTimeout(timer);
        this.probe = null;
        this.rested = sleep(intervalMs);
        resolve(status === 'fulfilled');
      });
    });
    return this.probe;
  }
}
