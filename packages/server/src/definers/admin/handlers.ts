import { Refusal } from '@parlour/protocol';
import type { AdministratorIdentity } from '../../data/administrators.ts';
import type { Inspector } from '../../services/archive/inspector.ts';
import type { Chats } from '../../services/chat/chats.ts';
import type { Blanking } from '../../services/matches/blanking.ts';
import type { Moderation } from '../../services/moderation.ts';
import type { Operations } from '../../services/operations/operations.ts';
import type { Reports } from '../../services/reports.ts';
import type { RoomArchive } from '../../services/rooms/archive.ts';
import type { WordFilter } from '../../services/words/word-filter.ts';
import type { HandlersOf } from '../../session/definer.ts';
import type { Logs } from '../../system/logger/logs.ts';
import type { Metrics } from '../../system/metrics/metrics.ts';
import type { Ticker } from '../../system/ticker/ticker.ts';

/** The handlers of the admin commands whose names begin with one of these nouns. */
export type AdminHandlers<Noun extends string> = HandlersOf<'admin', AdministratorIdentity, `${Noun}.${string}`>;

export function moderationHandlers(
  moderation: Moderation,
  reports: Reports,
  inspector: Inspector,
  blanking: Blanking,
): AdminHandlers<'player' | 'reports' | 'matches'> {
  return {
    'player.search': (query) => moderation.search(query),
    'player.get': ({ playerId }) => moderation.get(playerId),
    'player.history': (page) => moderation.history(page),
    'player.matches': (page) => inspector.search(page),
    'player.ban': (ban, { identity }) => moderation.ban(ban, identity.email),
    'player.unban': (asked, { identity }) => moderation.unban(asked, identity.email),
    'player.disable': (asked, { identity }) => moderation.setEnabled(asked, false, identity.email),
    'player.enable': (asked, { identity }) => moderation.setEnabled(asked, true, identity.email),
    'player.resetName': ({ playerId }, { identity }) => moderation.resetName(playerId, identity.email),
    'player.signOut': ({ playerId }, { identity }) => moderation.signOut(playerId, identity.email),
    'player.resetLink': ({ playerId }, { identity }) => moderation.makeResetLink(playerId, identity.email),
    'reports.list': ({ reportId, playerId, limit, ...filter }) =>
      reports.list({ ...filter, id: reportId, subjectId: playerId }, limit),
    'reports.answer': (reply, { identity }) => reports.answer(identity.email, reply),
    'matches.search': (filter) => inspector.search(filter),
    'matches.inspect': ({ matchId }) => inspector.inspect(matchId),
    'matches.abort': ({ matchId }) => inspector.abort(matchId),
    'matches.blank': (asked) => blanking.blank(asked),
  };
}

export function operationHandlers(
  operations: Operations,
  ticker: Ticker,
  logs: Logs,
  metrics: Metrics,
): AdminHandlers<'operations' | 'maintenance' | 'notice' | 'ticker' | 'logs' | 'metrics'> {
  function onTask(act: (name: string) => Promise<void>): AdminHandlers<'ticker'>['ticker.run'] {
    return ({ name }) => (ticker.has(name) ? act(name).then(() => ({})) : new Refusal('task_not_found'));
  }

  return {
    'operations.get': () => operations.overview(),
    'maintenance.start': ({ message, version }) => operations.setMaintenance(message, version),
    'maintenance.end': ({ version }) => operations.setMaintenance(null, version),
    'notice.post': ({ version, ...notice }) => operations.setNotice(notice, version),
    'notice.clear': ({ version }) => operations.setNotice(null, version),
    'ticker.list': () => ticker.list(),
    'ticker.pause': onTask((name) => ticker.setPaused(name, true)),
    'ticker.resume': onTask((name) => ticker.setPaused(name, false)),
    'ticker.run': onTask((name) => ticker.requestRun(name)),
    'logs.list': (query) => logs.search(query),
    'logs.components': async () => ({ components: await logs.components() }),
    'metrics.get': async ({ range }) => ({ ...(await metrics.dashboard(range)), site: operations.status() }),
  };
}

export function roomModerationHandlers(
  rooms: RoomArchive,
  chats: Chats,
  words: WordFilter,
): AdminHandlers<'rooms' | 'chats' | 'words'> {
  return {
    'rooms.search': (filter) => rooms.search(filter),
    'rooms.inspect': ({ roomId }) => rooms.inspect(roomId),
    'rooms.close': ({ roomId }) => rooms.close(roomId),
    'chats.get': ({ chatId }) => chats.inspect(chatId),
    'chats.takeDown': (message) => chats.delete(message),
    'words.get': () => words.get(),
    'words.set': (lists) => words.set(lists),
  };
}
