import type { Kysely } from 'kysely';
import { quoteName } from './driver.ts';
import type { Procedures, Views } from './schema/index.ts';
import { createViews } from './views.ts';

/** For the parts of a read that Kysely's builder cannot say. Values in it are sent as parameters. */
export { sql } from 'kysely';

/** All that the rest of the server may do to Postgres: read views, call procedures, and listen. */
export abstract class Database {
  readonly views: Kysely<Views> = createViews((text, parameters) => this.query(text, parameters));
  /** By procedure and shape of arguments. Both come from code, so the map stays small. */
  private readonly statements = new Map<string, string>();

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
    const [row] = await this.query<{ result: Procedures[Name]['result'] }>(statement, values);
    if (row === undefined) throw new Error(`${name} returned no row: a procedure returns one value, never a set`);
    return row.result;
  }

  /** `onGap` runs whenever notifications may have been missed, as after a reconnection. */
  abstract listen(channel: string, onNotify: (payload: string) => void, onGap: () => void): Promise<void>;

  abstract close(): Promise<void>;

  /** Runs one statement as the restricted role. */
  protected abstract query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
}

/** Postgres could not be reached, or did not answer. A call that fails this way may or may not have committed. */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';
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
