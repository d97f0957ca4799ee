import { type Player, Refusal } from '@parlour/protocol';
import type { Account, AccountsData, PlayerIdentity } from '../../data/accounts.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { type Constant, integerConstant } from '../../system/constants/constant.ts';
import { newId } from '../../system/ids.ts';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import { hashToken, newToken } from '../../system/tokens.ts';

export type { PlayerIdentity };

const guestRate: Rate = {
  allowance: integerConstant({
    name: 'account.guestsPerTenMinutes',
    category: 'accounts',
    description: 'How many guests one network address may start in ten minutes. A whole school may share an address.',
    unit: 'guests',
    default: 300,
    min: 1,
    max: 1_000_000,
  }),
  periodMs: 600_000,
};

export const accountConstants: readonly Constant[] = [guestRate.allowance];

interface Guest {
  readonly name: string;
  readonly language?: string | undefined;
}

type Admission = { token: string; player: Player } | Refusal<'rate_limited'>;

export interface Accounts {
  startGuest(guest: Guest, address: string): Promise<Admission>;
  /** Null if the token opens no session. */
  authenticate(token: string): Promise<PlayerIdentity | null>;
  get(playerId: string): Promise<Account | null>;
}

interface Dependencies {
  readonly data: AccountsData;
  readonly clock: Clock;
  readonly limits: Limits;
}

export function createAccounts({ data, clock, limits }: Dependencies): Accounts {
  return {
    async startGuest({ name, language }: Guest, address: string): Promise<Admission> {
      const retryAfterMs = await limits.take(guestRate, address);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });

      const now = clock.now();
      const playerId = newId(now);
      const token = newToken();
      await data.startGuest({
        playerId,
        name,
        language: language ?? null,
        sessionId: newId(now),
        tokenHash: hashToken(token),
        now,
      });
      return { token, player: { id: playerId, name, kind: 'guest' } };
    },

    authenticate(token: string): Promise<PlayerIdentity | null> {
      return data.findSession(hashToken(token));
    },

    get(playerId: string): Promise<Account | null> {
      return data.findPlayer(playerId);
    },
  };
}
