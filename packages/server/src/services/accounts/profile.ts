import { randomInt } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import { throttled } from '../throttle/index.ts';
import { nameKey } from './name-key.ts';
import type { Answered, Asked, Parts, Visitor } from './parts.ts';
import { changing, guessing } from './tolls.ts';

/** A player's name and preferences. */
export interface Profile {
  get(playerId: string): Answered<'account.get'>;
  rename(playerId: string, name: string): Answered<'account.rename'>;
  /** Gives the player a neutral name, and says which. Null if there is no such player. */
  resetName(playerId: string): Promise<string | null>;
  setPreferences(playerId: string, preferences: Asked<'account.setPreferences'>): Answered<'account.setPreferences'>;
  /** Opens a page, and takes a mail program's POST. Null unless the player has an account. */
  unsubscribeUrl(playerId: string): Promise<string | null>;
  unsubscribe(key: string, visitor: Visitor): Answered<'account.unsubscribe'>;
}

export function createProfile({ data, clock, limits, publicUrl, changes }: Parts): Profile {
  async function setName(playerId: string, name: string): Promise<'done' | 'name_taken' | 'player_not_found'> {
    const status = await data.call('accounts.rename', { playerId, name, nameKey: nameKey(name), now: clock.now() });
    if (status === 'done') await changes.announce(playerId);
    return status;
  }

  async function setPreferences(
    playerId: string,
    preferences: Asked<'account.setPreferences'>,
  ): Promise<Record<string, never>> {
    await data.call('accounts.setPreferences', { playerId, preferences, now: clock.now() });
    changes.tell(playerId);
    return {};
  }

  return {
    setPreferences,

    async get(playerId: string): Answered<'account.get'> {
      const [profile, pendingEmail = null] = await Promise.all([
        data.findProfile('id', playerId),
        data.findPendingEmail(playerId, clock.now()),
      ]);
      if (!profile || profile.erasedAt !== null) return new Refusal('unauthenticated');
      const { id, name, kind, state, language, email, theme, sound, turnMail } = profile;
      const ban = state === 'banned' ? { reason: profile.stateReason ?? '', until: profile.stateUntil } : null;
      return { id, name, kind, state, ban, language, email, pendingEmail, preferences: { theme, sound, turnMail } };
    },

    rename: (playerId, name) =>
      throttled(limits, changing(playerId), async () => {
        const status = await setName(playerId, name);
        return status === 'done' ? {} : new Refusal(status === 'name_taken' ? status : 'unauthenticated');
      }),

    async resetName(playerId: string): Promise<string | null> {
      for (;;) {
        const name = `Player ${randomInt(10_000_000, 100_000_000)}`;
        const status = await setName(playerId, name);
        if (status !== 'name_taken') return status === 'done' ? name : null;
      }
    },

    async unsubscribeUrl(playerId: string): Promise<string | null> {
      const account = await data.findCredentials('playerId', playerId);
      return account ? `${publicUrl()}unsubscribe/${account.unsubscribeKey}` : null;
    },

    unsubscribe: (key, { address }) =>
      throttled(limits, guessing(address), async () => {
        const account = /^[\w-]+$/.test(key) && (await data.findCredentials('unsubscribeKey', key));
        return account ? setPreferences(account.playerId, { turnMail: false }) : new Refusal('bad_link');
      }),
  };
}
