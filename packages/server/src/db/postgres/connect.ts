import postgres, { type Options, type PostgresType, type Sql } from 'postgres';
import { parsers } from '../driver.ts';

type Types = Record<string, PostgresType>;

const types: Types = Object.fromEntries(
  Object.entries(parsers).map(([id, parse]) => [
    `type${id}`,
    { to: Number(id), from: [Number(id)], serialize: String, parse },
  ]),
);

/** A pool that connects when first used. Its time-outs are in seconds. */
export function connect(url: string, options: Options<Types>): Sql {
  return postgres(url, {
    types,
    // By default notices go to stdout, and the pause between reconnections grows to twenty seconds.
    onnotice: (): void => {},
    backoff: (attempts: number): number => Math.min(0.02 * 2 ** attempts, 1) * (0.5 + Math.random() / 2),
    keep_alive: 10,
    ...options,
    connection: { application_name: 'parlour', ...options.connection },
  });
}

/** Prepared, unless the pool was made with `prepare: false`. */
export function run<Row>(sql: Pick<Sql, 'unsafe'>, text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
  return sql.unsafe<Row[]>(text, parameters as never[], { prepare: true, simple: false });
}
