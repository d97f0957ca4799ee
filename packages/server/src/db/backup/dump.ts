import { createHash } from 'node:crypto';
import { StartupError } from '../../startup-error.ts';
import type { Queryable } from '../driver.ts';
import { readLedger } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { readCatalogue, type Table } from './catalogue.ts';
import { FORMAT, type Manifest, type SavedTable } from './format.ts';

/** Small, since the embedded database serves nobody else while it reads a batch. */
const BATCH_BYTES = 128 * 1024;

/** All of a snapshot but its rows. */
export interface Outline extends Omit<Manifest, 'tables'> {
  readonly tables: readonly Table[];
}

export interface Copy {
  readonly name: string;
  readonly rows: number;
}

export async function readOutline(owner: Queryable, release: Release): Promise<Outline> {
  const migrations = (await readLedger(owner)).map(({ revision, name, checksum }) => ({ revision, name, checksum }));
  const revision = migrations.at(-1)?.revision;
  if (revision === undefined)
    throw new StartupError('There is nothing to back up: Parlour has never used this database.');
  const catalogue = await readCatalogue(owner, release);
  const sequences: Manifest['sequences'] = [];
  for (const { name } of catalogue.sequences.filter(({ saved }) => saved)) {
    const state = `select $1::text as name, last_value::text as value, is_called as called from ${name}`;
    sequences.push(...(await owner.query<Manifest['sequences'][number]>(state, [name])));
  }
  const takenAt = await readNumber(owner, 'select floor(extract(epoch from now()) * 1000)');
  return { takenAt, revision, migrations, sequences, tables: catalogue.tables.filter(({ saved }) => saved) };
}

/** A backup's uncompressed content. The tables must not change meanwhile, unless it is given copies to read. */
export async function* dump(
  owner: Queryable,
  outline: Outline,
  copies?: ReadonlyMap<Table, Copy>,
): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  function line(text: string): Buffer {
    const bytes = Buffer.from(`${text}\n`);
    hash.update(bytes);
    return bytes;
  }

  const tables: SavedTable[] = [];
  for (const table of outline.tables) {
    const rows = copies?.get(table)?.rows ?? (await readNumber(owner, `select count(*) from only ${table.name}`));
    tables.push({ name: table.name, columns: table.columns.map(({ name }) => name), rows });
  }
  yield line(JSON.stringify({ ...FORMAT, ...outline, tables }));
  for (const table of outline.tables) {
    yield line(JSON.stringify({ table: table.name }));
    for await (const rows of readRows(owner, table, copies?.get(table)?.name ?? table.name)) yield line(rows);
  }
  yield Buffer.from(`${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
}

async function* readRows(owner: Queryable, { columns }: Table, source: string): AsyncGenerator<string> {
  const row = `to_json(array[${columns.map(({ name }) => `${name}::text`).join(', ')}])::text`;
  for (const range of await pageRanges(owner, source)) {
    const [batch] = await owner.query<{ rows: string | null }>(
      `select string_agg(${row}, chr(10)) as rows from only ${source} where ${range}`,
    );
    if (batch?.rows) yield batch.rows;
  }
}

/** Conditions that cut a table into batches. Unlike a cursor they need no open transaction, and no key either. */
async function pageRanges(owner: Queryable, source: string): Promise<string[]> {
  const pageCount = `select pg_relation_size($1::text::regclass) / current_setting('block_size')::integer`;
  const pages = await readNumber(owner, pageCount, [source]);
  if (pages === 0) return [];
  // Counts long values too, which lie outside the table's own pages.
  const bytes = await readNumber(owner, 'select pg_table_size($1::text::regclass)', [source]);
  const step = Math.ceil((BATCH_BYTES * pages) / bytes);
  return Array.from(
    { length: Math.ceil(pages / step) },
    (_, index) => `ctid >= '(${index * step},0)' and ctid < '(${(index + 1) * step},0)'`,
  );
}

async function readNumber(owner: Queryable, text: string, parameters: readonly unknown[] = []): Promise<number> {
  const [row] = await owner.query<{ value: number }>(`select (${text})::bigint as value`, parameters);
  return Number(row?.value);
}
