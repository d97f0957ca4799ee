import { type OwnerTransaction, tryScript } from '../driver.ts';
import { fileFailure, type Release, type SqlFile } from './release.ts';

/** No such relation, function, or type. */
const NOT_MADE_YET = ['42P01', '42883', '42704'];

/** Every view and function that did not come with Postgres, whose own have ids below 16384. */
const OBJECTS = `
  select object.oid, named.type as kind, named.schema as schema_name, named.identity
  from (
    select tableoid, oid from pg_class where relkind = 'v' and oid >= 16384
    union all
    select tableoid, oid from pg_proc where oid >= 16384
  ) object, pg_identify_object(object.tableoid, object.oid, 0) named`;

export async function definitionsAreCurrent(owner: OwnerTransaction, release: Release): Promise<boolean> {
  const [made] = await owner.query<{ checksum: string }>('select checksum from migrations.definition limit 1');
  return made === undefined ? release.definitions.length === 0 : made.checksum === release.definitionsChecksum;
}

/** Last made, first dropped. Without `cascade`, so that an operator's own view never vanishes with ours. */
export async function dropDefinitions(owner: OwnerTransaction): Promise<void> {
  const made = await owner.query<{ kind: string; identity: string }>(
    'select kind, identity from migrations.definition order by position desc',
  );
  const drops = made.map(({ kind, identity }) => `drop ${kind} if exists ${identity};`);
  await owner.script(`${drops.join('\n')} delete from migrations.definition`);
}

export async function createDefinitions(owner: OwnerTransaction, release: Release): Promise<void> {
  const others = await owner.query<{ identity: string }>(OBJECTS);
  await createInOrder(owner, release.definitions);
  await owner.query(
    `insert into migrations.definition (position, kind, schema_name, identity, checksum)
     select row_number() over (order by oid), kind, schema_name, identity, $1::text
     from (${OBJECTS}) object where not $2::text::jsonb ? identity`,
    [release.definitionsChecksum, JSON.stringify(others.map(({ identity }) => identity))],
  );
}

/** Finds the order by trying: a file that names a missing object is tried again in the next round. */
async function createInOrder(owner: OwnerTransaction, files: readonly SqlFile[]): Promise<void> {
  const waiting = new Map<SqlFile, Error>();
  for (const file of files) {
    const error = await tryScript(owner, file.sql, NOT_MADE_YET).catch((cause: unknown) => {
      throw fileFailure(file, cause);
    });
    if (error !== null) waiting.set(file, error);
  }
  if (waiting.size < files.length) return createInOrder(owner, [...waiting.keys()]);
  const stuck = [...waiting];
  const culprit =
    stuck.find(([, error]) => !files.some((file) => error.message.includes(objectName(file)))) ?? stuck[0];
  if (culprit !== undefined) throw fileFailure(...culprit);
}

/** `definitions/accounts/start-guest.sql` makes `accounts.start_guest`. */
function objectName(file: SqlFile): string {
  return file.name.replace(/^definitions\/(.*)\/(.*)\.sql$/, '$1.$2').replaceAll('-', '_');
}
