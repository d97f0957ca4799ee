import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { type Catalogue, catalogue } from '@parlour/games';
import { createAccountsData } from './data/accounts.ts';
import { createAdministratorsData } from './data/administrators.ts';
import { createMatchesData } from './data/matches.ts';
import { DatabaseUnavailable } from './db/database.ts';
import { findMigrations } from './db/migrator/release.ts';
import { type OpenDatabase, openDatabase } from './db/open.ts';
import { createAdminDefiner } from './definers/admin/index.ts';
import { createExternalDefiner } from './definers/external/index.ts';
import { createPlayerDefiner } from './definers/player/index.ts';
import { explainListenError } from './listen-error.ts';
import { defaultPublicUrl } from './public-url.ts';
import { type Accounts, accountConstants, createAccounts } from './services/accounts/index.ts';
import { type Administrators, administratorConstants, createAdministrators } from './services/administrators/index.ts';
import { createMatches, type Matches, matchConstants } from './services/matches/index.ts';
import { createSessionManager, type SessionManager } from './session/manager.ts';
import type { Settings } from './settings.ts';
import type { Bus } from './system/bus/bus.ts';
import { startPostgresBus } from './system/bus/postgres-bus.ts';
import { createSolitaryBus } from './system/bus/solitary-bus.ts';
import type { Clock } from './system/clock/clock.ts';
import { startDatabaseClock } from './system/clock/database-clock.ts';
import { type Constants, loadConstants } from './system/constants/constants.ts';
import { createI18n, type I18n } from './system/i18n/i18n.ts';
import type { Limits } from './system/limits/limits.ts';
import { createLimits } from './system/limits/local-limits.ts';
import { createTraffic, trafficConstants } from './system/limits/traffic.ts';
import { createLogger, type Logger } from './system/logger/logger.ts';
import { createReadinessCheck } from './system/readiness.ts';
import type { Task } from './system/ticker/task.ts';
import { createTicker, type Ticker, tickerConstants } from './system/ticker/ticker.ts';
import { Teardown } from './teardown.ts';
import { createTransport } from './transport/server.ts';

export interface Overrides {
  readonly clock?: Clock;
  readonly games?: Catalogue;
  readonly logger?: Logger;
  /** The folder of the player site's built pages. */
  readonly webRoot?: string;
  /** Check each answer against its command's declaration, as tests do. */
  readonly checkAnswers?: boolean;
}

interface System {
  readonly logger: Logger;
  readonly database: OpenDatabase;
  readonly clock: Clock;
  readonly bus: Bus;
  readonly constants: Constants;
  readonly limits: Limits;
  readonly i18n: I18n;
  readonly tasks: readonly Task[];
}

interface Services {
  readonly accounts: Accounts;
  readonly administrators: Administrators;
  readonly matches: Matches;
}

export interface Server extends Omit<System, 'tasks'>, Services {
  /** Where it listens, without a slash at the end. */
  readonly url: string;
  /** The address in links, with a slash at the end. */
  readonly publicUrl: string;
  readonly sessions: SessionManager;
  readonly ticker: Ticker;
  close(): Promise<void>;
}

/** Constructs every component, and serves. A start that fails closes what it had opened. */
export async function startServer(settings: Settings, overrides: Overrides = {}): Promise<Server> {
  const teardown = new Teardown();
  try {
    return await compose(settings, overrides, teardown);
  } catch (error) {
    // The reason why it failed matters more than any trouble in closing.
    await teardown.run().catch(() => {});
    throw error;
  }
}

