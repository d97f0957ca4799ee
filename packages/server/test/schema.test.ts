import { readFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { generatedFile, generateTypes } from '../../../scripts/schema-types.ts';
import { createMigratedDatabase, createTestDatabase, hasPostgres } from './support/databases.ts';
import { notes, openRelease } from './support/releases.ts';

it('keeps the generated types current', async () => {
  const database = await createMigratedDatabase('embedded');
  onTestFinished(database.drop);
  const committed = (await readFile(generatedFile, 'utf8')).replaceAll('\r\n', '\n');
  expect(committed, 'Run `npm run schema`').toBe(await generateTypes(await database.open()));
});

it('derives nulls, unions and optional arguments, and leaves out what the server may not call', async () => {
  const empty = await createTestDatabase('embedded');
  onTestFinished(empty.drop);
  const joined = 'select note.id, tag.colour from notes.note left join notes.tag on tag.note_id = note.id';
  const database = await openRelease(empty, {
    ...notes,
    '0003-tags.sql': `create table notes.tag (note_id text not null, colour text not null check (colour in ('red', 'blue')));`,
    'definitions/notes/tags.sql': 'create view notes.tags as select *, length(note_id) as size from notes.tag;',
    'definitions/notes/joined.sql': `create view notes.joined as ${joined};`,
    'definitions/notes/nested.sql': `create view notes.nested as select colour from (${joined}) joined;`,
  });
  const types = await generateTypes(database);
  expect(types).toContain(`'notes.tags': { noteId: string; colour: 'red' | 'blue'; size: number | null };`);
  expect(types).toContain(`'notes.joined': { id: string; colour: 'red' | 'blue' | null };`);
  expect(types).toContain(`'notes.nested': { colour: 'red' | 'blue' | null };`);
  expect(types).toContain(
    `'notes.addNote': { args: { id: string; writtenAt?: number; body?: object }; result: number };`,
  );
  expect(types).toContain(`'notes.clear': { args: Record<string, never>; result: null };`);
  expect(types).not.toContain('notes.helper');
});

it.skipIf(!hasPostgres)('lets the planner expect one reading of the clock in a new database', async () => {
  const database = await createMigratedDatabase('postgres');
  onTestFinished(() => database.drop());
  const [first] = await database.query('explain select now from clock.readings');
  expect(Object.values(first)).toEqual([expect.stringContaining(' rows=1 ')]);
});
