import type { Database } from './database.ts';
import { type Queryable, quoteName } from './driver.ts';
import type { Procedures } from './schema/index.ts';

export function createCall(source: Queryable): Database['call'] {
  // By procedure and shape of arguments, both of which come from code: the map stays small.
  const statements = new Map<string, string>();

  return async function call<Name extends keyof Procedures>(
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
    let statement = statements.get(shape);
    if (statement === undefined) {
      statement = writeStatement(name, given);
      statements.set(shape, statement);
    }
    const [row] = await source.query<{ result: Procedures[Name]['result'] }>(statement, values);
    if (row === undefined) throw new Error(`${name} returned no row: a procedure returns one value, never a set`);
    return row.result;
  };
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
