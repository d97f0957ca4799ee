import type { ErrorCode } from '../errors.ts';
import { CommandError } from './command-error.ts';
import type { SessionClient } from './session-client.ts';
import { retryDelay, type Timers } from './timers.ts';

export function isRefusal(error: unknown, ...codes: ErrorCode[]): error is CommandError {
  return error instanceof CommandError && codes.includes(error.code);
}

/** Makes a call again, until the client closes, for as long as it fails in a way that passes. */
export async function persist<Output>(
  client: SessionClient,
  timers: Timers,
  call: () => Promise<Output>,
): Promise<Output> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (error) {
      const waitMs = isRefusal(error, 'rate_limited') ? error.details?.retryAfterMs : undefined;
      const passes = waitMs !== undefined || isRefusal(error, 'unavailable', 'maintenance');
      if (!passes || client.status === 'closed') throw error;
      await rest(client, timers, Math.max(waitMs ?? 0, retryDelay(failures)));
    }
  }
}

/** Ends early when the client closes, so that no timer keeps a stopped program alive. */
export function rest(client: SessionClient, timers: Timers, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const cancelTimer = timers.after(client.status === 'closed' ? 0 : ms, end);
    const stopListening = client.on('status', (status) => status === 'closed' && end());
    function end(): void {
      cancelTimer();
      stopListening();
      resolve();
    }
  });
}
