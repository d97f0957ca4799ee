import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBackup, writeBackup } from '../src/db/backup/file.ts';
import { ContentReader } from '../src/db/backup/format.ts';
import { backUp, contentsOf, freshDatabase, restore, scratchFile } from './support/backups.ts';
import { databaseKinds } from './support/databases.ts';
import { openRelease } from './support/releases.ts';

const first = {
  '0002-notes.sql': `create schema notes;
    create table notes.note (
      id bigint generated always as identity primary key,
      answers bigint references notes.note,
      "order" text,
      length integer generated always as (length("order")) stored,
      tags text[], body jsonb, picture bytea, weight float8
    );
    create table notes.comment (note_id bigint not null references notes.note);
    create table notes.tally (alone boolean primary key default true, notes integer not null);
    insert into notes.tally (notes) values (0);
    create function notes.count_note() returns trigger language plpgsql
      as $$ begin update notes.tally set notes = notes + 1; return new; end $$;
    create trigger counting after insert on notes.note for each row execute function notes.count_note();
    create unlogged table notes.draft (text text);`,
};
const second = {
  ...first,
  '0003-titles.sql': `alter table notes.note rename "order" to title; update notes.note set title = upper(title);`,
  'definitions/notes/notes.sql': 'create view notes.notes as select id, title from notes.note;',
};

const awkward = [
  '',
  'a\nb\r\n',
  '\t',
  '\\',
  '\\N',
  '\\.',
  'null',
  '"{,}\'',
  '🂡👩‍👩‍👧',
  '\u2028\u0001',
  '{"sha256":""}',
  null,
];

/** A backup of `first`, in format 1. Every later release must restore it, so it never changes. */
const fixture = readFileSync(new URL('fixtures/backup-format-1.jsonl', import.meta.url));
const seeded = { seed: 6, numRuns: 150 };

function fileOf(bytes: Buffer) {
  const file = scratchFile();
  writeFileSync(file, bytes);
  return file;
}

/** The fixture with one change, and a checksum to match. */
function altered(from: string, to: string) {
  const content = fixture.toString().replace(from, to).replace(/.*\n$/, '');
  const sha256 = createHash('sha256').update(content).digest('hex');
  return fileOf(gzipSync(`${content}${JSON.stringify({ sha256 })}\n`));
}

function flip(bytes: Buffer, at: number) {
  return Buffer.from(bytes.map((byte, index) => (index === at ? byte ^ 0xff : byte)));
}

describe.each(databaseKinds)('on %s', (kind) => {
  it('keeps awkward values, sequences, keys and triggers, and leaves unlogged tables out', async () => {
    const [source, target] = [await freshDatabase(kind), await freshDatabase(databaseKinds.at(-1))];
    const fill = `insert into notes.note ("order", tags, body, picture, weight)
      select text, array[text, null], to_jsonb(text), '\\x000aff', 0.1::float8 + 0.2
      from jsonb_array_elements_text($json$${JSON.stringify(awkward)}$json$) text;
      select setval('notes.note_id_seq', 9007199254740993);
      insert into notes.note (body, "order") values ('null', repeat('é', 400000));
      insert into notes.note ("order") select repeat(n::text, 20) from generate_series(1, 5000) n;
      update notes.note set answers = 3 - id where id <= 2;
      insert into notes.comment values (1), (1);
      insert into notes.draft values ('unsaved');`;
    // Filled by a migration that is then forgotten, so that the restore cannot lean on it.
    await (await openRelease(source, { ...first, '0003-fill.sql': fill })).close();
    await source.query('delete from migrations.migration where revision = 3');

    const file = await backUp(source, first);
    await restore(target, file, { files: first });
    const contents = await contentsOf(target);
    expect(contents['notes.note']).toHaveLength(awkward.length + 5001);
    expect(contents).toEqual(await contentsOf(source));
    expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(/unsaved|migrations\.migration/);
    await expect(target.query('insert into notes.comment values (0)')).rejects.toThrow('foreign key');
    await target.query('insert into notes.note default values');
    expect(await target.query('select notes from notes.tally')).toEqual([{ notes: awkward.length + 5002 }]);
  });

  it('restores a backup of an earlier release, and migrates its rows', async () => {
    const database = await freshDatabase(kind);
    await restore(database, fileOf(gzipSync(fixture)), { files: second });
    const served = await openRelease(database, second);
    expect(await served.views.selectFrom('notes.notes').selectAll().orderBy('id').execute()).toEqual([
      { id: 1, title: 'ONE\nTWO' },
      { id: 2, title: null },
    ]);
  });

  it('changes nothing when a restore fails half-way', async () => {
    const database = await freshDatabase(kind);
    await (await openRelease(database, second)).close();
    const before = await contentsOf(database);
    const orphan = altered('{"table":"notes.comment"}\n["1"]', '{"table":"notes.comment"}\n["7"]');
    await expect(restore(database, orphan, { files: second })).rejects.toThrow('foreign key');
    expect(await contentsOf(database)).toEqual(before);
  });
});

