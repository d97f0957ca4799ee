import { invalidInput, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../call.ts';
import { readBots, readOwnerId } from '../data/bot-accounts.ts';
import { findPlayer, searchPlayers } from '../data/moderation.ts';
import { readChanges } from '../data/states.ts';
import type { Database } from '../db/database.ts';
import type { Clock } from '../system/clock/clock.ts';
import { readPage } from '../system/page.ts';
import type { Links } from './accounts/links.ts';
import type { OwnProfile } from './accounts/profile.ts';
import type { PlayerSessions } from './accounts/sessions.ts';
import type { States } from './states/states.ts';

const notFound = new Refusal('player_not_found');

/** A ban and its lifting are possible from every standing, so neither is refused for the state. */
function answerBan(refusal: Refusal | null): Awaited<Answered<'player.ban'>> {
  if (!refusal) return {};
  return refusal.code === 'changed_meanwhile' ? new Refusal(refusal.code) : notFound;
}

/** What moderators see of players, and do to them. `administrator` is the address to note in the player's history. */
export class Moderation {
  constructor(
    private readonly database: Database,
    private readonly states: States,
    private readonly profile: OwnProfile,
    private readonly sessions: PlayerSessions,
    private readonly links: Links,
    private readonly clock: Clock,
  ) {}

  async search(asked: Asked<'player.search'>): Answered<'player.search'> {
    const { rows, next } = await readPage(
      asked.limit,
      (limit) => searchPlayers(this.database, { ...asked, limit }),
      ({ cursor }) => cursor,
    );
    return { players: rows.map(({ player }) => player), next };
  }

  async get(playerId: string): Answered<'player.get'> {
    const [player, standing] = await Promise.all([findPlayer(this.database, playerId), this.states.inspect(playerId)]);
    if (!player || !standing) return notFound;
    const [ownerId, owned] = await Promise.all([
      readOwnerId(this.database, playerId),
      readBots(this.database, playerId),
    ]);
    const owner = ownerId === undefined ? undefined : await findPlayer(this.database, ownerId);
    const bots = owned.map(({ id, name }) => ({ id, name, kind: 'bot_account' as const }));
    return { ...player, ...standing, owner, bots: bots.length > 0 ? bots : undefined };
  }

  async history({ playerId, after, limit }: Asked<'player.history'>): Answered<'player.history'> {
    const { rows, next } = await readPage(
      limit,
      (size) => readChanges(this.database, playerId, size, after),
      ({ id }) => id,
    );
    return { changes: rows, next };
  }

  async ban({ playerId, until = null, ...order }: Asked<'player.ban'>, administrator: string): Answered<'player.ban'> {
    if (until !== null && until <= this.clock.now()) return invalidInput('until', 'The end must be in the future');
    return answerBan(await this.states.change(playerId, 'banned', { ...order, administrator, until }));
  }

  async unban({ playerId, version }: Asked<'player.unban'>, administrator: string): Answered<'player.unban'> {
    return answerBan(await this.states.change(playerId, 'unbanned', { administrator, version }));
  }

  async setEnabled(
    { playerId, version }: Asked<'player.enable'>,
    enabled: boolean,
    administrator: string,
  ): Answered<'player.enable'> {
    return (await this.states.change(playerId, enabled ? 'enabled' : 'disabled', { administrator, version })) ?? {};
  }

  async resetName(playerId: string, administrator: string): Answered<'player.resetName'> {
    await this.profile.resetName(playerId);
    return (await this.note(playerId, 'name_reset', administrator)) ? {} : notFound;
  }

  async signOut(playerId: string, administrator: string): Answered<'player.signOut'> {
    await this.sessions.close(playerId, null);
    return (await this.note(playerId, 'signed_out', administrator)) ? {} : notFound;
  }

  async makeResetLink(playerId: string, administrator: string): Answered<'player.resetLink'> {
    if (!(await findPlayer(this.database, playerId))) return notFound;
    const link = await this.links.makeResetLink(playerId);
    if (!link) return new Refusal('not_registered');
    await this.note(playerId, 'reset_link_made', administrator);
    return { link: link.url, expiresAt: link.expiresAt };
  }

  /** Adds to the player's history an act that leaves their standing as it is. False if there is no such player. */
  private note(playerId: string, cause: string, administrator: string): Promise<boolean> {
    return this.database.call('states.note', { playerId, cause, administrator, now: this.clock.now() });
  }
}
