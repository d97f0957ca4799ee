import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { waitAtMost } from '../clock/wait-at-most.ts';
import type { ConstantReader } from '../constants/constant.ts';
import type { LogBuffer } from './buffer.ts';
import { bufferEntries, flushDelay, repeatsPerMinute } from './constants.ts';
import type { Logger } from './logger.ts';

const batchSize = 200;
const closeGraceMs = 3000;

export interface WriterParts {
  readonly database: Database;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly logger: Logger;
  readonly logBuffer: LogBuffer;
  readonly nodeId: string;
}

export interface Writer {
  /** Stores what is waiting, as far as the database allows. Never rejects. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

/** Carries entries from the buffer to the database. It has a timer of its own, so that no paused task silences the log. */
export function startWriter({ database, clock, constants, logBuffer: buffer, nodeId, ...parts }: WriterParts): Writer {
  const logger = parts.logger.child({ component: 'logs' });
  let batch: ReturnType<LogBuffer['take']> = [];
  let flushing = Promise.resolve();
  let cancelTimer: Cancel | null = null;
  let failing = false;
  let closed = false;

  /** False if the batch was not stored. */
  async function storeBatch(): Promise<boolean> {
    try {
      await database.call('logs.append', { node: nodeId, entries: batch });
      batch = [];
      failing = false;
    } catch (error) {
      // Only the first failure is logged, or each would make an entry for the next.
      if (!failing) logger.warn({ err: error }, 'Log entries cannot be stored');
      failing = true;
      if (!(error instanceof DatabaseUnavailable)) buffer.countRefused(batch.splice(0).length);
    }
    return !failing;
  }

  /** Leaves what arrives meanwhile for the next round, so that it ends however busy the log is. */
  async function storeWaiting(): Promise<void> {
    if (batch.length > 0 && !(await storeBatch())) return;
    for (let left = buffer.size; left > 0; left -= batchSize) {
      batch = buffer.take(batchSize);
      if (!(await storeBatch())) return;
    }
  }

  async function drain(): Promise<void> {
    await storeWaiting();
    const losses = failing ? null : buffer.takeLosses();
    if (!losses) return;
    logger.warn(losses, `${losses.overflowed + losses.repeated + losses.refused} log entries were dropped`);
    await storeWaiting();
  }

  function flush(): Promise<void> {
    flushing = flushing.then(drain);
    return flushing;
  }

  function wake(): void {
    if (closed || cancelTimer) return;
    cancelTimer = clock.after(constants.get(flushDelay), async () => {
      await flush();
      cancelTimer = null;
      if (batch.length + buffer.size > 0) wake();
    });
  }

  buffer.attach({
    now: () => clock.now(),
    capacity: () => constants.get(bufferEntries),
    maxRepeats: () => constants.get(repeatsPerMinute),
    wake,
  });

  return {
    flush,
    close(): Promise<void> {
      closed = true;
      cancelTimer?.();
      return waitAtMost(clock, closeGraceMs, flush());
    },
  };
}
