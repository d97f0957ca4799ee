import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { openFolder } from '../../src/db/embedded/folder.ts';
import { lockFolder } from '../../src/db/embedded/lock.ts';
import { type DatabaseSettings, type OpenDatabase, openDatabase } from '../../src/db/open.ts';
import { connect, run } from '../../src/db/postgres/connect.ts';
import { copyFolder, emptyFolder, migratedFolder, migratedTemplate } from './templates.ts';

export type DatabaseKind = OpenDatabase['kind'];
type Row = Record<string, unknown>;

export interface TestDatabase {
  readonly settings: { readonly url?: string; readonly dataDir: string };
  /** Opens it as the server does, which migrates it if it is empty. */
  open(overrides?: Partial<DatabaseSettings>): Promise<OpenDatabase>;
  /** Runs one statement as the owner. An embedded database must be closed meanwhile. */
  query<Result = Row>(sql: string, parameters?: readonly unknown[]): Promise<Result[]>;
  /** Closes whatever `open` gave, and deletes the database. */
  drop(): Promise<void>;
}

const logger = pino({ level: 'silent' });
const sharedCluster = process.env.TEST_DATABASE_URL ?? '';

export const hasPostgres = sharedCluster !== '';
export const allDatabaseKinds: readonly DatabaseKind[] = hasPostgres ? ['embedded', 'postgres'] : ['embedded'];
/** Those that a flow is tried on. A quick run takes one, since each start of the embedded database costs seconds. */
export const databaseKinds = process.env.PARLOUR_QUICK_TESTS ? allDatabaseKinds.slice(-1) : allDatabaseKinds;

/** An empty database of the test's own. `clusterUrl` puts it in a cluster from `startCluster` instead of the shared one. */
export async function createTestDatabase(
  kind: DatabaseKind,
  clusterUrl: string = sharedCluster,
): Promise<TestDatabase> {
  return copyOf(kind, kind === 'postgres' ? 'template0' : await emptyFolder(), clusterUrl);
}

/** A database of the test's own that this build has migrated. It is much quicker than migrating an empty one. */
export async function createMigratedDatabase(kind: DatabaseKind): Promise<TestDatabase> {
  if (kind === 'postgres') requirePostgres(sharedCluster);
  return copyOf(kind, await (kind === 'postgres' ? migratedTemplate(sharedCluster) : migratedFolder()), sharedCluster);
}

/** `template` is the name of a database in the cluster, or an embedded database's folder. */
async function copyOf(kind: DatabaseKind, template: string, clusterUrl: string): Promise<TestDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'parlour-test-'));
  const name = `parlour_test_${randomBytes(6).toString('hex')}`;
  const url = kind === 'postgres' ? await createInCluster(clusterUrl, name, template) : undefined;
  if (url === undefined) copyFolder(template, dataDir);
  const settings = url === undefined ? { dataDir } : { url, dataDir };
  const opened: OpenDatabase[] = [];

  return {
    settings,
    async open(overrides: Partial<DatabaseSettings> = {}): Promise<OpenDatabase> {
      const database = await openDatabase({ ...settings, logger, ...overrides });
      opened.push(database);
      return database;
    },
    query<Result>(sql: string, parameters: readonly unknown[] = []): Promise<Result[]> {
      return url === undefined ? queryEmbedded(dataDir, sql, parameters) : queryPostgres(url, sql, parameters);
    },
    async drop(): Promise<void> {
      await Promise.all(opened.map((database) => database.close()));
      await rm(dataDir, { recursive: true, force: true });
      if (url === undefined) return;
      await queryPostgres(clusterUrl, `drop database if exists ${name} with (force)`);
      await queryPostgres(clusterUrl, `drop role if exists ${name}_server`);
    },
  };
}

function requirePostgres(clusterUrl: string): void {
  if (clusterUrl === '') throw new Error('There is no Postgres: skip this test unless hasPostgres');
}

async function createInCluster(clusterUrl: string, name: string, template: string): Promise<string> {
  requirePostgres(clusterUrl);
  await queryPostgres(clusterUrl, `create database ${name} template ${template} encoding 'UTF8'`);
  return Object.assign(new URL(clusterUrl), { pathname: name }).href;
}

async function queryPostgres<Result>(url: string, text: string, parameters?: readonly unknown[]): Promise<Result[]> {
  const sql = connect(url, { max: 1 });
  try {
    return [...(await run<Result>(sql, text, parameters))];
  } finally {
    await sql.end();
  }
}

async function queryEmbedded<Result>(dataDir: string, text: string, parameters: readonly unknown[]): Promise<Result[]> {
  const unlock = await lockFolder(dataDir);
  const pglite = await openFolder(dataDir, logger);
  try {
    return (await pglite.query<Result>(text, [...parameters])).rows;
  } finally {
    await pglite.close();
    await unlock();
  }
}
