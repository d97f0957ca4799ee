import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Call } from '../call.ts';
import type { RegistrationPolicy } from '../services/access/registration-policy.ts';
import type { BotAccounts } from '../services/accounts/bot-accounts.ts';
import type { Links } from '../services/accounts/links.ts';
import type { SignInMethods } from '../services/accounts/methods.ts';
import type { OidcFlows } from '../services/accounts/oidc/flows.ts';
import type { OwnProfile } from '../services/accounts/profile.ts';
import type { Registration } from '../services/accounts/registration.ts';
import type { PlayerSessions } from '../services/accounts/sessions.ts';
import type { SignIn } from '../services/accounts/sign-in.ts';
import type { Replays } from '../services/archive/replays.ts';
import type { Pages } from '../services/brand/pages.ts';
import type { Lobby } from '../services/lobby/lobby.ts';
import type { LongReads } from '../services/long-reads.ts';
import type { Opener } from '../services/matches/opener.ts';
import type { Operations } from '../services/operations/operations.ts';
import type { Leaderboards } from '../services/ratings/leaderboards.ts';
import type { Profiles } from '../services/ratings/profiles.ts';
import type { Watching } from '../services/subscriptions/watching.ts';
import type { Definer, Handlers, HandlersOf } from '../session/definer.ts';
import type { Brand } from '../system/brand/brand.ts';
import type { GameListings } from '../system/games.ts';
import type { I18n } from '../system/i18n/i18n.ts';
import type { Mailer } from '../system/mailer/mailer.ts';

type Loaded = Output<Commands['external']['site.load']>;
type ExternalHandlers<Name extends string> = HandlersOf<'external', { readonly playerId: string }, Name>;

/** Visitors, who have no token yet. */
export function defineExternal(
  operations: Operations,
  handlers: Handlers<'external', null>,
): Definer<'external', null> {
  return { authority: null, gate: (command) => operations.gate(command), handlers };
}

export function siteHandlers(
  operations: Operations,
  opener: Opener,
  listings: GameListings,
  i18n: I18n,
  brand: Brand,
  pages: Pages,
  sessions: PlayerSessions,
  profile: OwnProfile,
  policy: RegistrationPolicy,
  methods: SignInMethods,
  mailer: Mailer,
  bots: BotAccounts,
  publicUrl: () => string,
): ExternalHandlers<'games.list' | `${'site' | 'languages' | 'pages'}.${string}`> {
  const site = (): Loaded['site'] => ({
    publicUrl: publicUrl(),
    sendsMail: mailer.hasSmtp,
    access: policy.switches(),
    signIn: methods.offered(),
    botAccounts: bots.enabled || undefined,
    ...operations.status(),
  });
  const games = (): Loaded['games'] =>
    opener.offered().map((rules) => ({
      ...listings.describe(rules),
      idleSeconds: opener.idleSeconds(rules),
      tuning: opener.tuning(rules),
    }));

  async function accountOf({ playerToken }: Call): Promise<Loaded['account']> {
    const identity = playerToken ? await sessions.authenticate(playerToken) : null;
    const account = identity && (await profile.get(identity.playerId));
    return account instanceof Refusal ? null : account;
  }

  return {
    'site.load': async ({ language = '' }, call) => {
      const account = await accountOf(call);
      const translation = i18n.serve(i18n.negotiate(`${account?.language ?? language},${call.language}`), true);
      const branding = { look: brand.look, pages: pages.names() };
      return { site: site(), ...branding, games: games(), languages: i18n.languages(), translation, account };
    },
    'site.get': site,
    'pages.get': ({ name, language = '' }, call) => pages.get(name, `${language},${call.language}`),
    'games.list': () => ({ games: games() }),
    'languages.list': () => ({ languages: i18n.languages() }),
    'languages.messages': ({ language = '', sparse }, call) =>
      i18n.serve(i18n.negotiate(`${language},${call.language}`), sparse),
  };
}

export function signInHandlers(
  signIn: SignIn,
  registration: Registration,
  links: Links,
  profile: OwnProfile,
  methods: SignInMethods,
  flows: OidcFlows,
): ExternalHandlers<`${'guest' | 'account' | 'oidc'}.${string}`> {
  return {
    'guest.start': (input, call) => signIn.startGuest(input, call),
    'account.login': (input, call) => methods.refusePasswords() ?? signIn.logIn(input, call),
    'account.reset': (input, call) => methods.refusePasswords() ?? signIn.reset(input, call),
    'account.confirm': (input, call) => registration.confirm(input, call),
    'account.requestReset': ({ email }, call) => methods.refusePasswords() ?? links.requestReset(email, call),
    'account.unsubscribe': ({ key }, call) => profile.unsubscribe(key, call),
    'oidc.start': (_, call) => flows.start(call),
    'oidc.finish': (input, call) => flows.finish(input, call),
  };
}

/** A visitor looks at a match as a spectator does. Their limits are counted by network address. */
export function spectatorHandlers(watching: Watching, replays: Replays): ExternalHandlers<`match.${string}`> {
  return {
    'match.get': (key, call) => watching.watch(key, { ...call, identity: null, peer: null }),
    'match.watch': (key, call) => watching.watch(key, { ...call, identity: null }),
    'match.unwatch': ({ matchId }, call) => watching.unwatch(matchId, call),
    'match.frames': (input, call) => replays.frames(input, call),
    'match.export': ({ matchId }, call) => replays.export(matchId, call),
  };
}

/** What visitors and players alike may look at. */
export function publicHandlers(
  lobby: Lobby,
  leaderboards: Leaderboards,
  profiles: Profiles,
  reads: LongReads,
): ExternalHandlers<`${'lobby' | 'leaderboard' | 'profile' | 'ratings'}.${string}`> {
  return {
    'lobby.watch': (_, { peer }) => lobby.watch(peer),
    'lobby.unwatch': (_, { peer }) => lobby.unwatch(peer),
    'leaderboard.get': (input, call) => reads.run(call, () => leaderboards.get(input, call.identity?.playerId)),
    'profile.get': ({ playerId }, call) =>
      reads.run(call, (pay) => profiles.get(playerId, call.identity?.playerId, pay)),
    'ratings.ofMatch': ({ matchId }) => profiles.ratingsIn(matchId),
  };
}
