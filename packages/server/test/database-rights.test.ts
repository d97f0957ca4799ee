import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Database } from '../src/db/database.ts';
import { createTestDatabase, databaseKinds, type TestDatabase } from './support/databases.ts';

// These run on the product's own migrations, and read the catalogue as the server's role.
describe.each(databaseKinds)("the server's role on %s", (kind) => {
  let test: TestDatabase;
  let database: Database;
  beforeAll(async () => {
    test = await createTestDatabase(kind);
    database = await test.open();
  });
  afterAll(() => test.drop());

  const query = async (text) => (await sql.raw(text).execute(database.views)).rows;
  const ours = `nspname !~ '^pg_' and nspname <> 'information_schema'`;
  const relations = (kinds) =>
    query(`
      select format('%I.%I', nspname, relname) as name,
        has_any_column_privilege(class.oid, 'select') as reads,
        has_table_privilege(class.oid, 'delete, truncate, trigger')
          or has_any_column_privilege(class.oid, 'insert, update, references') as writes,
        has_table_privilege('public', class.oid, 'select, insert, update, delete') as public
      from pg_class class join pg_namespace namespace on namespace.oid = relnamespace
      where ${ours} and relkind in (${kinds})`);
  const functions = () =>
    query(`
      select format('%I.%I', nspname, proname) as name, prosecdef as definer, proconfig as config,
        has_function_privilege(proc.oid, 'execute') as granted,
        has_function_privilege('public', proc.oid, 'execute') as public
      from pg_proc proc join pg_namespace namespace on namespace.oid = pronamespace where ${ours}`);

  it('is named after the database, and has no powers of its own', async () => {
    const role = await query(`
      select rolname = current_database() || '_server' as named,
        rolsuper or rolcreaterole or rolcreatedb or rolcanlogin or rolbypassrls as powerful,
        exists (select from pg_auth_members where member = role.oid) as member,
        exists (select from pg_namespace where ${ours} and has_schema_privilege(oid, 'create')) as creates
      from pg_roles role where rolname = current_user`);
    expect(role).toEqual([{ named: true, powerful: false, member: false, creates: false }]);
  });

  it('has no right on any table', async () => {
    const tables = await relations(`'r', 'p', 'm', 'f'`);
    expect(tables.map(({ name }) => name)).toContain('accounts.player');
    expect(tables.filter((table) => table.reads || table.writes || table.public)).toEqual([]);
  });

  it('is refused a direct read or write of every table', async () => {
    for (const { name } of await relations(`'r', 'p'`)) {
      for (const statement of [`select from ${name}`, `insert into ${name} default values`, `delete from ${name}`]) {
        await expect(query(statement), statement).rejects.toThrow(/permission denied/);
      }
    }
  });

  it('can read every view, and write through none', async () => {
    const views = await relations(`'v'`);
    expect(views.map(({ name }) => name)).toContain('accounts.players');
    expect(views.filter((view) => !view.reads || view.writes || view.public)).toEqual([]);
    for (const { name } of views) await query(`select * from ${name}`);
  });

  it('can execute exactly the security-definer functions, and the public none', async () => {
    const all = await functions();
    expect(all.filter(({ granted }) => granted).map(({ name }) => name)).toContain('accounts.start_guest');
    expect(all.filter((each) => each.granted !== each.definer || each.public)).toEqual([]);
  });

  it('meets an empty search path in every function that it can execute', async () => {
    const granted = (await functions()).filter((each) => each.granted);
    expect(granted.filter(({ config }) => !config?.includes('search_path=""'))).toEqual([]);
  });
});
