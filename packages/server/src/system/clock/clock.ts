export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds since the epoch, by the database's clock. Never runs backwards. */
  now(): number;
  /** Runs `action` once, after a delay of any length. */
  after(delayMs: number, action: () => void): Cancel;
  /** Checks the time against the database's, and deals with any jump. A clock that a test moves has no need. */
  synchronise?(): Promise<void>;
}

/** Gives the work's result, or null if it fails or takes too long. For calls to a database that may hang. */
export function waitAtMost<Result>(clock: Clock, limitMs: number, work: Promise<Result>): Promise<Result | null> {
  return new Promise((resolve) => {
    const cancel = clock.after(limitMs, () => resolve(null));
    void work
      .catch(() => null)
      .finally(cancel)
      .then(resolve);
  });
}
