import { Refusal } from '@parlour/protocol';
import type { AdministratorsData } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import type { Audit } from './audit.ts';
import { failuresPerAddress } from './constants.ts';
import { type Credentials, canonicalEmail, newAdministrator } from './credentials.ts';
import type { Sessions } from './sessions.ts';

/** Not a constant, since there is nobody yet who could edit one. */
const linkHours = 24;

type Admission = { token: string } | Refusal<'bad_link' | 'rate_limited'>;

/** The two ways to the first administrator, who has every privilege. Neither changes anything once there is one. */
export interface SetUp {
  createFirst(credentials: Credentials): Promise<boolean>;
  /** Makes the token of a one-time link. Those of earlier starts and other nodes stay good. */
  offerSetUp(): Promise<{ token: string; hours: number } | null>;
  setUp(token: string, credentials: Credentials, address: string): Promise<Admission>;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly audit: Audit;
  readonly sessions: Sessions;
}

export function createSetUp({ data, clock, limits, audit, sessions }: Dependencies): SetUp {
  async function create(credentials: Credentials, linkHash: string | null): Promise<Refusal<'bad_link'> | null> {
    const now = clock.now();
    const administrator = await newAdministrator(credentials, now);
    return (await data.createFirst({ administrator, linkHash, now })) === 'created' ? null : new Refusal('bad_link');
  }

  return {
    async createFirst(credentials: Credentials): Promise<boolean> {
      if ((await data.list()).length > 0) return false;
      const input = { email: canonicalEmail(credentials.email) };
      const deed = { actor: 'settings', address: null, command: 'admin.setUp', input };
      return (await audit.record(deed, () => create(credentials, null))) === null;
    },

    async offerSetUp(): Promise<{ token: string; hours: number } | null> {
      const token = newToken();
      const expiresAt = clock.now() + linkHours * 3_600_000;
      return (await data.offerSetUp({ tokenHash: hashToken(token), expiresAt })) ? { token, hours: linkHours } : null;
    },

    async setUp(token: string, credentials: Credentials, address: string): Promise<Admission> {
      const retryAfterMs = await limits.take(failuresPerAddress, address);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });
      const deed = { actor: 'stranger', address, command: 'admin.setUp', input: { email: credentials.email } };
      const refusal = await audit.record(deed, () => create(credentials, hashToken(token)));
      if (refusal) return refusal;
      await limits.refund(failuresPerAddress, address);
      const admission = await sessions.logIn(credentials, address);
      return admission instanceof Refusal ? new Refusal('bad_link') : admission;
    },
  };
}
