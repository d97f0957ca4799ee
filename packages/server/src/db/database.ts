import type { Kysely } from 'kysely';
import { quoteName } from './driver.ts';
import { DatabaseUnavailable, isStorageFailure } from './outage.ts';
import type { Procedures, Views } from './schema/index.ts';
import { createViews } from './views.ts';

/** For the parts of a read that Kysely's builder cannot say. Values in it are sent as parameters. */
export { sql } from 'kysely';
export { reasonOf } from './driver.ts';
export { DatabaseUnavailable };

/** All that the rest of the server may do to Postgres: read views, call procedures, and listen. */
export abstract class Database {
  readonly views: Kysely<Views> = createViews((text, parameters) => this.query(text, parameters));
  /** By procedure and shape of arguments. Both come from code, so the map stays small. */
  private readonly statements = new Map<string, string>();
  /** The last write for which the disk had no room, until it is seen to fit. */
  private unstored: { readonly text: string; readonly values: readonly unknown[] } | null = null;
  private rehearsal: Promise<void> | null = null;

  /**
   * Calls a procedure in a transaction of its own, and resolves once that has committed. The argument `fooBar` is
   * passed as `p_foo_bar`; objects and arrays travel as `jsonb`.
   */
  async call<Name extends keyof Procedures>(
    name: Name,
    args: Procedures[Name]['args'],
  ): Promise<Procedures[Name]['result']> {
    const given = Object.entries(args).filter(([, value]) => value !== undefined);
    const values: unknown[] = [];
    let shape: string = name;
    for (const [key, value] of given) {
      const json = isJson(value);
      shape += (json ? ';' : ',') + key;
      values.push(json ? JSON.stringify(value) : value);
    }
    let statement = this.statements.get(shape);
    if (statement === undefined) {
      statement = writeStatement(name, given);
      this.statements.set(shape, statement);
    }
    if (this.unstored) await this.requireStorage(this.unstored.text, this.unstored.values);
    const [row] = await this.write<{ result: Procedures[Name]['result'] }>(statement, values).catch(
      (error: unknown) => {
        if (isStorageFailure(error)) this.unstored = { text: statement, values };
        throw error;
      },
    );
    if (row === undefined) throw new Error(`${name} returned no row: a procedure returns one value, never a set`);
    return row.result;
  }

  /** `onGap` runs whenever notifications may have been missed, as after a reconnection. */
  abstract listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void>;

  abstract close(): Promise<void>;

  /** Runs one statement as the restricted role. */
  protected abstract query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;

  /** Runs one statement that may write, as the restricted role. */
  protected abstract write<Row>(text: string, parameters: readonly unknown[]): Promise<Row[]>;

  /** Runs such a statement, and rolls it back. */
  protected abstract rehearse(text: string, parameters: readonly unknown[]): Promise<void>;

  /**
   * On a full disk a heartbeat, which overwrites a row, still commits, so clocks would run while moves fail. All writes
   * are therefore refused until the one that failed would succeed.
   */
  private requireStorage(text: string, values: readonly unknown[]): Promise<void> {
    this.rehearsal ??= this.rehearse(text, values)
      .catch((error: unknown) => {
        if (error instanceof DatabaseUnavailable) throw error;
      })
      .then(() => {
        this.unstored = null;
      })
      .finally(() => {
        this.rehearsal = null;
      });
    return this.rehearsal;
  }
}

function writeStatement(name: string, args: readonly [string, unknown][]): string {
  const procedure = snakeCase(name).split('.').map(quoteName).join('.');
  // By way of text, because a string bound to jsonb would be encoded a second time.
  const list = args.map(
    ([key, value], index) =>
      `${quoteName(`p_${snakeCase(key)}`)} => $${index + 1}${isJson(value) ? '::text::jsonb' : ''}`,
  );
  return `select ${procedure}(${list.join(', ')}) as result`;
}

function isJson(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !(value instanceof Uint8Array);
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
