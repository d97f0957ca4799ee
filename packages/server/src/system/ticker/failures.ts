import { DatabaseUnavailable } from '../../db/database.ts';
import type { Logger } from '../logger/logger.ts';

/** `job` names what was tried: a task, or one of the ticker's own calls. */
export interface Failures {
  failed(job: string, error: unknown): void;
  succeeded(job: string): void;
}

/** Logs each failure, but an outage of the database only as it begins and ends. */
export function createFailures(logger: Logger): Failures {
  // Only the success of one of these shows that the database is back: other jobs may never touch it.
  const stranded = new Set<string>();

  return {
    failed(job: string, error: unknown): void {
      if (!(error instanceof DatabaseUnavailable)) {
        logger.error({ err: error, task: job }, 'A task failed');
        return;
      }
      if (stranded.size === 0) logger.warn({ err: error }, 'The database is away, and tasks wait for it');
      stranded.add(job);
    },

    succeeded(job: string): void {
      if (!stranded.has(job)) return;
      stranded.clear();
      logger.info('The database is back, and tasks go on');
    },
  };
}
