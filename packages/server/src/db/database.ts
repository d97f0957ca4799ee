import type { Kysely } from 'kysely';
import type { Procedures, Views } from './schema/index.ts';

/** For the parts of a read that Kysely's builder cannot say. Values in it are sent as parameters. */
export { sql } from 'kysely';

/** All that the rest of the server may do to Postgres: read views, call procedures, and listen. */
export interface Database {
  readonly views: Kysely<Views>;
  /**
   * Calls a procedure in a transaction of its own, and resolves once that has committed. The argument `fooBar` is
   * passed as `p_foo_bar`; objects and arrays travel as `jsonb`.
   */
  call<Name extends keyof Procedures>(name: Name, args: Procedures[Name]['args']): Promise<Procedures[Name]['result']>;
  /** `onGap` runs whenever notifications may have been missed, as after a reconnection. */
  listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void>;
  close(): Promise<void>;
}

/** Postgres could not be reached, or did not answer. A call that fails this way may or may not have committed. */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';
}
