import { Refusal } from '@parlour/protocol';
import type { NewSession, PlayerIdentity } from '../../data/accounts.ts';
import { newId } from '../../system/ids.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import { dayMs, hourMs, sessionIdleDays } from './constants.ts';
import { describeDevice } from './device.ts';
import type { Answered, Parts, Visitor } from './parts.ts';

/** A session's use is written down this seldom, so that a command costs no write. */
const useNotedEveryMs = hourMs;

export interface Sessions {
  /** Null if the token opens no session. */
  authenticate(token: string): Promise<PlayerIdentity | null>;
  listDevices(identity: PlayerIdentity): Answered<'account.devices'>;
  revokeDevice(playerId: string, deviceId: string): Answered<'account.revokeDevice'>;
  logOut(identity: PlayerIdentity): Answered<'account.logout'>;
  signOutEverywhere(playerId: string): Promise<void>;
}

export function newSession({ userAgent }: Visitor, now: number): { token: string; session: NewSession } {
  const token = newToken();
  return { token, session: { id: newId(now), tokenHash: hashToken(token), ...describeDevice(userAgent) } };
}

/** A session that was last used before this has expired. */
export function idleBefore({ clock, constants }: Parts): number {
  return clock.now() - constants.get(sessionIdleDays) * dayMs;
}

export function createSessions(parts: Parts): Sessions {
  const { data, clock, changes } = parts;

  async function close(playerId: string, sessionId: string | null): Promise<number> {
    const closed = await data.call('accounts.closeSessions', { playerId, sessionId, now: clock.now() });
    changes.tell(playerId);
    return closed;
  }

  return {
    async authenticate(token: string): Promise<PlayerIdentity | null> {
      const session = await data.findSession(hashToken(token));
      if (!session || session.lastUsedAt < idleBefore(parts)) return null;
      const { lastUsedAt, ...identity } = session;
      const now = clock.now();
      if (now - lastUsedAt >= useNotedEveryMs) {
        await data.call('accounts.noteUse', { playerId: identity.playerId, sessionId: identity.sessionId, now });
      }
      return identity;
    },

    async listDevices({ playerId, sessionId }: PlayerIdentity): Answered<'account.devices'> {
      const devices = await data.listDevices(playerId, idleBefore(parts));
      return { devices: devices.map((device) => ({ ...device, current: device.id === sessionId })) };
    },

    async revokeDevice(playerId: string, deviceId: string): Answered<'account.revokeDevice'> {
      return (await close(playerId, deviceId)) > 0 ? {} : new Refusal('device_not_found');
    },

    async logOut({ playerId, sessionId }: PlayerIdentity): Answered<'account.logout'> {
      await close(playerId, sessionId);
      return {};
    },

    async signOutEverywhere(playerId: string): Promise<void> {
      await close(playerId, null);
    },
  };
}
