export type Cancel = () => void;

export interface Timers {
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
}

export const systemTimers: Timers = {
  now: Date.now,
  after(delayMs: number, run: () => void): Cancel {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
};

const firstRetryMs = 250;
const slowestRetryMs = 5000;

/** Doubles with each failure, and is jittered so that a restarted server's clients do not all return at once. */
export function retryDelay(failures: number): number {
  const longest = Math.min(firstRetryMs * 2 ** failures, slowestRetryMs);
  return (longest * (1 + Math.random())) / 2;
}
