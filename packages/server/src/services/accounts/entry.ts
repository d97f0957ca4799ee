import { Refusal } from '@parlour/protocol';
import { newId } from '../../system/ids.ts';
import { isAddress } from '../../system/mailer/address.ts';
import { hashPassword, verifyPassword } from '../../system/passwords.ts';
import { hashToken } from '../../system/tokens.ts';
import { throttled } from '../throttle/index.ts';
import { maxDevices, rates } from './constants.ts';
import type { Answered, Asked, Parts, Visitor } from './parts.ts';
import { newSession, type Sessions } from './sessions.ts';
import { guessing } from './tolls.ts';

/** The three ways to a session. */
export interface Entry {
  startGuest(asked: Asked<'guest.start'>, visitor: Visitor): Answered<'guest.start'>;
  logIn(asked: Asked<'account.login'>, visitor: Visitor): Answered<'account.login'>;
  reset(asked: Asked<'account.reset'>, visitor: Visitor): Answered<'account.reset'>;
}

export function createEntry({ data, clock, constants, limits, changes }: Parts, sessions: Sessions): Entry {
  /** An account's token hands nothing over: two people may share a browser. */
  async function findGuest(token: string | undefined): Promise<string | null> {
    const identity = token === undefined ? null : await sessions.authenticate(token);
    return identity?.kind === 'guest' ? identity.playerId : null;
  }

  async function logIn(asked: Asked<'account.login'>, visitor: Visitor): Answered<'account.login'> {
    const account = isAddress(asked.email) ? await data.findCredentials('email', asked.email) : undefined;
    const verified = await verifyPassword(asked.password, account?.passwordHash);
    if (!account || !verified) return new Refusal('bad_credentials');

    const { playerId, name } = account;
    const guestId = await findGuest(asked.guestToken ?? visitor.playerToken);
    const now = clock.now();
    const { token, session } = newSession(visitor, now);
    const status = await data.call('accounts.logIn', {
      playerId,
      provenHash: account.passwordHash,
      session,
      guestId,
      maxDevices: constants.get(maxDevices),
      now,
    });
    if (status !== 'done') return new Refusal(status);
    await changes.announce(playerId);
    return { token, player: { id: playerId, name, kind: 'account' } };
  }

  async function reset(asked: Asked<'account.reset'>, visitor: Visitor): Answered<'account.reset'> {
    const tokenHash = hashToken(asked.token);
    const link = await data.findLink(tokenHash, clock.now());
    const account = link && (await data.findCredentials('playerId', link.playerId));
    if (!account) return new Refusal('bad_link');

    const passwordHash = await hashPassword(asked.password);
    const guestId = await findGuest(asked.guestToken ?? visitor.playerToken);
    const now = clock.now();
    const { token, session } = newSession(visitor, now);
    const status = await data.call('accounts.resetPassword', { tokenHash, passwordHash, session, guestId, now });
    if (status !== 'done') return new Refusal(status);
    await changes.announce(account.playerId);
    return { token, player: { id: account.playerId, name: account.name, kind: 'account' } };
  }

  return {
    async startGuest({ name, language }: Asked<'guest.start'>, visitor: Visitor): Answered<'guest.start'> {
      const retryAfterMs = await limits.take(rates.guests, visitor.address);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { retryAfterMs });

      const now = clock.now();
      const playerId = newId(now);
      const { token, session } = newSession(visitor, now);
      await data.call('accounts.startGuest', { playerId, name, language: language ?? null, session, now });
      return { token, player: { id: playerId, name, kind: 'guest' } };
    },

    logIn: (asked, visitor) =>
      throttled(limits, guessing(visitor.address, `email ${asked.email}`), () => logIn(asked, visitor)),
    reset: (asked, visitor) => throttled(limits, guessing(visitor.address), () => reset(asked, visitor)),
  };
}
