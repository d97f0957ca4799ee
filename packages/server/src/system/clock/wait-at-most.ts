import type { Clock } from './clock.ts';

/** Resolves when the work has ended, in whatever way, or when the time is up. For last words to a database that may hang. */
export function waitAtMost(clock: Clock, limitMs: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = clock.after(limitMs, resolve);
    void Promise.allSettled([work]).then(cancel).then(resolve);
  });
}
