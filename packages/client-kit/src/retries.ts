import { CommandError } from '@parlour/protocol/client';
import { useEffect, useState } from 'preact/hooks';

const firstPauseMs = 1000;
const longestPauseMs = 16_000;
/** A failure that comes this long after the last try is a new trouble. */
const forgetAfterMs = 60_000;

/** How long the server asks to be left alone. Undefined where waiting would not help. */
function leastWait(error: unknown): number | undefined {
  if (!(error instanceof CommandError) || error.details?.reason === 'closed') return undefined;
  return error.details?.retryAfterMs ?? (error.code === 'unavailable' || error.code === 'internal' ? 0 : undefined);
}

/** Times the next try of a failed load. Pauses double, and are jittered so that a crowd does not return at once. */
export class Retries {
  #failures = 0;
  #triedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  schedule(error: unknown, retry: () => void): void {
    this.cancel();
    const waitMs = leastWait(error);
    if (waitMs === undefined) return;
    if (Date.now() - this.#triedAt > forgetAfterMs) this.#failures = 0;
    const pauseMs = Math.min(firstPauseMs * 2 ** this.#failures++, longestPauseMs);
    const delayMs = waitMs + (pauseMs * (1 + Math.random())) / 2;
    this.#triedAt = Date.now() + delayMs;
    this.#timer = setTimeout(retry, delayMs);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}

/** Calls `retry` a while after each new `error` that may pass, for as long as the component is shown. */
export function useRetries(error: unknown, retry: () => void): void {
  const [retries] = useState(() => new Retries());
  useEffect(() => {
    retries.schedule(error, retry);
    return () => retries.cancel();
  }, [retries, error]);
}
