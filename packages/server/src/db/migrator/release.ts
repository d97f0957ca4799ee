import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartupError } from '../../startup-error.ts';
import { reasonOf } from '../driver.ts';

export interface SqlFile {
  /** Its path under `migrations/`. */
  readonly name: string;
  readonly sql: string;
}

export interface Migration extends SqlFile {
  readonly revision: number;
  readonly checksum: string;
  /** The oldest build that can still serve the database once this migration has run. */
  readonly oldestRevision: number;
}

/** The database as one build wants it. */
export interface Release {
  /** The highest migration number. */
  readonly revision: number;
  readonly migrations: readonly Migration[];
  readonly definitions: readonly SqlFile[];
  readonly definitionsChecksum: string;
}

/** Searches upwards, since this code runs both from its source folder and bundled in `dist/`. */
export function findMigrations(from: string = dirname(fileURLToPath(import.meta.url))): string {
  const folder = join(from, 'migrations');
  if (existsSync(join(folder, '0001-migrations.sql'))) return folder;
  if (dirname(from) === from) throw new StartupError('The migrations folder is missing: install Parlour again.');
  return findMigrations(dirname(from));
}

export async function readRelease(folder: string = findMigrations()): Promise<Release> {
  const paths = await readdir(folder, { recursive: true });
  const names = paths.map((path) => path.replaceAll(sep, '/')).filter((name) => /(^|\/)[^./][^/]*\.sql$/.test(name));
  const files = await Promise.all(names.sort().map((name) => readSqlFile(folder, name)));
  const definitions = files.filter(({ name }) => name.startsWith('definitions/'));
  const migrations = files.filter((file) => !definitions.includes(file)).map(parseMigration);
  migrations.forEach((migration, index) => {
    const previous = migrations[index - 1];
    if (previous?.revision === migration.revision) {
      throw new StartupError(`Migrations ${previous.name} and ${migration.name} have the same number.`);
    }
  });
  return {
    revision: migrations.at(-1)?.revision ?? 0,
    migrations,
    definitions,
    definitionsChecksum: checksum(JSON.stringify(definitions)),
  };
}

async function readSqlFile(folder: string, name: string): Promise<SqlFile> {
  const text = await readFile(join(folder, name), 'utf8');
  // Git on Windows may check out CRLF; that must not change a checksum.
  return { name, sql: text.replaceAll('\r\n', '\n') };
}

function parseMigration(file: SqlFile): Migration {
  const number = /^(\d{4})-[a-z0-9-]+\.sql$/.exec(file.name)?.[1];
  if (number === undefined) throw new StartupError(`Migration ${file.name} must be named like 0012-topic.sql.`);
  const revision = Number(number);
  const declared = /^-- oldest-revision:(.*)$/m.exec(file.sql)?.[1]?.trim() ?? '0';
  if (!/^\d+$/.test(declared) || Number(declared) > revision) {
    throw new StartupError(`Migration ${file.name} must give a number up to ${revision} as its oldest-revision.`);
  }
  return { ...file, revision, checksum: checksum(file.sql), oldestRevision: Number(declared) };
}

function checksum(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Names the file, and the line where Postgres gives a position. */
export function fileFailure(file: SqlFile, cause: unknown): StartupError {
  const position = cause instanceof Error && 'position' in cause ? Number(cause.position) : 0;
  const line = position > 0 ? `:${file.sql.slice(0, position).split('\n').length}` : '';
  return new StartupError(`migrations/${file.name}${line} failed, and nothing was changed: ${reasonOf(cause)}`, {
    cause,
  });
}
