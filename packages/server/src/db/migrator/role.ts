import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { type OwnerTransaction, quoteName, tryScript } from '../driver.ts';

const NOT_ALLOWED = ['42501'];

interface Names {
  readonly role: string;
  readonly owner: string;
  readonly exists: boolean;
}

/**
 * Creates the restricted role if need be, and makes sure that `login` (by default the owner) can act as it.
 * Roles belong to the whole cluster, so it is named after its database: two installations share no rights.
 */
export async function ensureRole(owner: OwnerTransaction, login: string | undefined): Promise<string> {
  const [names] = await owner.query<Names>(`
    select role, current_user as owner, exists (select from pg_roles where rolname = role) as exists
    from cast(left(current_database(), 56) || '_server' as name) role`);
  if (names === undefined) throw new Error('Postgres did not name the database');
  const role = quoteName(names.role);
  const admit = `grant ${role} to ${quoteName(login ?? names.owner)};`;
  if (!names.exists) await runOrAsk(owner, `create role ${role} nologin; ${admit}`);
  else if (login === undefined ? !(await canBecome(owner, role)) : !(await inherits(owner, login, names.role))) {
    await runOrAsk(owner, admit);
  }
  if (login !== undefined && !(await inherits(owner, login, names.role))) {
    throw askAdministrator(`alter role ${quoteName(login)} inherit; revoke ${role} from ${quoteName(login)}; ${admit}`);
  }
  return names.role;
}

/** Gives the owner's name, to serve as in place of the restricted role. */
export async function adoptOwner(owner: OwnerTransaction, login: string | undefined, logger: Logger): Promise<string> {
  const [current] = await owner.query<{ name: string }>('select current_user as name');
  if (current === undefined) throw new Error('Postgres did not name its user');
  if (login !== undefined && !(await inherits(owner, login, current.name))) {
    throw new StartupError(`DATABASE_RESTRICTED_ROLE is off, so DATABASE_URL must log in as ${current.name}.`);
  }
  logger.warn("DATABASE_RESTRICTED_ROLE is off: the server has all of the owner's rights, on tables too");
  return current.name;
}

/** Leaves `public` with nothing in our schemas; and the role, if any, with select on views and execute on procedures. */
export async function grantRights(owner: OwnerTransaction, role: string | null): Promise<void> {
  const statements = await owner.query<{ sql: string }>(
    `select 1 as step, format(
       'revoke all on schema %1$s from %2$s;
        revoke all on all tables in schema %1$s from %2$s;
        revoke all on all sequences in schema %1$s from %2$s;
        revoke all on all routines in schema %1$s from %2$s;',
       schema_name, concat_ws(', ', 'public', quote_ident($1::text))) as sql
     from migrations.definition group by schema_name
     union all
     select 2, format('grant usage on schema %s to %I;', schema_name, $1::text)
     from migrations.definition where $1::text is not null group by schema_name
     union all
     select 2, format('grant select on %s to %I;', identity, $1::text)
     from migrations.definition where $1::text is not null and kind = 'view'
     union all
     select 2, format('grant execute on function %s to %I;', identity, $1::text)
     from migrations.definition
     where $1::text is not null
       and case kind when 'function' then (select prosecdef from pg_proc where oid = to_regprocedure(identity)) end
     order by step`,
    [role],
  );
  if (statements.length > 0) await owner.script(statements.map(({ sql }) => sql).join('\n'));
}

export async function warnOfTableRights(owner: OwnerTransaction, login: string, logger: Logger): Promise<void> {
  const tables = await owner.query<{ name: string }>(
    `select oid::regclass::text as name from pg_class
     where relkind in ('r', 'p') and relnamespace in (select schema_name::regnamespace from migrations.definition)
       and has_table_privilege($1::name, oid, 'select, insert, update, delete, truncate, references, trigger')`,
    [login],
  );
  if (tables.length === 0) return;
  logger.warn(
    { login, tables: tables.map(({ name }) => name) },
    'The login in DATABASE_URL has rights on tables, which the server never needs: give it a login of its own',
  );
}

/** Tried rather than looked up, since membership has meant different things in different versions of Postgres. */
async function canBecome(owner: OwnerTransaction, quotedRole: string): Promise<boolean> {
  return (await tryScript(owner, `set local role ${quotedRole}; reset role`, NOT_ALLOWED)) === null;
}

async function inherits(owner: OwnerTransaction, login: string, role: string): Promise<boolean> {
  return (await owner.query(`select 1 where pg_has_role($1::name, $2::name, 'usage')`, [login, role])).length > 0;
}

async function runOrAsk(owner: OwnerTransaction, sql: string): Promise<void> {
  if ((await tryScript(owner, sql, NOT_ALLOWED)) !== null) throw askAdministrator(sql);
}

function askAdministrator(sql: string): StartupError {
  return new StartupError(
    `The database's owner may not set up the server's role. Set DATABASE_RESTRICTED_ROLE=off to serve as the owner, or have an administrator run: ${sql}`,
  );
}
