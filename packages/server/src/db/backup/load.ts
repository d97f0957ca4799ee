import { isDeepStrictEqual } from 'node:util';
import { StartupError } from '../../startup-error.ts';
import type { OwnerTransaction } from '../driver.ts';
import { type Catalogue, listNames, type Table } from './catalogue.ts';
import { readBackup } from './file.ts';
import type { Manifest, OnProgress } from './format.ts';

/** Foreign keys and triggers, each with the statements that disable and enable it. */
const RULES = `
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as disable,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as enable
  from pg_constraint
  where contype = 'f' and conparentid = 0 and $1::text::jsonb ? connamespace::regnamespace::text
  union all
  select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
  from pg_trigger join pg_class class on class.oid = tgrelid
  where not tgisinternal and tgenabled = 'O' and $1::text::jsonb ? relnamespace::regnamespace::text`;

/**
 * Fills tables that were just made at the backup's revision. Foreign keys are checked once, at the end, so rows may
 * come in any order and refer to each other in circles. No name from the file enters a statement.
 */
export async function load(
  owner: OwnerTransaction,
  file: string,
  manifest: Manifest,
  catalogue: Catalogue,
  onProgress: OnProgress,
): Promise<void> {
  const tables = catalogue.tables.filter(({ saved }) => saved);
  checkShape(manifest, tables);
  const rules = await owner.query<{ disable: string; enable: string }>(RULES, [JSON.stringify(catalogue.schemas)]);
  for (const { disable } of rules) await owner.script(disable);
  // Rows that the migrations seeded are in the backup too.
  await owner.script(`truncate ${listNames(tables)}`);

  const inserts = new Map(tables.map((table) => [table.name, insertInto(table)]));
  const loaded = await readBackup(file, onProgress, async ({ table, rows }) => {
    const insert = inserts.get(table.name);
    if (insert) await owner.query(insert, [`[${rows.join(',')}]`]);
  });
  if (!isDeepStrictEqual(loaded, manifest)) throw new StartupError(`${file} changed while it was being read.`);

  for (const { enable } of rules) await owner.script(enable);
  for (const { name } of catalogue.sequences) {
    const state = manifest.sequences.find((sequence) => sequence.name === name);
    if (!state) continue;
    await owner.query('select setval($1::text::regclass, $2::text::bigint, $3)', [name, state.value, state.called]);
  }
  await owner.script(`analyze ${listNames(tables)}`);
}

function checkShape(manifest: Manifest, tables: readonly Table[]): void {
  const made = tables.map(({ name, columns }) => `${name} (${listNames(columns)})`);
  const saved = manifest.tables.map(({ name, columns }) => `${name} (${columns.join(', ')})`);
  const odd = saved.find((table) => !made.includes(table)) ?? made.find((table) => !saved.includes(table));
  if (odd === undefined) return;
  throw new StartupError(
    `The backup and the migrations of revision ${manifest.revision} disagree about ${odd}. Was its database altered by hand?`,
  );
}

function insertInto({ name, columns }: Table): string {
  const values = columns.map(({ type }, index) => `(fields ->> ${index})::${type}`);
  return `insert into ${name} (${listNames(columns)}) overriding system value
    select ${values.join(', ')} from jsonb_array_elements($1::text::jsonb) fields`;
}
