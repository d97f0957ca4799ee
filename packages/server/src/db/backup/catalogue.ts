import type { Queryable } from '../driver.ts';
import type { Release } from '../migrator/release.ts';

/** Every name here is quoted, and fit to be put in a statement. */
interface Relation {
  readonly name: string;
  /** False for the migrator's ledger, which a restore writes again, and for unlogged tables, which are disposable. */
  readonly saved: boolean;
}

export interface Table extends Relation {
  /** Without those that Postgres computes. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

export interface Catalogue {
  readonly schemas: readonly string[];
  readonly tables: readonly Table[];
  readonly sequences: readonly Relation[];
}

const RELATIONS = `
  select format('%I.%I', nspname, relname) as name, relkind = 'S' as "isSequence",
    relkind <> 'p' and relpersistence = 'p' and nspname <> 'migrations' as saved,
    to_jsonb(array(
      select jsonb_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod))
      from pg_attribute where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = ''
      order by attnum
    )) as columns
  from pg_class class join pg_namespace namespace on namespace.oid = relnamespace
  where relkind in ('r', 'p', 'S') and $1::text::jsonb ? quote_ident(nspname)
  order by nspname, relname`;

/** What a migrated database holds of Parlour's. An operator's own schemas, `public` among them, are left out. */
export async function readCatalogue(owner: Queryable, release: Release): Promise<Catalogue> {
  const created = release.migrations.flatMap(({ sql }) =>
    [...sql.matchAll(/\bcreate\s+schema\s+(?:if\s+not\s+exists\s+)?"?(\w+)/gi)].map(([, name]) => name),
  );
  // This build may be serving a later release, whose new schemas only the stored definitions name.
  const found = await owner.query<{ name: string }>(
    `select quote_ident(nspname) as name from pg_namespace
     where $1::text::jsonb ? nspname or quote_ident(nspname) in (select schema_name from migrations.definition)`,
    [JSON.stringify(created)],
  );
  const schemas = found.map(({ name }) => name);
  const relations = await owner.query<Table & { isSequence: boolean }>(RELATIONS, [JSON.stringify(schemas)]);
  return {
    schemas,
    tables: relations.filter(({ isSequence }) => !isSequence),
    sequences: relations.filter(({ isSequence }) => isSequence),
  };
}

export function listNames(objects: readonly { readonly name: string }[]): string {
  return objects.map(({ name }) => name).join(', ');
}
