import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Store, useStore } from '@parlour/client-kit/store.ts';
import type { Chat } from '@parlour/protocol';
import { useEffect, useMemo } from 'preact/hooks';
import { isInside } from '../room/membership.ts';
import type { PlayerClient } from '../session/session.ts';

/** A room's pages follow one another, and share one watch of its chat. */
const lingerMs = 10_000;
const retryMs = 5000;

/** One chat, watched for as long as a page holds it. */
class HeldChat {
  readonly chat = new Store<Chat | null>(null);
  /** What has been typed and not sent. It survives being called to a table. */
  readonly draft = new Store('');
  private holders = 0;
  private stops: (() => void)[] | null = null;

  constructor(
    private readonly client: PlayerClient,
    private readonly chatId: string,
    private readonly myId: string,
  ) {}

  hold(): () => void {
    this.holders++;
    this.stops ??= [
      this.client.on('chat', (chat) => chat.id === this.chatId && this.chat.set(chat)),
      // The server drops someone who leaves the room, so they must watch again if they come back.
      this.client.on('room', (room) => room.id === this.chatId && !isInside(room, this.myId) && this.chat.set(null)),
    ];
    if (!this.chat.value) this.watch();
    return () => void setTimeout(() => --this.holders === 0 && this.release(), lingerMs);
  }

  private release(): void {
    for (const stop of this.stops ?? []) stop();
    this.stops = null;
    this.chat.set(null);
    this.client.call('chat.unwatch', { chatId: this.chatId }).catch(() => undefined);
  }

  private watch(): void {
    this.client.call('chat.watch', { chatId: this.chatId }).catch((error: unknown) => {
      if (hasCode(error, 'chat_not_found') || this.client.status === 'closed') return;
      setTimeout(() => this.holders > 0 && this.watch(), retryMs);
    });
  }
}

const heldByClient = new WeakMap<PlayerClient, Map<string, HeldChat>>();

/** The chat is null until it has been read, and at a table that has none. */
export function useChat(
  client: PlayerClient,
  chatId: string,
  myId: string,
): { chat: Chat | null; draft: Store<string> } {
  const held = useMemo(() => {
    const chats = heldByClient.get(client) ?? new Map<string, HeldChat>();
    const found = chats.get(chatId) ?? new HeldChat(client, chatId, myId);
    heldByClient.set(client, chats.set(chatId, found));
    return found;
  }, [client, chatId, myId]);
  useEffect(() => held.hold(), [held]);
  return { chat: useStore(held.chat), draft: held.draft };
}
