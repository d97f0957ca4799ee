import { privileges, Refusal } from '@parlour/protocol';
import type { AdministratorIdentity, AdministratorsData } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import { failuresPerAddress, failuresPerEmail, sessionHours } from './constants.ts';

export { administratorConstants } from './constants.ts';
export type { AdministratorIdentity };

interface Credentials {
  readonly email: string;
  readonly password: string;
}

type Admission = { token: string } | Refusal<'bad_credentials' | 'rate_limited'>;

export interface Administrators {
  /** Creates an administrator with every privilege. False, with nothing changed, if there is one already. */
  createFirst(credentials: Credentials): Promise<boolean>;
  logIn(credentials: Credentials, address: string): Promise<Admission>;
  /** Null if the token opens no session. */
  authenticate(token: string): Promise<AdministratorIdentity | null>;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
}

export function createAdministrators({ data, clock, constants, limits }: Dependencies): Administrators {
  async function openSession(administratorId: string): Promise<string> {
    const token = newToken();
    const now = clock.now();
    const expiresAt = now + constants.get(sessionHours) * 3_600_000;
    await data.openSession({ administratorId, tokenHash: hashToken(token), expiresAt, now });
    return token;
  }

  return {
    async createFirst({ email, password }: Credentials): Promise<boolean> {
      const passwordHash = await hashPassword(password);
      const now = clock.now();
      return data.createFirst({ id: newId(now), email: canonicalEmail(email), passwordHash, privileges, now });
    },

    async logIn(credentials: Credentials, address: string): Promise<Admission> {
      const email = canonicalEmail(credentials.email);
      // Charged in advance and refunded on success, so that guesses sent all at once are counted too.
      const retryAfterMs =
        (await limits.take(failuresPerAddress, address)) || (await limits.take(failuresPerEmail, email));
      if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });

      const stored = await data.findCredentials(email);
      const verified = await verifyPassword(credentials.password, stored?.passwordHash);
      if (!stored || !verified) return new Refusal('bad_credentials');

      await Promise.all([limits.refund(failuresPerAddress, address), limits.refund(failuresPerEmail, email)]);
      return { token: await openSession(stored.administratorId) };
    },

    async authenticate(token: string): Promise<AdministratorIdentity | null> {
      return (await data.findSession(hashToken(token), clock.now())) ?? null;
    },
  };
}

function canonicalEmail(email: string): string {
  return email.trim().toLowerCase();
}
