import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { takeBackup, withOwner } from '../../src/db/backup/owner.ts';
import { restoreBackup } from '../../src/db/backup/restore.ts';
import { tablesHolding } from './accounts.ts';
import { createTestDatabase, type DatabaseKind, type TestDatabase } from './databases.ts';
import { scratchFolder } from './process.ts';
import { type SqlFiles, writeRelease } from './releases.ts';
import type { TestServer } from './server.ts';

const logger = pino({ level: 'silent' });

export async function freshDatabase(kind: DatabaseKind) {
  const database = await createTestDatabase(kind);
  onTestFinished(database.drop);
  return database;
}

export function scratchFile() {
  return join(scratchFolder(), 'parlour.backup');
}

/** As a build that ships `files` would see the database; by default, this build. */
async function settingsOf({ settings }: TestDatabase, files?: SqlFiles) {
  if (!files) return { ...settings, logger };
  const migrationsDir = scratchFolder();
  await writeRelease(migrationsDir, files);
  return { ...settings, logger, migrationsDir };
}

export async function backUp(database: TestDatabase, files?: SqlFiles) {
  const file = scratchFile();
  await takeBackup(await settingsOf(database, files), file);
  return file;
}

interface Restore {
  readonly files?: SqlFiles;
  readonly replace?: boolean;
  onLoading?(rows: number): void;
}

export async function restore(database: TestDatabase, file: string, options: Restore = {}) {
  const { files, replace = false, onLoading = () => {} } = options;
  return restoreBackup(await settingsOf(database, files), file, { replace, onChecking() {}, onLoading });
}

/** Every row of every lasting table, and every sequence, found and read without the code under test. */
export async function contentsOf({ settings }: TestDatabase): Promise<Record<string, string[]>> {
  return withOwner({ ...settings, logger }, (owner) =>
    owner.transact(async (transaction) => {
      const relations = await transaction.query<{ name: string; kind: string }>(`
        select oid::regclass::text as name, relkind::text as kind from pg_class
        where relkind in ('r', 'S') and relpersistence = 'p' and oid >= 16384
          and oid::regclass::text <> 'migrations.definition'`);
      const contents: Record<string, string[]> = {};
      for (const { name, kind } of relations) {
        const row = kind === 'S' ? '(last_value, is_called)' : 'whole';
        const rows = await transaction.query<{ text: string }>(`select ${row}::text as text from ${name} whole`);
        contents[name] = rows.map(({ text }) => text).sort();
      }
      return contents;
    }),
  );
}

/** The tables that hold this text. A live embedded database cannot be queried from outside, so its dump is searched. */
export async function findInTables(server: TestServer, text: string): Promise<string[]> {
  const { database } = server.components;
  if (database.kind === 'postgres') return tablesHolding(server, text);
  const sections = (await readText(Readable.from(database.dump()))).split(/^\{"table":"(.+)"\}$/m).slice(1);
  return sections.filter(
    (_, place) => place % 2 === 0 && sections[place + 1]?.toLowerCase().includes(text.toLowerCase()),
  );
}
