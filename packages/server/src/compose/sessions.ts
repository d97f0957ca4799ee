import { DatabaseUnavailable } from '../db/database.ts';
import { accessHandlers, guestHandlers, registrationHandlers, withPrivacy } from '../definers/access.ts';
import { backupHandlers } from '../definers/admin/backups.ts';
import { brandHandlers } from '../definers/admin/brand.ts';
import { constantHandlers } from '../definers/admin/constants.ts';
import { administratorHandlers, defineAdmin } from '../definers/admin/definer.ts';
import { moderationHandlers, operationHandlers, roomModerationHandlers } from '../definers/admin/handlers.ts';
import { mailHandlers } from '../definers/admin/mail.ts';
import { translationHandlers } from '../definers/admin/translations.ts';
import { botAccountHandlers } from '../definers/bot-accounts.ts';
import { chatHandlers } from '../definers/chat.ts';
import {
  defineExternal,
  publicHandlers,
  signInHandlers,
  siteHandlers,
  spectatorHandlers,
} from '../definers/external.ts';
import { accountHandlers, definePlayer, matchHandlers, stateHandlers } from '../definers/player.ts';
import { roomHandlers, roomReadingHandlers } from '../definers/rooms.ts';
import { guestsAllowed } from '../services/access/constants.ts';
import { SessionManager } from '../session/manager.ts';
import { Traffic } from '../system/limits/traffic.ts';
import type { Ticker } from '../system/ticker/ticker.ts';
import type { Services } from './services.ts';
import type { System } from './system.ts';

/** Hands each kind of session its handlers, and tells open sockets of changes. */
export function composeSessions(
  system: System,
  { access, admin, play, players }: Services,
  ticker: Ticker,
  checkAnswers: boolean,
): SessionManager {
  const { clock, constants, i18n, mailer, metrics, prometheus } = system;
  const { operations } = admin;
  const ping = (): { now: number } => ({ now: clock.now() });
  const forEveryone = publicHandlers(play.lobby, play.leaderboards, play.profiles, play.reads);
  const definers = {
    external: defineExternal(operations, {
      ping,
      ...forEveryone,
      ...siteHandlers(
        operations,
        play.opener,
        system.listings,
        i18n,
        system.brand,
        admin.pages,
        players.sessions,
        players.profile,
        access.policy,
        players.methods,
        mailer,
        players.bots,
        system.publicUrl,
      ),
      ...spectatorHandlers(play.watching, play.replays),
      ...registrationHandlers(access.policy, players.registration, players.methods),
      ...roomReadingHandlers(play.rooms),
      ...signInHandlers(
        players.signIn,
        players.registration,
        players.links,
        players.profile,
        players.methods,
        players.flows,
      ),
    }),
    player: definePlayer(players.sessions, operations, players.bots, {
      ping,
      ...forEveryone,
      ...matchHandlers(
        play.tables,
        play.takedowns,
        play.watching,
        play.feed,
        play.reactions,
        play.history,
        play.replays,
        play.queue,
      ),
      ...guestHandlers(access.privacy),
      ...roomHandlers(play.rooms),
      ...chatHandlers(play.chats),
      ...accountHandlers(
        players.profile,
        players.registration,
        players.credentials,
        players.methods,
        players.flows,
        players.sessions,
        i18n,
      ),
      ...botAccountHandlers(players.bots),
      ...stateHandlers(players.states, players.reports),
    }),
    admin: defineAdmin(admin.sessions, admin.audit, clock, {
      ping,
      ...administratorHandlers(admin.administrators, admin.sessions, admin.factors, admin.audit),
      ...moderationHandlers(admin.moderation, players.reports, admin.inspector, admin.blanking),
      ...roomModerationHandlers(admin.rooms, play.chats, admin.words),
      ...accessHandlers(access.policy, access.invitations),
      ...operationHandlers(operations, ticker, admin.logs, metrics),
      ...backupHandlers(admin.backupStatus, admin.backupDownloads, ticker),
      ...constantHandlers(constants),
      ...translationHandlers(i18n),
      ...mailHandlers(mailer, i18n),
      ...brandHandlers(system.brand, admin.pages),
    }),
  };
  const sessions = new SessionManager(
    {
      ...definers,
      external: withPrivacy('external', access.privacy, definers.external),
      player: withPrivacy('player', access.privacy, definers.player),
    },
    new Traffic(system.limits, constants),
    i18n,
    system.logger.child({ component: 'sessions' }),
    prometheus?.countCommands(metrics) ?? metrics,
    (error) => error instanceof DatabaseUnavailable,
    checkAnswers,
  );
  prometheus?.watchSockets(() => sessions.socketCount);
  metrics.watchSockets(() => sessions.census());
  admin.heartbeat.countSockets = (): number => sessions.socketCount;
  operations.on('status', (data) => sessions.broadcast({ event: 'site', data }));
  constants.subscribe(guestsAllowed, () => void sessions.resetIf((call) => access.eviction.isDue(call), 'private'));
  players.changes.on('change', (playerId) => void sessions.refresh('player', playerId));
  admin.sessions.on('change', (administratorId) => void sessions.refresh('admin', administratorId));
  i18n.on('choice', (playerId) => void sessions.refresh('player', playerId));
  const reloadTexts = (): void => sessions.broadcast({ event: 'messages', data: {} });
  i18n.on('change', reloadTexts);
  admin.pages.on('change', reloadTexts);
  return sessions;
}
