import { join } from 'node:path';
import { type Catalogue, makeCatalogue } from '@parlour/engine';
import { adoptRules, type Game, loadGames, messagesOf } from '@parlour/loader';
import { type OpenDatabase, openDatabase } from '../db/open.ts';
import { accessConstants } from '../services/access/constants.ts';
import { accountConstants } from '../services/accounts/constants.ts';
import { accountTemplates } from '../services/accounts/templates.ts';
import { administratorConstants } from '../services/administrators/constants.ts';
import { chatConstants } from '../services/chat/constants.ts';
import { lobbyConstants } from '../services/lobby/matchmaker.ts';
import { matchConstants } from '../services/matches/constants.ts';
import { ratingConstants } from '../services/ratings/rater.ts';
import { reportConstants } from '../services/reports.ts';
import { retentionConstants } from '../services/retention.ts';
import { roomConstants } from '../services/rooms/constants.ts';
import { stateConstants } from '../services/states/constants.ts';
import { reminderTemplates } from '../services/states/reminder-mail.ts';
import type { Settings } from '../settings.ts';
import { Backups, backupConstants } from '../system/backups.ts';
import { Brand } from '../system/brand/brand.ts';
import { type Bus, singleNodeBus } from '../system/bus/bus.ts';
import { PostgresBus } from '../system/bus/postgres-bus.ts';
import { RedisBus } from '../system/bus/redis-bus.ts';
import type { Clock } from '../system/clock/clock.ts';
import { DatabaseClock } from '../system/clock/database-clock.ts';
import { Constants } from '../system/constants/constants.ts';
import { GameListings } from '../system/games.ts';
import { I18n } from '../system/i18n/i18n.ts';
import { newId } from '../system/ids.ts';
import { MemoryBuckets, PostgresBuckets, RedisBuckets } from '../system/limits/buckets.ts';
import { Limits } from '../system/limits/limits.ts';
import { trafficConstants } from '../system/limits/traffic.ts';
import { LogBuffer } from '../system/logger/buffer.ts';
import { logConstants } from '../system/logger/constants.ts';
import { logTemplates } from '../system/logger/digest.ts';
import { createLogger, type Logger } from '../system/logger/logger.ts';
import { mailConstants } from '../system/mailer/constants.ts';
import { Mailer } from '../system/mailer/mailer.ts';
import { Metrics, metricConstants } from '../system/metrics/metrics.ts';
import type { Prometheus } from '../system/prometheus/prometheus.ts';
import { connectRedis } from '../system/redis.ts';
import { Reloader } from '../system/reloader.ts';
import { Schedule } from '../system/ticker/task.ts';
import { tickerConstants } from '../system/ticker/ticker.ts';
import type { Teardown } from '../teardown.ts';

/** What tests put in place of the real thing. */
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
  /** False keeps an idle node on the embedded database at its full pace. */
  readonly rests?: boolean;
  /** Check each answer against its command's declaration, as tests do. */
  readonly checkAnswers?: boolean;
}

export interface System {
  readonly settings: Settings;
  readonly games: Catalogue;
  /** The same games, with their modules and boards. */
  readonly installed: readonly Game[];
  readonly listings: GameListings;
  /** The address in links, with a slash at the end. Not final before the server listens. */
  readonly publicUrl: () => string;
  readonly logger: Logger;
  readonly database: OpenDatabase;
  readonly clock: Clock;
  readonly bus: Bus;
  readonly schedule: Schedule;
  readonly reloader: Reloader;
  readonly constants: Constants;
  readonly limits: Limits;
  readonly nodeId: string;
  readonly brand: Brand;
  readonly i18n: I18n;
  readonly mailer: Mailer;
  readonly metrics: Metrics;
  /** Null unless METRICS_PORT is set. */
  readonly prometheus: Prometheus | null;
  readonly backups: Backups;
  readonly logBuffer: LogBuffer;
}

export async function startSystem(
  settings: Settings,
  overrides: Overrides,
  publicUrl: () => string,
  teardown: Teardown,
): Promise<System> {
  const installed = await (overrides.games
    ? Promise.all(overrides.games.all.map(adoptRules))
    : loadGames(settings.games));
  const games = makeCatalogue(installed.map(({ rules }) => rules));
  const logBuffer = new LogBuffer();
  const logger = createLogger({ level: settings.logLevel, destination: overrides.logDestination, buffer: logBuffer });
  const { databaseUrl: url, databaseDirectUrl: directUrl, databaseRestrictedRole: restrictedRole, dataDir } = settings;
  const database = await openDatabase({ url, directUrl, restrictedRole, dataDir, logger });
  teardown.add(() => database.close());
  const schedule = new Schedule();
  for (const task of database.tasks) schedule.add(task);
  const clock = overrides.clock ?? (await DatabaseClock.start(database, schedule, logger));
  const nodeId = newId(clock.now());

  const isShared = database.kind !== 'embedded';
  const redisUrl = isShared ? settings.redisUrl : undefined;
  const redis = redisUrl && (await Promise.all([connectRedis(redisUrl, logger), connectRedis(redisUrl, logger)]));
  let bus = singleNodeBus;
  if (isShared) {
    const shared = redis
      ? new RedisBus(...redis, nodeId, schedule, logger)
      : await new PostgresBus(database, clock, logger).start();
    teardown.add(() => shared.close());
    bus = shared;
  }
  const reloader = new Reloader(bus, schedule, logger);

  const declarations = [
    ...matchConstants(games),
    ...accessConstants,
    ...roomConstants,
    ...retentionConstants,
    ...chatConstants,
    ...lobbyConstants,
    ...ratingConstants,
    ...accountConstants,
    ...stateConstants,
    ...reportConstants,
    ...administratorConstants,
    ...trafficConstants,
    ...tickerConstants,
    ...backupConstants,
    ...logConstants,
    ...mailConstants,
    ...metricConstants,
  ];
  const constants = new Constants(declarations, database, clock, reloader, logger);
  await constants.reload();
  const limits = new Limits(
    settings.rateLimits,
    constants,
    clock,
    new MemoryBuckets(clock, schedule),
    isShared ? new PostgresBuckets(database, clock, schedule) : null,
    redis ? new RedisBuckets(redis[0]) : null,
  );
  const brand = new Brand(database, reloader);
  await brand.load();
  const i18n = new I18n(messagesOf(games.all), database, clock, brand, reloader);
  await i18n.load();
  const templates = [...accountTemplates, ...reminderTemplates, ...logTemplates];
  const mailer = new Mailer(templates, settings, database, clock, constants, i18n, brand, schedule, logger);
  teardown.add(() => mailer.close());
  await mailer.start();
  const metrics = new Metrics(database, clock, constants, schedule, nodeId);
  teardown.add(() => metrics.close());
  const prometheus =
    settings.metricsPort === undefined
      ? null
      : new (await import('../system/prometheus/prometheus.ts')).Prometheus(clock, mailer);
  const backupDir = settings.backupDir ?? (isShared ? null : join(dataDir, 'backups'));
  const backups = new Backups(database, backupDir, constants, clock, schedule);
  return {
    settings,
    games,
    installed,
    listings: new GameListings(installed),
    publicUrl,
    logger,
    database,
    clock,
    bus,
    schedule,
    reloader,
    constants,
    limits,
    nodeId,
    brand,
    i18n,
    mailer,
    metrics,
    prometheus,
    backups,
    logBuffer,
  };
}
