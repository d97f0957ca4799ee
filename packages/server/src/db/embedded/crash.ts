import type { PGlite } from '@electric-sql/pglite';
import { DatabaseUnavailable } from '../outage.ts';

/** How Postgres leaves its main loop after an ordinary error. */
const ERROR_STATUS = 100;

/**
 * When its Postgres crashes, as on a failed write to the log, PGlite swallows the exception and calls the dead program
 * again for ever. This makes the query throw instead. After `onCrash` every query throws, and the instance must not be closed.
 */
export function throwOnCrash(pglite: PGlite, onCrash: () => void): void {
  const program = pglite.Module;
  const { _PostgresMainLoopOnce: loopOnce, stackRestore } = program;
  let crash: DatabaseUnavailable | undefined;
  program._PostgresMainLoopOnce = (): void => {
    if (crash) throw crash;
    try {
      loopOnce();
    } catch (cause) {
      if (isCrash(cause)) {
        crash = new DatabaseUnavailable('The embedded database crashed: check its disk', { cause });
        program.FS.quit();
        onCrash();
      }
      throw cause;
    }
  };
  // PGlite's `catch` begins with this call, so an exception from here leaves the loop.
  program.stackRestore = (pointer: number): number => {
    if (crash) throw crash;
    return stackRestore(pointer);
  };
}

/** An abort, or an exit. */
function isCrash(thrown: unknown): boolean {
  const { name, status } = Object(thrown);
  return name === 'RuntimeError' || (name === 'ExitStatus' && status !== ERROR_STATUS);
}
