import { afterAll, beforeAll } from 'vitest';
import { type Database, DatabaseUnavailable } from '../../src/db/database.ts';
import { createMigratedDatabase, type DatabaseKind, type TestDatabase } from './databases.ts';

/** One migrated database for all the tests of the surrounding `describe`. */
export function shareDatabase(kind: DatabaseKind): () => Database {
  let testDatabase: TestDatabase;
  let database: Database;
  beforeAll(async () => {
    testDatabase = await createMigratedDatabase(kind);
    database = await testDatabase.open();
  });
  afterAll(() => testDatabase.drop());
  return () => database;
}

export interface Line extends Database {
  /** While true, calls fail as they do in an outage. */
  cut: boolean;
  /** The procedures that were asked for, in order. */
  readonly calls: string[];
  /** Resolves once no call is in flight. */
  quiet(): Promise<void>;
}

/** One node's line to a real database, which a test can watch and cut. */
export function lineTo(database: Database): Line {
  const inFlight = new Set<Promise<unknown>>();
  const line: Line = {
    views: database.views,
    listen: (...args) => database.listen(...args),
    close: () => database.close(),
    cut: false,
    calls: [],
    call(name, args) {
      line.calls.push(name);
      if (line.cut) return Promise.reject(new DatabaseUnavailable('The line is cut'));
      const call = database.call(name, args).finally(() => inFlight.delete(call));
      inFlight.add(call);
      return call;
    },
    async quiet() {
      do {
        await Promise.allSettled(inFlight);
        await new Promise(setImmediate);
      } while (inFlight.size > 0);
    },
  };
  return line;
}
