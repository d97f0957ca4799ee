import { codeOf, reasonOf } from './driver.ts';

/**
 * An outage: the database cannot commit a write, through no fault of the write. A call that fails this way may or may
 * not have committed.
 */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';
}

/** Connection failures, exhausted resources, shutdown or cancellation, I/O errors, read-only, and a lock's time-out. */
const OUTAGE_STATE = /^(08|53|57|58|25006|55P03)/;
/** From postgres.js, from TLS, and from the operating system (`ECONNREFUSED`, but not Node's other `ERR_…`). */
const OUTAGE_CODE = /^(CONNECTION_|CANCEL_|(ERR_)?(TLS|SSL)_|E(?!RR_))|CERT|_TIMEOUT$|^57014$/;
/** A full disk or quota, and I/O errors. */
const STORAGE_STATE = /^(53100|58)/;

/** Throws a driver's error again, as `DatabaseUnavailable` if it means an outage. */
export function rethrow(error: unknown): never {
  throw isOutage(error)
    ? new DatabaseUnavailable(`Postgres is unavailable: ${reasonOf(error)}`, { cause: error })
    : error;
}

/** Whether an outage is of the kind that fails one write, and lets through another that needs no new space. */
export function isStorageFailure(error: unknown): boolean {
  return error instanceof DatabaseUnavailable && STORAGE_STATE.test(codeOf(error.cause));
}

function isOutage(error: unknown): boolean {
  if (!(error instanceof Error && 'severity' in error)) return OUTAGE_CODE.test(codeOf(error));
  return error.severity === 'FATAL' || error.severity === 'PANIC' || OUTAGE_STATE.test(codeOf(error));
}
