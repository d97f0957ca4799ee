import type { Chat, ChatChange } from '../chat.ts';
import { chatLimits } from '../chat-limits.ts';
import type { Reply, Send } from './channel.ts';

interface WatchedChat {
  chat: Chat | null;
  /** False while this socket has yet to ask for it. */
  asked: boolean;
}

/** The chats that this client watches. It applies their changes, and reads each whole again on a new socket. */
export class WatchedChats {
  readonly #send: Send;
  readonly #announce: (chat: Chat) => void;
  readonly #watched = new Map<string, WatchedChat>();

  constructor(send: Send, announce: (chat: Chat) => void) {
    this.#send = send;
    this.#announce = announce;
  }

  watch(chatId: string): void {
    if (!this.#watched.has(chatId)) this.#watched.set(chatId, { chat: null, asked: true });
  }

  unwatch(chatId: string): void {
    this.#watched.delete(chatId);
  }

  /** Takes the reply to `chat.watch`. */
  answered(chatId: string, { data, error }: Reply): void {
    const watched = this.#watched.get(chatId);
    if (!watched) return;
    if (!error) this.#adopt(watched, data as Chat);
    else if (error.code === 'chat_not_found' || !watched.chat) this.unwatch(chatId);
    else watched.asked = false;
  }

  changed({ removedIds, ...change }: ChatChange): void {
    const watched = this.#watched.get(change.id);
    if (!watched?.chat) return;
    const byId = new Map([...watched.chat.messages, ...change.messages].map((message) => [message.id, message]));
    for (const id of removedIds) byId.delete(id);
    const messages = [...byId.values()].sort((one, other) => one.id - other.id).slice(-chatLimits.messages);
    this.#adopt(watched, { ...change, messages });
  }

  /** A chat that has had no answer is left to its call, which is resent. */
  resubscribe(): void {
    for (const watched of this.#watched.values()) watched.asked = !watched.chat;
    this.subscribeWanted();
  }

  subscribeWanted(): void {
    for (const [chatId, watched] of this.#watched) {
      if (watched.asked) continue;
      watched.asked = true;
      this.#send('chat.watch', { chatId }, (reply) => this.answered(chatId, reply));
    }
  }

  #adopt(watched: WatchedChat, chat: Chat): void {
    watched.chat = chat;
    this.#announce(chat);
  }
}
