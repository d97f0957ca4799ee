import { Refusal } from '@parlour/protocol';
import type { AdministratorIdentity, AdministratorsData, StoredCredentials } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import { throttled } from '../throttle/index.ts';
import type { Audit } from './audit.ts';
import type { Changes } from './changes.ts';
import { failuresPerAddress, failuresPerEmail, sessionHours } from './constants.ts';
import { type Credentials, canonicalEmail } from './credentials.ts';

type Guess<Answer> = Promise<Answer | Refusal<'bad_credentials' | 'rate_limited'>>;
type Done = Record<string, never>;

interface PasswordChange {
  readonly currentPassword: string;
  readonly password: string;
}

export interface Sessions {
  logIn(credentials: Credentials, address: string): Guess<{ token: string }>;
  /** Null if the token opens no session. */
  authenticate(token: string): Promise<AdministratorIdentity | null>;
  logOut(identity: AdministratorIdentity): Promise<Done>;
  /** Ends the administrator's other sessions. */
  changePassword(identity: AdministratorIdentity, change: PasswordChange, address: string): Guess<Done>;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
  readonly audit: Audit;
  readonly changes: Changes;
}

export function createSessions({ data, clock, constants, limits, audit, changes }: Dependencies): Sessions {
  function guessing<Answer>(email: string, address: string, guess: () => Guess<Answer>): Guess<Answer> {
    const charges = [
      [failuresPerAddress, address],
      [failuresPerEmail, email],
    ] as const;
    return throttled(limits, { reason: 'guesses', charges, counts: (answer) => answer instanceof Refusal }, guess);
  }

  async function open(stored: StoredCredentials | undefined, password: string): Guess<{ token: string }> {
    const verified = await verifyPassword(password, stored?.passwordHash);
    if (!stored || !verified) return new Refusal('bad_credentials');
    const { administratorId, passwordHash: provenHash } = stored;
    const token = newToken();
    const now = clock.now();
    const expiresAt = now + constants.get(sessionHours) * 3_600_000;
    const status = await data.openSession({ administratorId, provenHash, tokenHash: hashToken(token), expiresAt, now });
    return status === 'opened' ? { token } : new Refusal('bad_credentials');
  }

  return {
    logIn(credentials: Credentials, address: string): Guess<{ token: string }> {
      const email = canonicalEmail(credentials.email);
      return guessing(email, address, async () => {
        const stored = await data.findCredentials(email);
        // What is no administrator's address may be a password, typed in the wrong field.
        const deed = { actor: stored?.email ?? 'stranger', address, command: 'admin.login', input: {} };
        return audit.record(deed, () => open(stored, credentials.password));
      });
    },

    async authenticate(token: string): Promise<AdministratorIdentity | null> {
      const identity = await data.findSession(hashToken(token), clock.now());
      if (identity) changes.notePresent(identity.administratorId);
      return identity ?? null;
    },

    async logOut({ tokenHash, administratorId }: AdministratorIdentity): Promise<Done> {
      await data.closeSession({ tokenHash });
      changes.announce(administratorId);
      return {};
    },

    changePassword({ email, tokenHash }: AdministratorIdentity, change: PasswordChange, address: string): Guess<Done> {
      return guessing<Done>(email, address, async () => {
        const provenHash = (await data.findCredentials(email))?.passwordHash;
        if (!(await verifyPassword(change.currentPassword, provenHash))) return new Refusal('bad_credentials');
        const passwordHash = await hashPassword(change.password);
        const result = await data.setPassword({ email, passwordHash, provenHash, keptTokenHash: tokenHash });
        if (result.status !== 'changed') return new Refusal('bad_credentials');
        changes.announce(result.id);
        return {};
      });
    },
  };
}
