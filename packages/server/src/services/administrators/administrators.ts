import { type Commands, type Output, type Privilege, privileges, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { listAdministrators } from '../../data/administrators.ts';
import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { hourMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { hashPassword } from '../../system/passwords.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import { unlessChanged } from '../../system/versions.ts';
import type { Audit } from './audit.ts';
import { failuresPerAddress } from './constants.ts';
import { type AdminSessions, canonicalEmail } from './sessions.ts';

const maxAdministrators = 500;
/** Not a constant, since there is nobody yet who could edit one. */
const setUpHours = 24;

type Login = Asked<'administrators.resetPassword'>;

/** Each once, in the usual order, and only those that this release knows. */
export function canonicalPrivileges(held: readonly string[]): Privilege[] {
  return privileges.filter((privilege) => held.includes(privilege));
}

/** Who the administrators are. An owner is one who holds the `administrators` privilege. */
export class Administrators {
  constructor(
    private readonly database: Database,
    private readonly sessions: AdminSessions,
    private readonly audit: Audit,
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {}

  async list(): Promise<Output<Commands['admin']['administrators.list']>['administrators']> {
    const rows = await listAdministrators(this.database);
    return rows.map((row) => ({ ...row, privileges: canonicalPrivileges(row.privileges) }));
  }

  async ownerEmails(): Promise<string[]> {
    return (await this.list()).filter((each) => each.privileges.includes('administrators')).map(({ email }) => email);
  }

  async add(asked: Asked<'administrators.add'>): Answered<'administrators.add'> {
    const draft = await this.draft(asked, asked.privileges);
    const status = await this.database.call('administrators.add', { ...draft, limit: maxAdministrators });
    if (status === 'too_many') return new Refusal('too_large', { reason: 'administrators', limit: maxAdministrators });
    return status === 'created' ? { id: draft.administrator.id } : new Refusal(status);
  }

  async setPrivileges(
    email: string,
    held: readonly Privilege[],
    version?: number,
  ): Answered<'administrators.setPrivileges'> {
    const change = { email, privileges: canonicalPrivileges(held), version };
    const result = await unlessChanged(this.database.call('administrators.setPrivileges', change));
    return result === 'changed_meanwhile' ? new Refusal(result) : this.changed(result);
  }

  async resetPassword({ email, password }: Login): Answered<'administrators.resetPassword'> {
    const change = { email, passwordHash: await hashPassword(password) };
    return this.changed(await this.database.call('administrators.setPassword', change));
  }

  async remove(email: string): Answered<'administrators.remove'> {
    return this.changed(await this.database.call('administrators.remove', { email }));
  }

  /** For whoever runs the server: creates an owner, or resets the password of the administrator with this address. */
  rescue(login: Login): Promise<'created' | 'reset'> {
    const entry = { actor: 'terminal', address: null, command: 'parlour admin', input: { email: login.email } };
    return this.audit.record(entry, async () => {
      // The reset is refused only if they were removed between the two calls.
      do {
        const status = await this.database.call('administrators.add', { ...(await this.draft(login)), limit: null });
        if (status === 'created') return status;
      } while ((await this.resetPassword(login)) instanceof Refusal);
      return 'reset';
    });
  }

  /** Makes the first administrator from the settings, unless there is one. */
  async createFirst(login: Login): Promise<boolean> {
    if ((await this.list()).length > 0) return false;
    const input = { email: canonicalEmail(login.email) };
    const entry = { actor: 'settings', address: null, command: 'admin.setUp', input };
    return (await this.audit.record(entry, () => this.insertFirst(login, null))) === null;
  }

  /** Creates a set-up token for the first administrator. Earlier tokens, from any node, stay valid. */
  async offerSetUp(): Promise<{ token: string; hours: number } | null> {
    const token = newToken();
    const link = { tokenHash: hashToken(token), expiresAt: this.clock.now() + setUpHours * hourMs };
    return (await this.database.call('administrators.offerSetUp', link)) ? { token, hours: setUpHours } : null;
  }

  async setUp({ token, ...login }: Asked<'admin.setUp'>, address: string): Answered<'admin.setUp'> {
    const retryAfterMs = await this.limits.take(failuresPerAddress, address);
    if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });
    const entry = { actor: 'stranger', address, command: 'admin.setUp', input: { email: login.email } };
    const refusal = await this.audit.record(entry, () => this.insertFirst(login, hashToken(token)));
    if (refusal) return refusal;
    await this.limits.refund(failuresPerAddress, address);
    const session = await this.sessions.logIn(login, address);
    return session instanceof Refusal ? new Refusal('bad_link') : session;
  }

  private async insertFirst(login: Login, linkHash: string | null): Promise<Refusal<'bad_link'> | null> {
    const status = await this.database.call('administrators.createFirst', { ...(await this.draft(login)), linkHash });
    return status === 'created' ? null : new Refusal('bad_link');
  }

  private async draft(
    { email, password }: Login,
    held: readonly Privilege[] = privileges,
  ): Promise<Omit<Procedures['administrators.add']['args'], 'limit'>> {
    const now = this.clock.now();
    const login = { email: canonicalEmail(email), passwordHash: await hashPassword(password) };
    return { administrator: { id: newId(now), ...login, privileges: canonicalPrivileges(held) }, now };
  }

  private changed<Code extends 'administrator_not_found' | 'last_owner'>(
    result: { status: 'changed'; id: string } | { status: Code; id: null },
  ): Record<string, never> | Refusal<Code> {
    if (result.id === null) return new Refusal(result.status);
    this.sessions.invalidate(result.id);
    return {};
  }
}
