// Turns Postgres's catalogue into TypeScript: the views and procedures that the server's role may use.
import { type Database, sql } from '../packages/server/src/db/database.ts';

export const generatedFile = new URL('../packages/server/src/db/schema/generated.ts', import.meta.url);

interface Field {
  readonly name: string;
  readonly type: string;
}

interface View {
  readonly name: string;
  readonly columns: readonly Field[];
  /** The parsed query, as Postgres stores it. */
  readonly tree: string;
}

interface TableColumn {
  /** The table's id and the column's number. */
  readonly id: string;
  readonly notNull: boolean;
  readonly checks: readonly string[];
}

interface Procedure {
  readonly name: string;
  readonly args: readonly Field[];
  /** How many of the last arguments have defaults. */
  readonly defaults: number;
  readonly result: string;
}

// Objects that come with Postgres have ids below 16384.
const VIEWS = `
  select format('%s.%s', relnamespace::regnamespace, relname) collate "C" as name, ev_action::text as tree,
    to_jsonb(array(
      select jsonb_build_object('name', attname, 'type', atttypid::regtype)
      from pg_attribute where attrelid = class.oid order by attnum
    )) as columns
  from pg_class class join pg_rewrite on ev_class = class.oid
  where relkind = 'v' and class.oid >= 16384 and has_table_privilege(class.oid, 'select') order by name`;

const TABLE_COLUMNS = `
  select attrelid || ' ' || attnum as id, attnotnull as not_null,
    to_jsonb(array(
      select pg_get_constraintdef(oid) from pg_constraint
      where conrelid = attrelid and contype = 'c' and conkey = array[attnum] order by conname
    )) as checks
  from pg_attribute where attrelid >= 16384`;

const PROCEDURES = `
  select format('%s.%s', pronamespace::regnamespace, proname) collate "C" as name, pronargdefaults as defaults,
    pg_get_function_result(oid) as result,
    to_jsonb(array(
      select jsonb_build_object('name', coalesce(name, ''), 'type', type::regtype)
      from unnest(proargnames, proargtypes::oid[]) argument (name, type)
    )) as args
  from pg_proc where prosecdef and oid >= 16384 and has_function_privilege(oid, 'execute') order by name`;

/** As `db/driver.ts` parses them. */
const TYPES: Readonly<Record<string, string>> = {
  text: 'string',
  boolean: 'boolean',
  smallint: 'number',
  integer: 'number',
  bigint: 'number',
  numeric: 'number',
  real: 'number',
  'double precision': 'number',
  bytea: 'Uint8Array',
  jsonb: 'unknown',
  void: 'null',
};

/** In a query's tree: an output that is a plain column, with the outer joins that can make it null, and its source. */
const PLAIN_COLUMN =
  /\{TARGETENTRY :expr \{VAR [^}]*:varnullingrels \(b([^)]*)\)[^}]*\} :resno (\d+) [^}]*:resorigtbl (\d+) :resorigcol (\d+)/g;

/** One line for each view and procedure, in order of name, so that two branches seldom conflict. */
export async function generateTypes({ views }: Database): Promise<string> {
  const read = async <Row>(query: string): Promise<Row[]> => (await sql.raw<Row>(query).execute(views)).rows;
  const tableColumns = new Map((await read<TableColumn>(TABLE_COLUMNS)).map((column) => [column.id, column]));
  return [
    '// Written by `npm run schema`. Do not edit: narrow these types in refinements.ts.\n',
    'export interface Views {',
    ...(await read<View>(VIEWS)).map((view) => viewLine(view, tableColumns)),
    '}\n',
    'export interface Procedures {',
    ...(await read<Procedure>(PROCEDURES)).map(procedureLine),
    '}\n',
  ].join('\n');
}

/** A column that is read straight from a table takes that table's constraints. Any other may be null. */
function viewLine(view: View, tableColumns: ReadonlyMap<string, TableColumn>): string {
  const { outer, subqueries } = splitTree(view.tree);
  const subqueryHasOuterJoin = /:varnullingrels \(b \d/.test(subqueries);
  const outputs = [...outer.matchAll(PLAIN_COLUMN)];
  const fields = view.columns.map(({ name, type }, index) => {
    const [, outerJoins, , table, column] = outputs.find((output) => Number(output[2]) === index + 1) ?? [];
    const source = tableColumns.get(`${table} ${column}`);
    const notNull = source?.notNull && !outerJoins && !subqueryHasOuterJoin;
    const written = allowedTexts(source?.checks ?? []) ?? typeOf(type, view.name);
    return `${camelCase(name)}: ${written}${notNull || written === 'unknown' ? '' : ' | null'}`;
  });
  return `  '${camelCase(view.name)}': { ${fields.join('; ')} };`;
}

function splitTree(tree: string): { outer: string; subqueries: string } {
  const parts = { outer: '', subqueries: '' };
  const open: string[] = [];
  for (const token of tree.split(/(\{\w+|\})/)) {
    if (token.startsWith('{')) open.push(token);
    parts[open.includes('{QUERY', 1) ? 'subqueries' : 'outer'] += token;
    if (token === '}') open.pop();
  }
  return parts;
}

/** The union for `check (column in ('a', 'b'))`. */
function allowedTexts(checks: readonly string[]): string | undefined {
  const list = checks.find((check) => /^CHECK \(\("?\w+"? = ANY \(ARRAY\[('[^']*'::text(, )?)+\]\)\)\)$/.test(check));
  return list?.match(/'[^']*'/g)?.join(' | ');
}

/** Postgres does not say whether an argument or a result may be null, so none is unless it is refined. */
function procedureLine({ name, args, defaults, result }: Procedure): string {
  const fields = args.map((arg, index) => {
    if (!arg.name.startsWith('p_')) throw new Error(`The name of each argument of ${name} must begin with p_`);
    const optional = index >= args.length - defaults ? '?' : '';
    // `Database.call` sends only objects and arrays as jsonb.
    return `${camelCase(arg.name.slice(2))}${optional}: ${arg.type === 'jsonb' ? 'object' : typeOf(arg.type, name)}`;
  });
  const written = fields.length > 0 ? `{ ${fields.join('; ')} }` : 'Record<string, never>';
  return `  '${camelCase(name)}': { args: ${written}; result: ${typeOf(result, name)} };`;
}

function typeOf(type: string, usedBy: string): string {
  const written = TYPES[type];
  if (written === undefined) throw new Error(`${usedBy} uses ${type}: use one of ${Object.keys(TYPES).join(', ')}`);
  return written;
}

function camelCase(name: string): string {
  return name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
}
