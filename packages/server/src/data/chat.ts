import type { Database } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';
import { among } from './players.ts';

export type ChatRow = Omit<Views['chat.chats'], 'id'>;
export type MessageRow = Views['chat.messages'];

/** A chat has no row until it is first used. */
export async function readChat({ views }: Database, id: string): Promise<ChatRow> {
  const chats = views.selectFrom('chat.chats').select(['seq', 'enabled', 'wordFilter', 'mutedIds']);
  const row = await chats.where('id', '=', id).executeTakeFirst();
  return row ?? { seq: 0, enabled: true, wordFilter: true, mutedIds: [] };
}

export async function readChatSeqs({ views }: Database, ids: readonly string[]): Promise<Map<string, number>> {
  const rows = await views.selectFrom('chat.chats').select(['id', 'seq']).where(among('id', ids)).execute();
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

/** Those sent, changed or deleted since `afterSeq`, the oldest first. */
export function readMessages({ views }: Database, chatId: string, afterSeq = 0): Promise<MessageRow[]> {
  const messages = views.selectFrom('chat.messages').selectAll().where('chatId', '=', chatId);
  return messages.where('seq', '>', afterSeq).orderBy('id').execute();
}

export function readMessage(
  { views }: Database,
  chatId: string,
  key: { id: number } | { playerId: string; requestId: string },
): Promise<MessageRow | undefined> {
  const messages = views.selectFrom('chat.messages').selectAll().where('chatId', '=', chatId);
  return messages.where((where) => where.and(key)).executeTakeFirst();
}

export async function readWordLists({ views }: Database): Promise<Views['chat.wordLists']> {
  const row = await views.selectFrom('chat.wordLists').selectAll().executeTakeFirst();
  return row ?? { masked: [], allowed: [], version: 0 };
}
