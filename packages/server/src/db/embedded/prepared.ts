import { type PGlite, parse, protocol } from '@electric-sql/pglite';
import type { Queryable } from '../driver.ts';

/** Queries with lists vary without end. Past this many, new ones run unprepared. */
const MOST_STATEMENTS = 1000;

const { serialize } = protocol;
const RUN = Buffer.concat([serialize.describe({ type: 'P' }), serialize.execute({}), serialize.sync()]);

interface Statement {
  readonly name: string;
  readonly parameterTypes: readonly number[];
}

/**
 * PGlite's own `query` parses and plans every time, and enters WebAssembly six times to do it. This enters once. It
 * bypasses PGlite's mutex, so the caller runs one query at a time.
 */
export function createPreparedQuery(pglite: PGlite): Queryable['query'] {
  const statements = new Map<string, Statement>();

  async function prepare(text: string): Promise<Statement> {
    const name = statements.size < MOST_STATEMENTS ? `s${statements.size}` : '';
    const request = [serialize.parse({ name, text }), serialize.describe({ type: 'S', name }), serialize.sync()];
    const { messages } = await pglite.execProtocol(Buffer.concat(request));
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(messages) };
    if (name !== '') statements.set(text, statement);
    return statement;
  }

  function encode(value: unknown, type = 0): string | null {
    return value === null || value === undefined ? null : (pglite.serializers[type] ?? String)(value);
  }

  return async function query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    const { name, parameterTypes } = statements.get(text) ?? (await prepare(text));
    const values = parameters.map((value, index) => encode(value, parameterTypes[index]));
    const { messages } = await pglite.execProtocol(Buffer.concat([serialize.bind({ statement: name, values }), RUN]));
    return (parse.parseResults(messages, pglite.parsers)[0]?.rows ?? []) as Row[];
  };
}
