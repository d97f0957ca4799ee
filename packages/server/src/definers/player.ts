import { Refusal } from '@parlour/protocol';
import type { PlayerIdentity } from '../data/accounts.ts';
import type { BotAccounts } from '../services/accounts/bot-accounts.ts';
import type { Credentials } from '../services/accounts/credentials.ts';
import type { SignInMethods } from '../services/accounts/methods.ts';
import type { OidcFlows } from '../services/accounts/oidc/flows.ts';
import type { OwnProfile } from '../services/accounts/profile.ts';
import type { Registration } from '../services/accounts/registration.ts';
import type { PlayerSessions } from '../services/accounts/sessions.ts';
import type { History } from '../services/archive/history.ts';
import type { Replays } from '../services/archive/replays.ts';
import type { Queue } from '../services/lobby/queue.ts';
import type { Tables } from '../services/matches/tables.ts';
import type { Takedowns } from '../services/matches/takedowns.ts';
import type { Operations } from '../services/operations/operations.ts';
import type { Reports } from '../services/reports.ts';
import type { States } from '../services/states/states.ts';
import type { MyMatchesFeed } from '../services/subscriptions/my-matches.ts';
import type { Reactions } from '../services/subscriptions/reactions.ts';
import type { Watching } from '../services/subscriptions/watching.ts';
import type { Definer, Handlers, HandlersOf } from '../session/definer.ts';
import type { I18n } from '../system/i18n/i18n.ts';
import { refuseBot } from './bot-accounts.ts';

type PlayerHandlers<Name extends string> = HandlersOf<'player', PlayerIdentity, Name>;

/** Guests, account holders and their bots. An open socket learns of a new state through the session manager's `refresh`. */
export function definePlayer(
  sessions: PlayerSessions,
  operations: Operations,
  bots: BotAccounts,
  handlers: Handlers<'player', PlayerIdentity>,
): Definer<'player', PlayerIdentity> {
  return {
    authority: {
      authenticate: (token) => sessions.authenticate(token),
      idOf: (player) => player.playerId,
      stateOf: (player) => player.state,
      detailsOf: ({ state, stateReason, stateUntil }) =>
        state === 'banned' ? { reason: stateReason ?? '', until: stateUntil } : undefined,
      languageOf: (player) => player.language,
    },
    gate: (command, name, player) => refuseBot(bots, name, player) ?? operations.gate(command),
    handlers,
  };
}

export function matchHandlers(
  tables: Tables,
  takedowns: Takedowns,
  watching: Watching,
  feed: MyMatchesFeed,
  reactions: Reactions,
  history: History,
  replays: Replays,
  queue: Queue,
): PlayerHandlers<`${'match' | 'queue'}.${string}` | 'profile.habits'> {
  return {
    'match.create': (input, call) => tables.create(input, call),
    'match.join': (input, call) => tables.join(input, call),
    'match.leave': (input, call) => tables.leave(input, call),
    'match.addBot': (input, call) => tables.addBot(input, call),
    'match.remove': (input, call) => tables.remove(input, call),
    'match.start': (input, call) => tables.start(input, call),
    'match.move': (input, call) => tables.move(input, call),
    'match.moves': (input, call) => tables.moves(input, call),
    'match.resign': (input, call) => tables.resign(input, call),
    'match.rematch': (input, call) => tables.rematch(input, call),
    'match.withdrawRematch': (input, call) => tables.withdrawRematch(input, call),
    'match.written': (input, call) => takedowns.list(input, call),
    'match.takeDown': (input, call) => takedowns.takeDown(input, call),
    'match.get': (input, call) => watching.watch(input, { ...call, peer: null }),
    'match.watch': (input, call) => watching.watch(input, call),
    'match.unwatch': ({ matchId }, call) => watching.unwatch(matchId, call),
    'match.watchMine': (_, call) => feed.watch(call),
    'match.seen': (input, { identity }) => feed.markSeen(identity.playerId, input),
    'match.react': (input, call) => reactions.send(input, call),
    'match.list': (input, { identity }) => history.list(identity.playerId, input),
    'match.bests': ({ game }, { identity }) => history.bests(identity.playerId, game),
    'match.frames': (input, call) => replays.frames(input, call),
    'match.export': ({ matchId }, call) => replays.export(matchId, call),
    'profile.habits': ({ game }, call) => replays.habits(game, call),
    'queue.join': (input, call) => queue.join(input, call),
    'queue.leave': ({ game }, call) => queue.leave(game, call),
  };
}

export function accountHandlers(
  profile: OwnProfile,
  registration: Registration,
  credentials: Credentials,
  methods: SignInMethods,
  flows: OidcFlows,
  sessions: PlayerSessions,
  i18n: I18n,
): PlayerHandlers<`${'account' | 'language'}.${string}`> {
  return {
    'account.get': (_, { identity }) => profile.get(identity.playerId),
    'account.rename': ({ name }, { identity }) => profile.rename(identity.playerId, name),
    'account.setPreferences': (input, { identity }) => profile.setPreferences(identity.playerId, input),
    'account.export': (_, call) => profile.export(call),
    'account.register': (input, call) => methods.refusePasswords() ?? registration.register(input, call),
    'account.changeEmail': (input, call) => credentials.changeEmail(input, call),
    'account.changePassword': (input, call) => methods.refusePasswords() ?? credentials.changePassword(input, call),
    'account.erase': (input, call) => credentials.erase(input, call),
    'account.methods': (_, { identity }) => methods.of(identity),
    'account.prove': (_, call) => flows.prove(call),
    'account.link': ({ password }, call) => flows.link(password, call),
    'account.unlink': ({ password }, call) => methods.refusePasswords() ?? credentials.unlink(password, call),
    'account.devices': (_, { identity }) => sessions.list(identity),
    'account.revokeDevice': async ({ deviceId }, { identity }) =>
      (await sessions.close(identity.playerId, deviceId)) ? {} : new Refusal('device_not_found'),
    'account.logout': (_, { identity }) => sessions.close(identity.playerId, identity.sessionId).then(() => ({})),
    'language.choose': async ({ language }, { identity }) =>
      (await i18n.choose(identity.playerId, language)) ? {} : new Refusal('language_not_found'),
  };
}

export function stateHandlers(
  states: States,
  reports: Reports,
): PlayerHandlers<`${'state' | 'vacation' | 'report'}.${string}`> {
  return {
    'state.get': (_, { identity }) => states.status(identity.playerId),
    'state.close': (_, { identity }) => states.close(identity.playerId),
    'state.reactivate': (_, { identity }) => states.changeOwn(identity.playerId, 'reactivated'),
    'vacation.start': (_, { identity }) => states.startVacation(identity.playerId),
    'vacation.end': (_, { identity }) => states.changeOwn(identity.playerId, 'vacation_ended'),
    'report.file': (report, { identity }) => reports.file(identity.playerId, report),
    'report.list': (page, { identity }) => reports.listOwn(identity.playerId, page),
  };
}
