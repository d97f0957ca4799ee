import type { Answered, Call } from '../../call.ts';
import { findSession, listDevices, type PlayerIdentity } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { dayMs, hourMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import { hashToken, newToken } from '../../system/tokens.ts';
import type { PlayerChanges } from './changes.ts';
import { guestIdleDays, sessionIdleDays } from './constants.ts';

/** A session's use is stored this seldom, so that a command costs no write. */
const useNotedEveryMs = hourMs;
/** Each guest takes a subtransaction, and Postgres slows down past 64 of those. */
const guestsAtOnce = 50;
const rowsAtOnce = 2000;

/** The devices that players are signed in on. */
export class PlayerSessions {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'accounts.cleanUp',
      description: 'Erases stale guests, and deletes idle sessions, expired links and unconfirmed registrations.',
      schedule: { cron: '*/10 * * * *' },
      scope: 'cluster',
      run: (signal) => this.cleanUp(signal),
    });
  }

  /** Null if the token opens no session. */
  async authenticate(token: string): Promise<PlayerIdentity | null> {
    const session = await findSession(this.database, hashToken(token));
    if (!session || session.lastUsedAt < this.idleBefore()) return null;
    const { lastUsedAt, ...identity } = session;
    const now = this.clock.now();
    if (now - lastUsedAt >= useNotedEveryMs) {
      await this.database.call('accounts.noteUse', { playerId: identity.playerId, sessionId: identity.sessionId, now });
    }
    return identity;
  }

  async list({ playerId, sessionId }: PlayerIdentity): Answered<'account.devices'> {
    const devices = await listDevices(this.database, playerId, this.idleBefore());
    return { devices: devices.map((device) => ({ ...device, current: device.id === sessionId })) };
  }

  /** Closes one session, or with null all of the player's. False if there was none. */
  async close(playerId: string, sessionId: string | null): Promise<boolean> {
    const closed = await this.database.call('accounts.closeSessions', { playerId, sessionId, now: this.clock.now() });
    this.changes.invalidate(playerId);
    return closed > 0;
  }

  /** A session that was last used before this has expired. */
  private idleBefore(): number {
    return this.clock.now() - this.constants.get(sessionIdleDays) * dayMs;
  }

  private async cleanUp(signal: AbortSignal): Promise<string> {
    const now = this.clock.now();
    const rows = await inBatches(rowsAtOnce, signal, (limit) =>
      this.database.call('accounts.clearExpired', { idleBefore: this.idleBefore(), limit, now }),
    );
    const before = now - this.constants.get(guestIdleDays) * dayMs;
    const guests = await inBatches(guestsAtOnce, signal, async (limit) => {
      const cleared = await this.database.call('accounts.clearGuests', { before, limit, now: this.clock.now() });
      // After each batch, or a ban's job would wait behind all of these.
      if (cleared > 0) await this.changes.runJobs();
      return cleared;
    });
    return `Sessions and links: ${rows} Guests: ${guests}`;
  }
}

export function newSession(
  { userAgent }: Call,
  now: number,
): { token: string; session: Procedures['accounts.logIn']['args']['session'] } {
  const token = newToken();
  return { token, session: { id: newId(now), tokenHash: hashToken(token), ...describeDevice(userAgent) } };
}

/** A browser also names those that it descends from, so the order matters. */
const browsers = {
  Edge: /\bEdg(A|iOS)?\//,
  Opera: /\bOP[RT]\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|Chromium|CriOS)\//,
  Safari: /\bSafari\//,
};

const systems = {
  iPhone: /\biPhone\b/,
  iPad: /\biPad\b/,
  Android: /\bAndroid\b/,
  Windows: /\bWindows\b/,
  ChromeOS: /\bCrOS\b/,
  macOS: /\bMacintosh\b/,
  Linux: /\bLinux\b/,
};

function recognise(patterns: Record<string, RegExp>, userAgent: string): string | undefined {
  return Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0];
}

/** Enough for a player to tell their devices apart. The header itself is not kept. */
export function describeDevice(userAgent = ''): { browser: string | null; system: string | null } {
  const program = /^(?!Mozilla)[\w.-]{1,32}/.exec(userAgent)?.[0];
  return { browser: recognise(browsers, userAgent) ?? program ?? null, system: recognise(systems, userAgent) ?? null };
}
