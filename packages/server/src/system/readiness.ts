import type { Database } from '../db/database.ts';

const timeoutMs = 2000;

/** Checks whether the database answers, with at most one query under way. */
export class Readiness {
  // Not a SingleFlight: while a query hangs past its timeout, later callers must get false at once, and not queue.
  private probe: Promise<boolean> | null = null;

  constructor(private readonly database: Database) {}

  check(): Promise<boolean> {
    this.probe ??= new Promise((resolve) => {
      const timer = setTimeout(resolve, timeoutMs, false).unref();
      const query = this.database.views.selectNoFrom((select) => select.lit(1).as('one'));
      void Promise.allSettled([query.execute()]).then(([{ status }]) => {
        clearTimeout(timer);
        this.probe = null;
        resolve(status === 'fulfilled');
      });
    });
    return this.probe;
  }
}