it("leaves an operator's own tables alone, and stops at their view", async () => {
  const database = await freshDatabase(databaseKinds.at(-1));
  await (await openRelease(database, first)).close();
  await database.query('create table public.own as select 1 as n');
  const file = await backUp(database, first);
  await restore(database, file, { files: first });
  await database.query('create view public.report as select n, id from public.own left join notes.note on true');
  await expect(restore(database, file, { files: first })).rejects.toThrow('depend');
  expect(await database.query('select n from public.report')).toEqual([{ n: 1 }]);
});

it.each([
  ['"revision":2,"migrations"', '"revision":3,"migrations"', 'from a later release (revision 3)'],
  ['"version":1', '"version":2', 'in format 2, from a later release'],
  ['"checksum":"', '"checksum":"0', "0001-migrations.sql is not this build's"],
  ['"note_id"', '"note_id) select 1; --"', 'disagree about notes.comment'],
  ['parlour-backup', 'other', 'is not a backup of Parlour'],
])('refuses a backup in which %s is %s', async (from, to, cause) => {
  const database = await freshDatabase(databaseKinds.at(-1));
  await expect(restore(database, altered(from, to), { files: first })).rejects.toThrow(cause);
  expect(await contentsOf(database)).toEqual({});
});

it('refuses a file that is damaged or cut off anywhere', async () => {
  const file = scratchFile();
  const compressed = gzipSync(fixture);
  const within = ({ length }: Buffer, min = 0) => fc.noBias(fc.integer({ min, max: length - 1 }));
  const spoilt = fc.oneof(
    // The first ten bytes hold gzip's own notes, such as a date.
    within(compressed, 10).map((at) => flip(compressed, at)),
    within(compressed).map((at) => compressed.subarray(0, at)),
    within(fixture).map((at) => gzipSync(flip(fixture, at))),
    within(fixture).map((at) => gzipSync(fixture.subarray(0, at))),
    fc.constantFrom(Buffer.concat([compressed, compressed]), Buffer.concat([compressed, gzipSync('x')])),
  );
  await fc.assert(
    fc.asyncProperty(spoilt, async (bytes) => {
      writeFileSync(file, bytes);
      await expect(readBackup(file, () => {})).rejects.toThrow(/is damaged|is cut off/);
    }),
    seeded,
  );
});

it('reads the same rows however the content is cut into chunks', () => {
  const rows = fixture.toString().match(/^\[.*/gm);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: fixture.length }), (size) => {
      const reader = new ContentReader(() => {});
      const read = [];
      for (let at = 0; at < fixture.length; at += size) read.push(...reader.read(fixture.subarray(at, at + size)));
      expect([reader.end().revision, read.flatMap((batch) => batch.rows)]).toEqual([2, rows]);
    }),
    seeded,
  );
});

it('keeps the earlier file, and leaves no other, when a backup is cut short', async () => {
  const file = fileOf(Buffer.from('earlier'));
  await expect(writeBackup(file, Readable.from([fixture.subarray(0, -10)]))).rejects.toThrow('is cut off');
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual(['earlier', ['parlour.backup']]);
});
