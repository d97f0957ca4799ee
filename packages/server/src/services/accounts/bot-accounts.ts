import { Refusal } from '@parlour/protocol';
import type { Answered } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { readBotIds, readBots, readOwnerId } from '../../data/bot-accounts.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { minuteMs } from '../../system/durations.ts';
import { newId } from '../../system/ids.ts';
import type { Throttle } from '../throttle.ts';
import type { PlayerChanges } from './changes.ts';
import { maxBots } from './constants.ts';
import { changing } from './costs.ts';
import { newSession } from './sessions.ts';

const notFound = new Refusal('player_not_found');

/** The players that an account makes for its programs. A bot's token is its one session. */
export class BotAccounts {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly throttle: Throttle,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
  ) {
    // If this fails, the next rereading of changes finds the bots.
    changes.on('change', (playerId) => void this.passOnChange(playerId).catch(() => {}));
  }

  get enabled(): boolean {
    return this.constants.get(maxBots) > 0;
  }

  async list(ownerId: string): Answered<'bot.list'> {
    return { bots: await readBots(this.database, ownerId), limit: this.constants.get(maxBots) };
  }

  async create(name: string, call: PlayerCall): Answered<'bot.create'> {
    if (!this.enabled) return new Refusal('forbidden', { reason: 'bots_off' });
    const ownerId = call.identity.playerId;
    return this.throttle.attempt(changing(ownerId), async () => {
      const now = this.clock.now();
      const botId = newId(now);
      const limit = this.constants.get(maxBots);
      const { token, session } = newSession(call, now);
      const status = await this.database.call('accounts.createBot', { ownerId, botId, name, session, limit, now });
      if (status === 'too_many') return new Refusal('rate_limited', { reason: 'bots', limit });
      const bot = status === 'done' && (await readBots(this.database, ownerId)).find(({ id }) => id === botId);
      return bot ? { bot, token } : new Refusal(status === 'done' ? 'unauthenticated' : status);
    });
  }

  replaceToken(botId: string, call: PlayerCall): Answered<'bot.replaceToken'> {
    const ownerId = call.identity.playerId;
    return this.throttle.attempt(changing(ownerId), async () => {
      const now = this.clock.now();
      const { token, session } = newSession(call, now);
      if (!(await this.database.call('accounts.setBotToken', { ownerId, botId, session, now }))) return notFound;
      this.changes.invalidate(botId);
      const bot = (await readBots(this.database, ownerId)).find(({ id }) => id === botId);
      return bot ? { bot, token } : notFound;
    });
  }

  /** Never throttled, since it is what stops a token that has leaked. */
  async revokeToken(botId: string, ownerId: string): Answered<'bot.revokeToken'> {
    const now = this.clock.now();
    if (!(await this.database.call('accounts.setBotToken', { ownerId, botId, session: null, now }))) return notFound;
    this.changes.invalidate(botId);
    return {};
  }

  async erase(botId: string, ownerId: string): Answered<'bot.erase'> {
    if ((await readOwnerId(this.database, botId)) !== ownerId) return notFound;
    await this.database.call('accounts.erasePlayer', { playerId: botId, provenHash: null, now: this.clock.now() });
    await this.changes.announce(botId);
    return {};
  }

  /** A ban or an erasure changes the owner's bots too, but its hint names only the owner. */
  private async passOnChange(ownerId: string): Promise<void> {
    if (!this.enabled) return;
    for (const id of await readBotIds(this.database, ownerId, this.clock.now() - minuteMs))
      this.changes.emit('change', id);
  }
}
