import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Database, DatabaseUnavailable } from '../src/db/database.ts';
import { allDatabaseKinds, createTestDatabase, type TestDatabase } from './support/databases.ts';
import { notes, openRelease } from './support/releases.ts';

describe.each(allDatabaseKinds)('reading and writing on %s', (kind) => {
  let test: TestDatabase;
  let database: Database;
  beforeAll(async () => {
    test = await createTestDatabase(kind);
    database = await openRelease(test, notes);
  });
  beforeEach(() => database.call('notes.clear', {}));
  afterAll(() => test.drop());

  const allNotes = () => database.views.selectFrom('notes.notes').selectAll().orderBy('id').execute();

  it('reads back what a procedure wrote, with columns in camel case and jsonb untouched', async () => {
    const note = {
      id: `'); --"名前 🎲`,
      writtenAt: 2 ** 53 - 1,
      body: { snake_key: [1, { camelKey: null }], text: '"\\' },
    };
    expect(await database.call('notes.addNote', note)).toBe(note.writtenAt);
    expect(await allNotes()).toEqual([note]);
    const query = database.views.selectFrom('notes.notes').select('id').where('writtenAt', '=', note.writtenAt);
    expect(await query.execute()).toEqual([{ id: note.id }]);
  });

  it('leaves an undefined argument to its default, and passes null as null', async () => {
    await database.call('notes.addNote', { id: 'a', writtenAt: undefined, body: [] });
    await database.call('notes.addNote', { body: null, writtenAt: 1, id: 'b' });
    expect(await allNotes()).toEqual([
      { id: 'a', writtenAt: 7, body: [] },
      { id: 'b', writtenAt: 1, body: null },
    ]);
  });

  it.each([[{ a: 1 }], [[1, 'two']], [5], [true], ['text'], ['5'], ['']])('carries %j through jsonb', async (value) => {
    expect(await database.call('notes.echo', { value })).toEqual(value);
  });

  it('gives null for a procedure that returns nothing', async () => {
    expect(await database.call('notes.clear', {})).toBeNull();
  });

  it('gives numbers for counts, sums and arrays of bigint', async () => {
    const { rows } = await sql`select count(*) as n, sum(x) as total, array_agg(x) as every
      from unnest(array[1, 2]::bigint[]) x`.execute(database.views);
    expect(rows).toEqual([{ n: 2, total: 3, every: [1, 2] }]);
  });

  it('takes a list as one parameter', async () => {
    for (const id of ['a', 'b,"', 'c']) await database.call('notes.addNote', { id });
    const query = database.views.selectFrom('notes.notes').select('id').orderBy('id');
    expect(await query.where(sql`id = any(${['b,"', 'c']})`).execute()).toEqual([{ id: 'b,"' }, { id: 'c' }]);
  });

  it('goes on answering after more different statements than it keeps prepared', async () => {
    for (let n = 0; n < 1100; n++) {
      expect((await sql`select ${sql.lit(n)} + ${1} as sum`.execute(database.views)).rows).toEqual([{ sum: n + 1 }]);
    }
  });

  it('fails one call of many without harming the rest, and does not call that an outage', async () => {
    const results = await Promise.allSettled(['a', 'a', 'b', 'c'].map((id) => database.call('notes.addNote', { id })));
    const failures = results.filter(({ status }) => status === 'rejected');
    expect(failures).toMatchObject([{ reason: { code: '23505' } }]);
    expect(await allNotes()).toHaveLength(3);
  });

  it('delivers notifications, and reports no gap on first listening', async () => {
    const heard = [];
    await database.listen(
      'News',
      (payload) => heard.push(payload),
      () => heard.push('gap'),
    );
    await database.call('notes.announce', { text: 'hello' });
    await expect.poll(() => heard).toEqual(['hello']);
  });

  it('finishes calls in flight when it closes, and is unavailable afterwards', async () => {
    const call = database.call('notes.addNote', { id: 'last' });
    await database.close();
    expect(await call).toBe(7);
    await expect(allNotes()).rejects.toThrow(DatabaseUnavailable);
    database = await openRelease(test, notes);
    expect(await allNotes()).toHaveLength(1);
  });
});
