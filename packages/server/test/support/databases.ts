import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { openFolder } from '../../src/db/embedded/folder.ts';
import { lockFolder } from '../../src/db/embedded/lock.ts';
import { type DatabaseSettings, type OpenDatabase, openDatabase } from '../../src/db/open.ts';
import { connect, run } from '../../src/db/postgres/connect.ts';

export type DatabaseKind = OpenDatabase['kind'];
type Row = Record<string, unknown>;

export interface TestDatabase {
  readonly settings: { readonly url?: string; readonly dataDir: string };
  /** Opens it as the server does. The database is empty until this, or a server, has migrated it. */
  open(overrides?: Partial<DatabaseSettings>): Promise<OpenDatabase>;
  /** Runs one statement as the owner. An embedded database must be closed meanwhile. */
  query<Result = Row>(sql: string, parameters?: readonly unknown[]): Promise<Result[]>;
  /** Closes whatever `open` gave, and deletes the database. */
  drop(): Promise<void>;
}

const root = fileURLToPath(new URL('../../../..', import.meta.url));
const logger = pino({ level: 'silent' });
const sharedCluster = process.env.TEST_DATABASE_URL ?? '';

export const hasPostgres = sharedCluster !== '';
export const databaseKinds: readonly DatabaseKind[] = hasPostgres ? ['embedded', 'postgres'] : ['embedded'];

/** A database of the test's own. `clusterUrl` puts it in a cluster from `startCluster` instead of the shared one. */
export async function createTestDatabase(
  kind: DatabaseKind,
  clusterUrl: string = sharedCluster,
): Promise<TestDatabase> {
  const dataDir = await mkdtemp(join(tmpdir(), 'parlour-test-'));
  const name = `parlour_test_${randomBytes(6).toString('hex')}`;
  const url = kind === 'postgres' ? await createInCluster(clusterUrl, name) : undefined;
  if (url === undefined) await cp(await embeddedTemplate(), dataDir, { recursive: true });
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

async function createInCluster(clusterUrl: string, name: string): Promise<string> {
  if (clusterUrl === '') throw new Error('There is no Postgres: skip this test unless hasPostgres');
  await queryPostgres(clusterUrl, `create database ${name} template template0 encoding 'UTF8'`);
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

/** Setting PGlite up takes seconds, so it is done once per version. Nothing is migrated here, so it cannot go stale. */
async function embeddedTemplate(): Promise<string> {
  const manifest = await readFile(join(root, 'node_modules/@electric-sql/pglite/package.json'), 'utf8');
  const cache = join(root, 'node_modules/.cache/parlour');
  const template = join(cache, `pglite-${JSON.parse(manifest).version}`);
  if (existsSync(template)) return template;
  await mkdir(cache, { recursive: true });
  const aside = await mkdtemp(`${template}-`);
  await (await openFolder(aside, logger)).close();
  await rename(aside, template).catch(async (error: unknown) => {
    // Another worker got there first.
    if (!existsSync(template)) throw error;
    await rm(aside, { recursive: true });
  });
  return template;
}
