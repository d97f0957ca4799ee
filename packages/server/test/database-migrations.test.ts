import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { StartupError } from '../src/startup-error.ts';
import { createTestDatabase, databaseKinds, type TestDatabase } from './support/databases.ts';
import { notes, openRelease } from './support/releases.ts';

const labels = (text) => ({ 'definitions/notes/labels.sql': `create view notes.labels as select '${text}' as label;` });

describe.each(databaseKinds)('migrating on %s', (kind) => {
  let test: TestDatabase;
  beforeEach(async () => {
    test = await createTestDatabase(kind);
  });
  afterEach(() => test.drop());

  /** Starts a build that ships `files`, runs one query as the server, and stops. */
  async function start(files, query = 'select') {
    const database = await openRelease(test, files);
    try {
      return (await sql.raw(query).execute(database.views)).rows;
    } finally {
      await database.close();
    }
  }

  it('keeps the data when a later migration alters a column that a view reads', async () => {
    await start(notes, `select notes.add_note('a')`);
    const later = {
      ...notes,
      '0003-text.sql': 'alter table notes.note alter written_at type integer, drop body, add body jsonb',
    };
    expect(await start(later, 'select id, written_at from notes.notes')).toEqual([{ id: 'a', writtenAt: 7 }]);
  });

  it('remakes nothing for the same release checked out with CRLF', async () => {
    const identity = `select 'notes.notes'::regclass::oid::bigint as id`;
    const before = await start(notes, identity);
    const crlf = Object.fromEntries(Object.entries(notes).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]));
    expect(await start(crlf, identity)).toEqual(before);
  });

  it('replaces a changed definition and drops a deleted one', async () => {
    await start({ ...notes, ...labels('old') });
    expect(await start({ ...notes, ...labels('new') }, 'table notes.labels')).toEqual([{ label: 'new' }]);
    await expect(start(notes, 'table notes.labels')).rejects.toThrow('does not exist');
  });

  it('orders definitions that depend on each other across schemas, to make and to drop', async () => {
    const chain = {
      ...notes,
      '0003-early.sql': 'create schema early',
      'definitions/early/a.sql': `create function early.a() returns text language sql security definer set search_path = ''
        return (select label from early.b)`,
      'definitions/early/b.sql': 'create view early.b as table notes.labels',
    };
    await start({ ...chain, ...labels('one') });
    expect(await start({ ...chain, ...labels('two') }, 'select early.a()')).toEqual([{ a: 'two' }]);
  });

  it('names the definition at fault, not one that waits for it', async () => {
    const broken = {
      'definitions/notes/a.sql': 'create view notes.a as table notes.b',
      'definitions/notes/b.sql': 'create view notes.b as\ntable notes.typo',
    };
    await expect(start({ ...notes, ...broken })).rejects.toThrow(/definitions\/notes\/b\.sql:2 .*notes\.typo/);
  });

  it('changes nothing when a migration fails, and names its line', async () => {
    await start(notes, `select notes.add_note('a')`);
    const failure = start({
      ...notes,
      '0003-wipe.sql': 'delete from notes.note',
      '0004-bad.sql': 'select 1;\nselect nope',
    });
    await expect(failure).rejects.toThrow(StartupError);
    await expect(failure).rejects.toThrow(/0004-bad\.sql:2 .*"nope" does not exist/);
    expect(await start(notes, 'select id from notes.notes')).toEqual([{ id: 'a' }]);
  });

  it('refuses a migration that was edited or removed after it ran', async () => {
    const later = { ...notes, '0004-more.sql': 'select 1' };
    await start({ ...later, '0003-more.sql': 'select 1' });
    await expect(start({ ...later, '0003-more.sql': 'select 2' })).rejects.toThrow('0003-more.sql has changed');
    await expect(start(later)).rejects.toThrow('0003-more.sql has gone');
  });

  it('lets an older build serve a newer database without restoring its own definitions', async () => {
    await start({ ...notes, ...labels('new'), '0003-more.sql': '-- oldest-revision: 2' });
    expect(await start({ ...notes, ...labels('old') }, 'table notes.labels')).toEqual([{ label: 'new' }]);
  });

  it('refuses a build older than a migration allows', async () => {
    await start({ ...notes, '0003-more.sql': '-- oldest-revision: 3\nselect 1' });
    await expect(start(notes)).rejects.toThrow(/revision 2\) is too old .* needs revision 3/);
  });

  it("stops rather than drop an operator's own view", async () => {
    await start(notes);
    await test.query('create view public.report as table notes.notes');
    await expect(start({ ...notes, ...labels('new') })).rejects.toThrow(/cannot drop view notes\.notes/);
    expect(await test.query('table public.report')).toEqual([]);
  });

  it('takes back rights that someone gave on a table or a helper', async () => {
    await start(notes);
    await test.query('grant all on notes.note to public');
    await expect(start(notes, 'table notes.note')).rejects.toThrow('permission denied');
    await expect(start(notes, 'select notes.helper()')).rejects.toThrow('permission denied');
  });

  it.each([
    [{ '0002-twin.sql': '' }, 'have the same number'],
    [{ '3-short.sql': '' }, 'must be named like'],
    [{ '0003-more.sql': '-- oldest-revision: soon' }, 'must give a number up to 3'],
  ])('refuses the files %j', async (files, message) => {
    await expect(start({ ...notes, ...files })).rejects.toThrow(message);
  });
});
