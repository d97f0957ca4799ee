import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  type DatabaseIntrospector,
  type DialectAdapter,
  Kysely,
  type Driver as KyselyDriver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Queryable } from './driver.ts';
import type { Views } from './schema/index.ts';

/** Kysely for single reads. `Database` owns the connections, so there is nothing to acquire or release. */
export function createViews(query: Queryable['query']): Kysely<Views> {
  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      return { rows: await query<Row>(sql, parameters) };
    },
    streamQuery: unsupported,
  };
  const driver: KyselyDriver = {
    acquireConnection: async (): Promise<DatabaseConnection> => connection,
    init: nothing,
    releaseConnection: nothing,
    destroy: nothing,
    beginTransaction: unsupported,
    commitTransaction: unsupported,
    rollbackTransaction: unsupported,
  };
  return new Kysely<Views>({
    dialect: {
      createDriver: (): KyselyDriver => driver,
      createAdapter: (): DialectAdapter => new PostgresAdapter(),
      createQueryCompiler: (): QueryCompiler => new PostgresQueryCompiler(),
      createIntrospector: (views: Kysely<unknown>): DatabaseIntrospector => new PostgresIntrospector(views),
    },
    // Keys inside jsonb values are data, and stay as they were written.
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

async function nothing(): Promise<void> {}

function unsupported(): never {
  throw new Error('Views are read one statement at a time: work that needs a transaction belongs in a procedure');
}
