export interface Queryable {
  /** Runs one statement, and gives its rows with their columns named as in SQL. */
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

/** An open transaction of the database's owner. */
export interface OwnerTransaction extends Queryable {
  /** Runs any number of statements, without parameters. */
  script(text: string): Promise<void>;
}

/** Fits the ticker's `Task`, which this layer may not import. */
export interface DatabaseTask {
  readonly name: string;
  readonly description: string;
  readonly schedule: { readonly cron: string };
  readonly scope: 'node';
  run(signal: AbortSignal): Promise<void>;
}

const INT8 = 20;
const NUMERIC = 1700;
const VOID = 2278;

/** By type id, where the two libraries would otherwise give strings or disagree. */
export const parsers: Readonly<Record<number, (text: string) => unknown>> = {
  [INT8]: Number,
  [NUMERIC]: Number,
  [VOID]: (): null => null,
};

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** An error's SQLSTATE, or its Node or postgres.js code; empty when it has none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';
}

/** An error's message on one line. Node leaves it empty when every address of a host has refused. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error).replace(/\s+/g, ' ');
  // This is all that postgres.js says when it wanted a primary. A connection that was once open has a `cause`.
  if (codeOf(error) === 'CONNECTION_DESTROYED' && !('cause' in error)) return 'it is a read-only standby';
  return (error.message || codeOf(error)).replace(/\s+/g, ' ');
}

/** Runs a script that may fail with one of the given SQLSTATEs. That error is returned, and the transaction goes on. */
export async function tryScript(owner: OwnerTransaction, sql: string, codes: readonly string[]): Promise<Error | null> {
  await owner.script('savepoint attempt');
  try {
    await owner.script(sql);
  } catch (error) {
    if (!(error instanceof Error) || !codes.includes(codeOf(error))) throw error;
    await owner.script('rollback to savepoint attempt; release savepoint attempt');
    return error;
  }
  await owner.script('release savepoint attempt');
  return null;
}
