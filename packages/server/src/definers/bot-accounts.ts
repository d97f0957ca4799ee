import { type CommandName, Refusal } from '@parlour/protocol';
import type { PlayerIdentity } from '../data/accounts.ts';
import type { BotAccounts } from '../services/accounts/bot-accounts.ts';
import type { HandlersOf } from '../session/definer.ts';

/** A bot plays and reads. It does not chat, host a room, or change any account. What is not here is closed to it. */
const openTopics = /^(match|queue|lobby|leaderboard|profile|ratings)\./;
const openCommands: readonly string[] = [
  'ping',
  'account.get',
  'room.join',
  'room.get',
  'room.watch',
  'room.unwatch',
  'room.results',
  'room.list',
  'room.leave',
  'room.sitOut',
] satisfies CommandName<'player'>[];

export function botAccountHandlers(bots: BotAccounts): HandlersOf<'player', PlayerIdentity, `bot.${string}`> {
  return {
    'bot.list': (_, { identity }) => bots.list(identity.playerId),
    'bot.create': ({ name }, call) => bots.create(name, call),
    'bot.replaceToken': ({ botId }, call) => bots.replaceToken(botId, call),
    'bot.revokeToken': ({ botId }, { identity }) => bots.revokeToken(botId, identity.playerId),
    'bot.erase': ({ botId }, { identity }) => bots.erase(botId, identity.playerId),
  };
}

export function refuseBot(bots: BotAccounts, command: string, identity: PlayerIdentity | null): Refusal | null {
  if (identity?.kind !== 'bot_account') return null;
  if (!bots.enabled) return new Refusal('forbidden', { reason: 'bots_off' });
  const isOpen = openTopics.test(command) || openCommands.includes(command);
  return isOpen ? null : new Refusal('forbidden', { reason: 'bot_account' });
}
