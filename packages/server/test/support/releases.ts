import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findMigrations } from '../../src/db/migrator/release.ts';
import type { DatabaseSettings, OpenDatabase } from '../../src/db/open.ts';
import type { TestDatabase } from './databases.ts';

export type SqlFiles = Record<string, string>;

const definer = `security definer set search_path = ''`;

/** A small release, so that tests of the database layer do not depend on the product's schema. */
export const notes: SqlFiles = {
  '0002-notes.sql': `create schema notes;
    create table notes.note (id text primary key, written_at bigint not null, body jsonb);`,
  'definitions/notes/notes.sql': 'create view notes.notes as select * from notes.note;',
  'definitions/notes/add_note.sql': `create function notes.add_note(p_id text, p_written_at bigint default 7, p_body jsonb default null)
    returns bigint language sql ${definer}
    as $$ insert into notes.note values (p_id, p_written_at, p_body) returning written_at $$;`,
  'definitions/notes/clear.sql': `create function notes.clear() returns void language sql ${definer}
    as $$ delete from notes.note $$;`,
  'definitions/notes/echo.sql': `create function notes.echo(p_value jsonb) returns jsonb language sql ${definer}
    as $$ select p_value $$;`,
  'definitions/notes/announce.sql': `create function notes.announce(p_text text) returns void language sql ${definer}
    as $$ select pg_notify('News', p_text) $$;`,
  'definitions/notes/helper.sql': 'create function notes.helper() returns integer language sql as $$ select 1 $$;',
};

/** Writes `files` into `folder`, beside the migrator's own first migration. */
export async function writeRelease(folder: string, files: SqlFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  await copyFile(join(findMigrations(), '0001-migrations.sql'), join(folder, '0001-migrations.sql'));
  for (const [name, sql] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), sql);
  }
}

/** Opens the database as a build that ships `files` would. */
export async function openRelease(
  database: TestDatabase,
  files: SqlFiles,
  overrides: Partial<DatabaseSettings> = {},
): Promise<OpenDatabase> {
  const migrationsDir = await mkdtemp(join(tmpdir(), 'parlour-release-'));
  try {
    await writeRelease(migrationsDir, files);
    return await database.open({ migrationsDir, ...overrides });
  } finally {
    await rm(migrationsDir, { recursive: true });
  }
}