async function compose(settings: Settings, overrides: Overrides, teardown: Teardown): Promise<Server> {
  const { host } = settings;
  const games = overrides.games ?? catalogue;
  const { tasks, ...system } = await startSystem(settings, overrides, games, teardown);
  const { database, clock, constants, logger } = system;
  const services = await startServices(settings, system, games, teardown);
  const ticker = createTicker({ database, clock, constants, logger, tasks: [...tasks, ...services.matches.tasks] });
  teardown.add(() => ticker.stop());

  let publicUrl = new URL(settings.publicUrl ?? defaultPublicUrl(host, settings.port));
  const sessions = createSessions(system, services, () => publicUrl.href, overrides.checkAnswers ?? false);
  const transport = await createTransport({
    manager: sessions,
    sites: [{ path: '/', root: overrides.webRoot ?? join(findMigrations(), '../dist/web') }],
    basePath: publicUrl.pathname,
    publicUrl: () => publicUrl,
    trustProxy: settings.trustProxy,
    isReady: createReadinessCheck(database),
  });
  teardown.add(() => transport.close());
  teardown.add(() => sessions.close());

  const port = await transport.listen(host, settings.port).catch((error: unknown) => {
    throw explainListenError(error, host, settings.port);
  });
  publicUrl = new URL(settings.publicUrl ?? defaultPublicUrl(host, port));
  ticker.start();
  if (!settings.rateLimits) logger.warn('RATE_LIMITS is off: nothing limits floods, guessing or sockets');

  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return { ...system, ...services, sessions, ticker, url, publicUrl: publicUrl.href, close: () => teardown.run() };
}

async function startSystem(
  settings: Settings,
  overrides: Overrides,
  games: Catalogue,
  teardown: Teardown,
): Promise<System> {
  const logger = overrides.logger ?? createLogger({ level: settings.logLevel });
  const { databaseUrl: url, databaseDirectUrl: directUrl, dataDir } = settings;
  const database = await openDatabase({ url, directUrl, dataDir, logger });
  teardown.add(() => database.close());
  const clock: Clock & { tasks?: readonly Task[] } = overrides.clock ?? (await startDatabaseClock(database));
  const bus = database.kind === 'embedded' ? createSolitaryBus() : await startPostgresBus({ database, clock, logger });
  teardown.add(() => bus.close());
  const declarations = [
    ...matchConstants(games),
    ...accountConstants,
    ...administratorConstants,
    ...trafficConstants,
    ...tickerConstants,
  ];
  const constants = await loadConstants({ database, bus, clock, declarations });
  const limits = createLimits({ clock, constants, enabled: settings.rateLimits });
  const tasks = [...database.tasks, ...(clock.tasks ?? []), ...constants.tasks, ...limits.tasks];
  return { logger, database, clock, bus, constants, limits, i18n: createI18n(), tasks };
}

async function startServices(
  { adminEmail: email, adminPassword: password }: Settings,
  { database, clock, bus, constants, limits, logger }: Omit<System, 'tasks'>,
  games: Catalogue,
  teardown: Teardown,
): Promise<Services> {
  const accounts = createAccounts({ data: createAccountsData(database), clock, limits });
  const administrators = createAdministrators({ data: createAdministratorsData(database), clock, constants, limits });
  if (email && password && (await administrators.createFirst({ email, password }))) {
    logger.info({ component: 'administrators', email }, 'Created the first administrator');
  }
  const matches = createMatches({ data: createMatchesData(database), games, clock, bus, constants, limits, logger });
  teardown.add(() => matches.close());
  return { accounts, administrators, matches };
}

function createSessions(
  { clock, constants, limits, i18n, logger }: Omit<System, 'tasks'>,
  { accounts, administrators, matches }: Services,
  publicUrl: () => string,
  checkAnswers: boolean,
): SessionManager {
  const site = { publicUrl, languages: () => i18n.languages() };
  const definers = {
    external: createExternalDefiner({ accounts, matches, site, clock }),
    player: createPlayerDefiner({ accounts, matches, clock }),
    admin: createAdminDefiner({ administrators, constants, clock }),
  };
  return createSessionManager(definers, {
    traffic: createTraffic({ limits, constants }),
    i18n,
    logger: logger.child({ component: 'sessions' }),
    isOutage: (error) => error instanceof DatabaseUnavailable,
    checkAnswers,
  });
}
