import { type Privilege, privileges } from '@parlour/protocol';
import type { NewAdministrator } from '../../data/administrators.ts';
import { newId } from '../../system/ids.ts';
import { hashPassword } from '../../system/passwords.ts';

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

export function canonicalEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** Each once, in the usual order, and only those that this release knows. */
export function canonicalPrivileges(held: readonly string[]): Privilege[] {
  return privileges.filter((privilege) => held.includes(privilege));
}

export async function newAdministrator(
  { email, password }: Credentials,
  now: number,
  held: readonly Privilege[] = privileges,
): Promise<NewAdministrator> {
  const passwordHash = await hashPassword(password);
  return { id: newId(now), email: canonicalEmail(email), passwordHash, privileges: canonicalPrivileges(held) };
}
