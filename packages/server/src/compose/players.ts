import type { Privacy } from '../services/access/privacy.ts';
import type { RegistrationPolicy } from '../services/access/registration-policy.ts';
import { BotAccounts } from '../services/accounts/bot-accounts.ts';
import { PlayerChanges } from '../services/accounts/changes.ts';
import { Credentials } from '../services/accounts/credentials.ts';
import { Links } from '../services/accounts/links.ts';
import { SignInMethods } from '../services/accounts/methods.ts';
import { OidcFlows } from '../services/accounts/oidc/flows.ts';
import { Identities } from '../services/accounts/oidc/identities.ts';
import type { IdentityProvider } from '../services/accounts/oidc/provider.ts';
import { OwnProfile } from '../services/accounts/profile.ts';
import { Registration } from '../services/accounts/registration.ts';
import { PlayerSessions } from '../services/accounts/sessions.ts';
import { SignIn } from '../services/accounts/sign-in.ts';
import type { History } from '../services/archive/history.ts';
import type { LongReads } from '../services/long-reads.ts';
import type { PlayerJobs } from '../services/matches/jobs.ts';
import { Moderation } from '../services/moderation.ts';
import { Reports } from '../services/reports.ts';
import type { RoomArchive } from '../services/rooms/archive.ts';
import { NoticeMail } from '../services/states/notice-mail.ts';
import { ReminderMail } from '../services/states/reminder-mail.ts';
import { States } from '../services/states/states.ts';
import type { Throttle } from '../services/throttle.ts';
import type { System } from './system.ts';

export interface PlayerServices {
  readonly changes: PlayerChanges;
  readonly sessions: PlayerSessions;
  readonly signIn: SignIn;
  readonly methods: SignInMethods;
  readonly flows: OidcFlows;
  readonly links: Links;
  readonly credentials: Credentials;
  readonly registration: Registration;
  readonly profile: OwnProfile;
  readonly bots: BotAccounts;
  readonly states: States;
  readonly reports: Reports;
}

/** What players need of the other services. */
interface OtherServices {
  readonly jobs: PlayerJobs;
  readonly privacy: Privacy;
  readonly policy: RegistrationPolicy;
  readonly throttle: Throttle;
  readonly reads: LongReads;
  readonly history: History;
  readonly rooms: RoomArchive;
}

export async function composePlayers(
  system: System,
  { jobs, privacy, policy, throttle, reads, history, rooms }: OtherServices,
): Promise<{ players: PlayerServices; moderation: Moderation }> {
  const { database, games, i18n, mailer, constants, limits, clock, schedule, reloader, publicUrl, logger } = system;
  const changes = new PlayerChanges(database, jobs, clock, logger, reloader);
  const sessions = new PlayerSessions(database, changes, constants, clock, schedule);
  const signIn = new SignIn(database, sessions, changes, privacy, throttle, constants, clock);
  const provider = await composeProvider(system);
  const methods = new SignInMethods(provider?.name ?? null, database, constants, clock);
  const links = new Links(database, changes, methods, mailer, throttle, constants, clock, publicUrl, logger);
  const credentials = new Credentials(database, links, policy, methods, changes, mailer, throttle, clock, publicUrl);
  const registration = new Registration(database, policy, signIn, links, credentials, changes, mailer, throttle, clock);
  const identities = new Identities(database, policy, credentials, throttle, constants, clock);
  const flows = new OidcFlows(provider, database, identities, signIn, credentials, throttle, clock);
  const profile = new OwnProfile(database, changes, throttle, reads, rooms, clock, publicUrl);
  const bots = new BotAccounts(database, changes, throttle, constants, clock);
  const states = new States(database, changes, throttle, constants, clock, schedule);
  const reports = new Reports(database, limits, constants, clock, schedule);
  const moderation = new Moderation(database, states, profile, sessions, links, clock);
  new ReminderMail(database, states, profile, history, games, i18n, mailer, constants, clock, publicUrl, schedule);
  const matchLogger = logger.child({ component: 'matches' });
  new NoticeMail(database, profile, games, i18n, mailer, constants, clock, publicUrl, matchLogger, schedule);

  return {
    players: {
      changes,
      sessions,
      signIn,
      methods,
      flows,
      links,
      credentials,
      registration,
      profile,
      bots,
      states,
      reports,
    },
    moderation,
  };
}

/** Its library is loaded only by a server that has one. */
async function composeProvider({ settings, publicUrl, clock, logger }: System): Promise<IdentityProvider | null> {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret: secret, oidcName: name } = settings;
  if (!issuer || !clientId || !secret) return null;
  const { IdentityProvider } = await import('../services/accounts/oidc/provider.ts');
  return new IdentityProvider(
    { issuer, clientId, secret, name },
    publicUrl,
    clock,
    logger.child({ component: 'oidc' }),
  );
}
