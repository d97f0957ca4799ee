import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { type Catalogue, catalogue } from '@parlour/games';
import manifest from '../../../package.json' with { type: 'json' };
import { serveControl } from './control/index.ts';
import { createAccountsData } from './data/accounts.ts';
import { createAdministratorsData } from './data/administrators.ts';
import { createMatchesData } from './data/matches.ts';
import { createOperationsData } from './data/operations.ts';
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
import { type Operations, startOperations } from './services/operations/index.ts';
import { createSessionManager, type SessionManager } from './session/manager.ts';
import type { Settings } from './settings.ts';
import type { Bus } from './system/bus/bus.ts';
import { startPostgresBus } from './system/bus/postgres-bus.ts';
import { createSolitaryBus } from './system/bus/solitary-bus.ts';
import type { Clock } from './system/clock/clock.ts';
import { startDatabaseClock } from './system/clock/database-clock.ts';
import { type Constants, loadConstants } from './system/constants/constants.ts';
import { type LiveI18n, loadI18n } from './system/i18n/load.ts';
import { newId } from './system/ids.ts';
import type { Limits } from './system/limits/limits.ts';
import { createLimits } from './system/limits/local-limits.ts';
import { createTraffic, trafficConstants } from './system/limits/traffic.ts';
import { LogBuffer } from './system/logger/buffer.ts';
import { logTemplates } from './system/logger/digest.ts';
import { createLogger, type Logger } from './system/logger/logger.ts';
import { createLogs, type Logs, logConstants } from './system/logger/logs.ts';
import { createMailer, type Mailer, mailConstants } from './system/mailer/mailer.ts';
import { createMetrics, type Metrics, metricConstants } from './system/metrics/metrics.ts';
import { createReadinessCheck } from './system/readiness.ts';
import type { Task } from './system/ticker/task.ts';
import { createTicker, type Ticker, tickerConstants } from './system/ticker/ticker.ts';
import { Teardown } from './teardown.ts';
import { createTransport } from './transport/server.ts';

export interface Overrides {
  readonly clock?: Clock;
  readonly games?: Catalogue;
  /** Where log lines go in place of standard output. */
  readonly logDestination?: { write(line: string): void };
  /** The folders of the built pages. */
  readonly webRoot?: string;
  readonly adminRoot?: string;
  /** How long every node must be silent for it to count as an outage. */
  readonly outageAfterMs?: number;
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
  readonly nodeId: string;
  readonly i18n: LiveI18n;
  readonly mailer: Mailer;
  readonly metrics: Metrics;
  readonly logBuffer: LogBuffer;
}

interface Services {
  readonly accounts: Accounts;
  readonly administrators: Administrators;
  readonly matches: Matches;
  readonly operations: Operations;
  readonly logs: Logs;
}

export interface Server extends System, Services {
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
  const system = await startSystem(settings, overrides, games, teardown);
  const { database, logger } = system;
  const services = await startServices(settings, overrides, system, games, teardown);
  const ticker = createTicker({ ...system, tasks: tasksOf({ ...system, ...services }) });
  teardown.add(() => ticker.stop());

  let publicUrl = new URL(settings.publicUrl ?? defaultPublicUrl(host, settings.port));
  const sessions = createSessions(
    { ...system, ...services, ticker },
    () => publicUrl.href,
    overrides.checkAnswers ?? false,
  );
  const transport = await createTransport({
    manager: sessions,
    sites: [
      { path: '/', root: overrides.webRoot ?? join(findMigrations(), '../dist/web') },
      { path: '/admin/', root: overrides.adminRoot ?? join(findMigrations(), '../dist/admin') },
    ],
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
  serveControl({ ...system, ...services });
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
  const logBuffer = new LogBuffer();
  const logger = createLogger({ level: settings.logLevel, destination: overrides.logDestination, buffer: logBuffer });
  const { databaseUrl: url, databaseDirectUrl: directUrl, dataDir } = settings;
  const database = await openDatabase({ url, directUrl, dataDir, logger });
  teardown.add(() => database.close());
  const clock = overrides.clock ?? (await startDatabaseClock(database));
  const bus = database.kind === 'embedded' ? createSolitaryBus() : await startPostgresBus({ database, clock, logger });
  teardown.add(() => bus.close());
  const base = { logger, database, clock, bus, nodeId: newId(clock.now()) };
  const declarations = [
    ...matchConstants(games),
    ...accountConstants,
    ...administratorConstants,
    ...trafficConstants,
    ...tickerConstants,
    ...logConstants,
    ...mailConstants,
    ...metricConstants,
  ];
  const constants = await loadConstants({ ...base, declarations });
  const limits = createLimits({ clock, constants, enabled: settings.rateLimits });
  const i18n = await loadI18n(base);
  const mailer = createMailer({ ...base, constants, i18n, settings, templates: [...logTemplates] });
  teardown.add(() => mailer.close());
  const metrics = createMetrics({ ...base, constants });
  teardown.add(() => metrics.close());
  return { ...base, constants, limits, i18n, mailer, metrics, logBuffer };
}

function tasksOf(components: System & Services): Task[] {
  return Object.values(components).flatMap((component: { tasks?: readonly Task[] }) => component.tasks ?? []);
}

async function startServices(
  { adminEmail: email, adminPassword: password }: Settings,
  { outageAfterMs }: Overrides,
  system: System,
  games: Catalogue,
  teardown: Teardown,
): Promise<Services> {
  const { database, logger } = system;
  const accounts = createAccounts({ ...system, data: createAccountsData(database) });
  const administrators = createAdministrators({ ...system, data: createAdministratorsData(database) });
  if (email && password && (await administrators.createFirst({ email, password }))) {
    logger.info({ component: 'administrators', email }, 'Created the first administrator');
  }
  const logs = createLogs({ ...system, ownerEmails: () => administrators.ownerEmails() });
  teardown.add(() => logs.close());
  const operations = await startOperations({
    ...system,
    data: createOperationsData(database),
    version: manifest.version,
    outageAfterMs,
  });
  teardown.add(() => operations.close());
  const matches = createMatches({
    ...system,
    data: createMatchesData(database),
    games,
    heartbeat: operations.heartbeat,
  });
  teardown.add(() => matches.close());
  return { accounts, administrators, matches, operations, logs };
}

function createSessions(
  parts: System & Services & { ticker: Ticker },
  publicUrl: () => string,
  checkAnswers: boolean,
): SessionManager {
  const { administrators, i18n, logger, metrics, operations } = parts;
  const definers = {
    external: createExternalDefiner({ ...parts, publicUrl }),
    player: createPlayerDefiner(parts),
    admin: createAdminDefiner(parts),
  };
  const sessions = createSessionManager(definers, {
    traffic: createTraffic(parts),
    i18n,
    logger: logger.child({ component: 'sessions' }),
    metrics,
    isOutage: (error) => error instanceof DatabaseUnavailable,
    checkAnswers,
  });
  operations.watchSockets(() => sessions.socketCount);
  operations.onStatus((data) => sessions.broadcast({ event: 'site', data }));
  metrics.watchSockets(() => sessions.census());
  administrators.onChange((administratorId) => void sessions.refresh('admin', administratorId));
  i18n.onChoice((playerId) => void sessions.refresh('player', playerId));
  i18n.onChange(() => sessions.broadcast({ event: 'messages', data: {} }));
  return sessions;
}
