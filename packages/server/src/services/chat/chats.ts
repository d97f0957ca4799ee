import { chatLimits, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { readMessage, readMessages } from '../../data/chat.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { dayMs } from '../../system/durations.ts';
import type { Limits } from '../../system/limits/limits.ts';
import { inBatches, type Schedule } from '../../system/ticker/task.ts';
import { watchesPerSocket } from '../matches/constants.ts';
import type { Reports } from '../reports.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { WordFilter } from '../words/word-filter.ts';
import { messagesPerPlayer, retentionDays } from './constants.ts';
import type { ChatFeed } from './feed.ts';
import type { ChatReader, ChatState } from './reader.ts';

const prunedAtOnce = 1000;

/** What players and moderators do in the chats of rooms and private tables. */
export class Chats {
  constructor(
    private readonly database: Database,
    private readonly reader: ChatReader,
    private readonly feed: ChatFeed,
    private readonly rooms: Rooms,
    private readonly reports: Reports,
    private readonly words: WordFilter,
    private readonly limits: Limits,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'chat.prune',
      description: 'Deletes old chat messages.',
      schedule: { everyTicks: 600 },
      scope: 'cluster',
      run: (signal) => {
        const before = clock.now() - constants.get(retentionDays) * dayMs;
        return inBatches(prunedAtOnce, signal, (limit) => database.call('chat.prune', { before, limit }));
      },
    });
  }

  async watch(chatId: string, call: PlayerCall): Answered<'chat.watch'> {
    const state = await this.enter(chatId, call);
    if (state instanceof Refusal) return state;
    const { removedIds: _, ...chat } = await this.reader.changes(state, 0);
    if (!call.peer) return chat;
    const [watched, limit] = [this.feed.watchedBy(call.peer), this.constants.get(watchesPerSocket)];
    if (this.limits.enabled && watched.size >= limit && !watched.has(chatId))
      return new Refusal('rate_limited', { reason: 'watches', limit });
    this.feed.add(call.peer, call.identity.playerId, state);
    return chat;
  }

  unwatch(chatId: string, { peer }: PlayerCall): Record<string, never> {
    if (peer) this.feed.remove(peer, chatId);
    return {};
  }

  async send({ chatId, text: written, requestId }: Asked<'chat.send'>, call: PlayerCall): Answered<'chat.send'> {
    const { playerId } = call.identity;
    // A resend is answered as the first was, whatever has happened since.
    const earlier = requestId && (await readMessage(this.database, chatId, { playerId, requestId }));
    if (earlier) return this.feed.announce(chatId).then(() => ({ messageId: earlier.id }));
    const state = await this.enter(chatId, call);
    if (state instanceof Refusal) return state;
    const { enabled, mutedIds, wordFilter } = state.settings;
    if (!enabled) return new Refusal('chat_off');
    if (mutedIds.includes(playerId)) return new Refusal('muted');
    const retryAfterMs = await this.limits.take(messagesPerPlayer, playerId);
    if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: 'chat', retryAfterMs });

    const text = wordFilter ? this.words.mask(written) : written;
    const messageId = await this.database.call('chat.send', {
      ...{ chatId, playerId, text, keep: chatLimits.messages, now: this.clock.now() },
      requestId: requestId ?? null,
      unmasked: text === written ? null : written,
    });
    if (messageId === null) return new Refusal('unauthenticated');
    await this.feed.announce(chatId);
    return { messageId };
  }

  async report({ chatId, messageId, text }: Asked<'chat.report'>, call: PlayerCall): Answered<'chat.report'> {
    const state = await this.enter(chatId, call);
    if (state instanceof Refusal) return state;
    const message = await readMessage(this.database, chatId, { id: messageId });
    if (!message?.playerId || message.text === null) return new Refusal('message_not_found');
    const filed = await this.reports.file(call.identity.playerId, {
      ...(state.isRoom ? { roomId: chatId } : { matchId: chatId }),
      ...{ text, playerId: message.playerId, quote: message.unmasked ?? message.text },
    });
    if (!(filed instanceof Refusal)) return filed;
    const { code, details } = filed;
    return new Refusal(code === 'player_not_found' || code === 'match_not_found' ? 'message_not_found' : code, details);
  }

  async takeDown(asked: Asked<'chat.takeDown'>, call: PlayerCall): Answered<'chat.takeDown'> {
    const state = await this.enter(asked.chatId, call);
    if (state instanceof Refusal) return state;
    const message = await readMessage(this.database, asked.chatId, { id: asked.messageId });
    if (!message || message.text === null) return {};
    const mayDelete = [state.settings.hostId, message.playerId].includes(call.identity.playerId);
    return mayDelete ? this.delete(asked) : new Refusal('not_the_host');
  }

  async set({ chatId, enabled, wordFilter }: Asked<'chat.set'>, call: PlayerCall): Answered<'chat.set'> {
    const state = await this.host(chatId, call);
    if (state instanceof Refusal) return state;
    if (state.isRoom) {
      const given = Object.entries({ chat: enabled, wordFilter }).filter(([, value]) => value !== undefined);
      const room = await this.rooms.set({ roomId: chatId, ...Object.fromEntries(given) }, withoutSocket(call));
      if (room instanceof Refusal) return inChatTerms(room);
    } else await this.database.call('chat.set', { chatId, enabled, wordFilter });
    await this.feed.announce(chatId);
    return {};
  }

  async mute({ chatId, playerId, muted }: Asked<'chat.mute'>, call: PlayerCall): Answered<'chat.mute'> {
    const state = await this.host(chatId, call);
    if (state instanceof Refusal) return state;
    if (!state.admits(playerId)) return new Refusal('not_a_member');
    if (state.isRoom) {
      const room = await this.rooms.mute({ roomId: chatId, playerId, muted }, withoutSocket(call));
      if (room instanceof Refusal) return inChatTerms(room);
    } else await this.database.call('chat.setMuted', { chatId, playerId, muted });
    await this.feed.announce(chatId);
    return {};
  }

  /** For a moderator. */
  async inspect(chatId: string): Answered<'chats.get'> {
    const rows = await readMessages(this.database, chatId);
    return {
      messages: rows.flatMap(({ id, at, player, text, unmasked }) =>
        player && text !== null ? { id, at, player, text: unmasked ?? text } : [],
      ),
    };
  }

  async delete(message: Asked<'chats.takeDown'>): Promise<Record<string, never>> {
    await this.database.call('chat.takeDown', message);
    await this.feed.announce(message.chatId);
    return {};
  }

  private async enter(chatId: string, { identity }: PlayerCall): Promise<ChatState | Refusal<'chat_not_found'>> {
    const state = await this.reader.state(chatId);
    return state?.admits(identity.playerId) ? state : new Refusal('chat_not_found');
  }

  private async host(
    chatId: string,
    call: PlayerCall,
  ): Promise<ChatState | Refusal<'chat_not_found' | 'not_the_host'>> {
    const state = await this.enter(chatId, call);
    return state instanceof Refusal || state.settings.hostId === call.identity.playerId
      ? state
      : new Refusal('not_the_host');
  }
}

/** A room is not pushed to the socket that changed it, which expects it in the reply. These replies have no room. */
function withoutSocket(call: PlayerCall): PlayerCall {
  return { ...call, peer: null };
}

function inChatTerms<Code extends Refusal['code']>(
  refusal: Refusal<Code>,
): Refusal<Exclude<Code, 'room_not_found'> | 'chat_not_found'> {
  return refusal.code === 'room_not_found'
    ? new Refusal('chat_not_found')
    : (refusal as Refusal<Exclude<Code, 'room_not_found'>>);
}
