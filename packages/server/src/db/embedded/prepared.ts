import { type PGlite, parse, protocol } from '@electric-sql/pglite';

/** Queries with lists vary without end. Past this many, new ones run unprepared. */
const MAX_STATEMENTS = 1000;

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
export class PreparedStatements {
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly pglite: PGlite) {}

  async query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
    const { name, parameterTypes } = this.statements.get(text) ?? (await this.prepare(text));
    const values = parameters.map((value, index) => this.encode(value, parameterTypes[index]));
    const { messages } = await this.pglite.execProtocol(
      Buffer.concat([serialize.bind({ statement: name, values }), RUN]),
    );
    return (parse.parseResults(messages, this.pglite.parsers)[0]?.rows ?? []) as Row[];
  }

  private async prepare(text: string): Promise<Statement> {
    const name = this.statements.size < MAX_STATEMENTS ? `s${this.statements.size}` : '';
    const request = [serialize.parse({ name, text }), serialize.describe({ type: 'S', name }), serialize.sync()];
    const { messages } = await this.pglite.execProtocol(Buffer.concat(request));
    const statement = { name, parameterTypes: parse.parseDescribeStatementResults(messages) };
    if (name !== '') this.statements.set(text, statement);
    return statement;
  }

  private encode(value: unknown, type = 0): string | null {
    return value === null || value === undefined ? null : (this.pglite.serializers[type] ?? String)(value);
  }
}
