import type { TestGuest, TestServer } from './server.ts';
import type { TestSmtp } from './smtp.ts';
import { ok, via } from './tables.ts';

export const password = 'a long enough password';

export interface TestAccount extends TestGuest {
  readonly email: string;
}

/** The token in the next mail to this address. */
export async function mailedToken(smtp: TestSmtp, email: string): Promise<string> {
  return new URL((await smtp.next(email)).links[0] ?? '').hash.slice(1);
}

/** A new account, as `name@example.com`. Give the SMTP server if the server has one. */
export async function register(server: TestServer, name: string, smtp?: TestSmtp): Promise<TestAccount> {
  const guest = await server.guest(name);
  const email = `${name.toLowerCase()}@example.com`;
  await ok(guest.call('account.register', { email, password }));
  if (smtp) await ok(server.call('external', 'account.confirm', { token: await mailedToken(smtp, email) }));
  return { ...guest, player: { ...guest.player, kind: 'account' }, email };
}

/** Another device. */
export async function logIn(server: TestServer, email: string, more: object = {}): Promise<TestGuest> {
  return via(server, await ok(server.call('external', 'account.login', { email, password, ...more })));
}

/** The tables in which this text appears. */
export async function tablesHolding({ database }: TestServer, text: string): Promise<string[]> {
  const tables = await database.query<{ name: string }>(`
    select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by 1`);
  const searches = tables.map(({ name }) => `select '${name}' as name from ${name} t where t::text ilike $1`);
  const found = await database.query<{ name: string }>(`${searches.join(' union ')} order by 1`, [`%${text}%`]);
  return found.map(({ name }) => name);
}
