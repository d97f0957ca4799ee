import type { PlayerIdentity } from '../data/accounts.ts';
import type { Chats } from '../services/chat/chats.ts';
import type { HandlersOf } from '../session/definer.ts';

export function chatHandlers(chats: Chats): HandlersOf<'player', PlayerIdentity, `chat.${string}`> {
  return {
    'chat.watch': ({ chatId }, call) => chats.watch(chatId, call),
    'chat.unwatch': ({ chatId }, call) => chats.unwatch(chatId, call),
    'chat.send': (input, call) => chats.send(input, call),
    'chat.report': (input, call) => chats.report(input, call),
    'chat.takeDown': (input, call) => chats.takeDown(input, call),
    'chat.set': (input, call) => chats.set(input, call),
    'chat.mute': (input, call) => chats.mute(input, call),
  };
}
