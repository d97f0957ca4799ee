import type { Cancel, Clock } from '../clock/clock.ts';
import type { Logger } from '../logger/logger.ts';
import { encodeHint, makeBodies } from './payloads.ts';

/** Each notifying transaction takes a cluster-wide lock, so a busy node lets hints gather between two. */
const pauseMs = 4;
const pauseAloneMs = 100;
const retryMs = 500;
const maxPendingHints = 20_000;

export interface Publisher {
  publish(topic: string, hint: string): void;
  /** Sends what is pending, and takes no more. */
  close(): Promise<void>;
}

interface Dependencies {
  send(bodies: readonly string[]): Promise<unknown>;
  /** While no other node has been heard from, nobody is likely to be waiting, and hints gather for longer. */
  seemsAlone?(): boolean;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** Gathers hints and sends them one call at a time. When it must drop some, it tells the other nodes of a gap. */
export function createPublisher({ send, seemsAlone, clock, logger }: Dependencies): Publisher {
  const pending = new Set<string>();
  let hasGap = false;
  let failing = false;
  let closed = false;
  let draining: Promise<void> | null = null;
  let endPause: Cancel = () => {};

  async function flush(): Promise<void> {
    const bodies = makeBodies(pending, hasGap);
    pending.clear();
    hasGap = false;
    try {
      await send(bodies);
      if (failing) logger.info('Hints reach the other nodes again');
      failing = false;
    } catch (error) {
      if (!failing) logger.warn({ err: error }, 'Hints cannot be sent, so the other nodes may lag');
      failing = true;
      hasGap = !closed;
    }
  }

  function pause(): Promise<void> {
    return new Promise((resolve) => {
      const gatherMs = seemsAlone?.() ? pauseAloneMs : pauseMs;
      const cancel = clock.after(failing ? retryMs : gatherMs, resolve);
      endPause = () => {
        cancel();
        resolve();
      };
    });
  }

  async function drain(): Promise<void> {
    // One commit releases many hints in the same turn of the event loop.
    await new Promise(setImmediate);
    while (pending.size > 0 || hasGap) {
      await flush();
      if (!closed) await pause();
    }
    draining = null;
  }

  return {
    publish(topic: string, hint: string): void {
      if (closed) return;
      if (pending.size < maxPendingHints) pending.add(encodeHint(topic, hint));
      else hasGap = true;
      draining ??= drain();
    },

    async close(): Promise<void> {
      closed = true;
      endPause();
      await draining;
    },
  };
}
