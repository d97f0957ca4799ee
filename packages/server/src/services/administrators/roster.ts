import { type Privilege, Refusal } from '@parlour/protocol';
import type { AdministratorsData, StoredAdministrator } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { hashPassword } from '../../system/passwords.ts';
import type { Audit } from './audit.ts';
import type { Changes } from './changes.ts';
import { type Credentials, canonicalPrivileges, newAdministrator } from './credentials.ts';

const maxAdministrators = 500;

type Done = Record<string, never>;
type Listed = Omit<StoredAdministrator, 'privileges'> & { privileges: Privilege[] };
type Added = { id: string } | Refusal<'email_taken' | 'too_large'>;
type Changed = Done | Refusal<'administrator_not_found' | 'last_owner'>;
type Reset = Done | Refusal<'administrator_not_found'>;

/** Who the administrators are. An owner is one who holds the `administrators` privilege. */
export interface Roster {
  list(): Promise<Listed[]>;
  ownerEmails(): Promise<string[]>;
  add(credentials: Credentials, privileges: readonly Privilege[]): Promise<Added>;
  setPrivileges(email: string, privileges: readonly Privilege[]): Promise<Changed>;
  resetPassword(credentials: Credentials): Promise<Reset>;
  remove(email: string): Promise<Changed>;
  /** For whoever runs the server: creates an owner, or resets the password of the administrator with this address. */
  rescue(credentials: Credentials): Promise<'created' | 'reset'>;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly audit: Audit;
  readonly changes: Changes;
}

export function createRoster({ data, clock, audit, changes }: Dependencies): Roster {
  function settle<Code extends 'administrator_not_found' | 'last_owner'>(
    result: { status: 'changed'; id: string } | { status: Code; id: null },
  ): Done | Refusal<Code> {
    if (result.id === null) return new Refusal(result.status);
    changes.announce(result.id);
    return {};
  }

  async function list(): Promise<Listed[]> {
    return (await data.list()).map((row) => ({ ...row, privileges: canonicalPrivileges(row.privileges) }));
  }

  async function resetPassword({ email, password }: Credentials): Promise<Reset> {
    return settle(await data.setPassword({ email, passwordHash: await hashPassword(password) }));
  }

  async function createOrReset(credentials: Credentials): Promise<'created' | 'reset'> {
    const now = clock.now();
    const administrator = await newAdministrator(credentials, now);
    if ((await data.add({ administrator, limit: null, now })) === 'created') return 'created';
    // Refused only if they were removed between the two calls.
    return (await resetPassword(credentials)) instanceof Refusal ? createOrReset(credentials) : 'reset';
  }

  return {
    list,
    resetPassword,
    remove: async (email) => settle(await data.remove({ email })),
    setPrivileges: async (email, held) =>
      settle(await data.setPrivileges({ email, privileges: canonicalPrivileges(held) })),

    async ownerEmails(): Promise<string[]> {
      return (await list()).filter(({ privileges }) => privileges.includes('administrators')).map(({ email }) => email);
    },

    async add(credentials: Credentials, privileges: readonly Privilege[]): Promise<Added> {
      const now = clock.now();
      const administrator = await newAdministrator(credentials, now, privileges);
      const status = await data.add({ administrator, limit: maxAdministrators, now });
      if (status === 'too_many')
        return new Refusal('too_large', { reason: 'administrators', limit: maxAdministrators });
      return status === 'created' ? { id: administrator.id } : new Refusal(status);
    },

    rescue(credentials: Credentials): Promise<'created' | 'reset'> {
      const deed = { actor: 'terminal', address: null, command: 'parlour admin', input: { email: credentials.email } };
      return audit.record(deed, () => createOrReset(credentials));
    },
  };
}
