import type { Database } from './database.ts';

export interface Queryable {
  /** Runs one statement, and gives its rows with their columns named as in SQL. */
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

/** What postgres.js and PGlite each supply for serving, as the restricted role. */
export interface Driver extends Queryable, Pick<Database, 'listen' | 'close'> {}

/** An open transaction of the database's owner. */
export interface OwnerTransaction extends Queryable {
  /** Runs any number of statements, without parameters. */
  script(text: string): Promise<void>;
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
  return (error instanceof Error ? error.message || codeOf(error) : String(error)).replace(/\s+/g, ' ');
}
