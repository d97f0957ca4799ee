import { randomInt } from 'node:crypto';
import { Refusal } from '@parlour/protocol';
import type { Answered, Asked, Call } from '../../call.ts';
import { findAccount, findPendingAddress, findProfile, type PlayerCall } from '../../data/accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { LongReads } from '../long-reads.ts';
import type { RoomArchive } from '../rooms/archive.ts';
import type { Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { rates } from './constants.ts';
import { changing, guessing } from './costs.ts';
import { readPlayerData } from './export.ts';
import { nameKey } from './name-key.ts';

const exportLimits = { maxMatches: 10_000, maxMoves: 100_000, maxRooms: 500 };

export function neutralName(): string {
  return `Player ${randomInt(10_000_000, 100_000_000)}`;
}

/** A player's own name, preferences and data. */
export class OwnProfile {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly throttle: Throttle,
    private readonly reads: LongReads,
    private readonly rooms: RoomArchive,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
  ) {}

  async get(playerId: string): Answered<'account.get'> {
    const [profile, pending] = await Promise.all([
      findProfile(this.database, 'id', playerId),
      findPendingAddress(this.database, playerId, this.clock.now()),
    ]);
    if (!profile || profile.erasedAt !== null) return new Refusal('unauthenticated');
    const { id, name, unnamed, kind, state, language, email, theme, sound, turnMail } = profile;
    const ban = state === 'banned' ? { reason: profile.stateReason ?? '', until: profile.stateUntil } : null;
    return {
      id,
      name,
      unnamed,
      kind,
      state,
      ban,
      language,
      email,
      pendingEmail: pending?.email ?? null,
      pendingMailProblem: pending?.mailProblem ?? null,
      preferences: { theme, sound, turnMail },
    };
  }

  rename(playerId: string, name: string): Answered<'account.rename'> {
    return this.throttle.attempt(changing(playerId), async () => {
      const status = await this.setName(playerId, name);
      return status === 'done' ? {} : new Refusal(status === 'name_taken' ? status : 'unauthenticated');
    });
  }

  /** Gives the player a neutral name. */
  async resetName(playerId: string): Promise<void> {
    while ((await this.setName(playerId, neutralName())) === 'name_taken');
  }

  async setPreferences(playerId: string, preferences: Asked<'account.setPreferences'>): Promise<Record<string, never>> {
    await this.database.call('accounts.setPreferences', { playerId, preferences, now: this.clock.now() });
    this.changes.invalidate(playerId);
    return {};
  }

  /** Opens a page, and takes a mail program's POST. Null unless the player has an account. */
  async unsubscribeUrl(playerId: string): Promise<string | null> {
    const account = await findAccount(this.database, 'playerId', playerId);
    return account ? `${this.publicUrl()}unsubscribe/${account.unsubscribeKey}` : null;
  }

  unsubscribe(key: string, { address }: Call): Answered<'account.unsubscribe'> {
    return this.throttle.attempt(guessing(address), async () => {
      const account = /^[\w-]+$/.test(key) && (await findAccount(this.database, 'unsubscribeKey', key));
      return account ? this.setPreferences(account.playerId, { turnMail: false }) : new Refusal('bad_link');
    });
  }

  export(call: PlayerCall): Answered<'account.export'> {
    const { playerId } = call.identity;
    return this.reads.run(call, async (pay) => {
      const refusal = await this.throttle.take(rates.exports, playerId, 'downloads');
      if (refusal) return refusal;
      const exportedAt = this.clock.now();
      const data = await readPlayerData(this.database, playerId, exportLimits, pay);
      if (!data) return new Refusal('unauthenticated');
      const rooms = await this.rooms.exportPlayer(playerId, exportLimits.maxRooms, pay);
      return { format: 'parlour-player' as const, formatVersion: 1, exportedAt, limits: exportLimits, ...data, rooms };
    });
  }

  private async setName(playerId: string, name: string): Promise<'done' | 'name_taken' | 'player_not_found'> {
    const now = this.clock.now();
    const status = await this.database.call('accounts.rename', { playerId, name, nameKey: nameKey(name), now });
    if (status === 'done') await this.changes.announce(playerId);
    return status;
  }
}
