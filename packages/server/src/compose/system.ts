import { type Catalogue, catalogue } from '@parlour/games';
import { type OpenDatabase, openDatabase } from '../db/open.ts';
import { accountConstants, accountTemplates } from '../services/accounts/index.ts';
import { administratorConstants } from '../services/administrators/index.ts';
import { lobbyConstants } from '../services/lobby/index.ts';
import { matchConstants } from '../services/matches/index.ts';
import { ratingConstants } from '../services/ratings/index.ts';
import { reportConstants } from '../services/reports/index.ts';
import { stateConstants, stateTemplates } from '../services/states/index.ts';
import type { Settings } from '../settings.ts';
import { type Backups, backupConstants, createBackups } from '../system/backups.ts';
import type { Bus } from '../system/bus/bus.ts';
import { startPostgresBus } from '../system/bus/postgres-bus.ts';
import { createRedisBus } from '../system/bus/redis-bus.ts';
import { createSolitaryBus } from '../system/bus/solitary-bus.ts';
import type { Clock } from '../system/clock/clock.ts';
import { startDatabaseClock } from '../system/clock/database-clock.ts';
import { type Constants, loadConstants } from '../system/constants/constants.ts';
import { type LiveI18n, loadI18n } from '../system/i18n/load.ts';
import { newId } from '../system/ids.ts';
import type { Limits } from '../system/limits/limits.ts';
import { createLimits } from '../system/limits/local-limits.ts';
import { shareLimits } from '../system/limits/shared-limits.ts';
import { trafficConstants } from '../system/limits/traffic.ts';
import { LogBuffer } from '../system/logger/buffer.ts';
import { logTemplates } from '../system/logger/digest.ts';
import { createLogger, type Logger } from '../system/logger/logger.ts';
import { logConstants } from '../system/logger/logs.ts';
import { createMailer, type Mailer, mailConstants } from '../system/mailer/mailer.ts';
import { createMetrics, type Metrics, metricConstants } from '../system/metrics/metrics.ts';
import type { Prometheus } from '../system/prometheus/prometheus.ts';
import { connectRedis, type Redis } from '../system/redis.ts';
import { Reloader } from '../system/reloader.ts';
import { Schedule } from '../system/ticker/task.ts';
import { tickerConstants } from '../system/ticker/ticker.ts';
import type { Teardown } from '../teardown.ts';

import type { Overrides } from './overrides.ts';

export interface System {
  readonly settings: Settings;
  readonly games: Catalogue;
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
  readonly i18n: LiveI18n;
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
  const games = overrides.games ?? catalogue;
  const logBuffer = new LogBuffer();
  const logger = createLogger({ level: settings.logLevel, destination: overrides.logDestination, buffer: logBuffer });
  const { databaseUrl: url, databaseDirectUrl: directUrl, dataDir } = settings;
  const database = await openDatabase({ url, directUrl, dataDir, logger });
  teardown.add(() => database.close());
  const clock = overrides.clock ?? (await startDatabaseClock(database));
  const nodeId = newId(clock.now());
  const { bus, redis } = await startBus(settings, { database, clock, nodeId, logger }, teardown);
  const schedule = new Schedule();
  const reloader = new Reloader(bus, schedule, logger);
  const base = { settings, games, publicUrl, logger, database, clock, bus, schedule, reloader, nodeId };
  const declarations = [
    ...matchConstants(games),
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
  const constants = await loadConstants({ ...base, declarations });
  const local = createLimits({ clock, constants, enabled: settings.rateLimits });
  const limits = database.kind === 'embedded' ? local : shareLimits({ ...base, local, redis, constants });
  const i18n = await loadI18n(base);
  const mailer = createMailer({
    ...base,
    constants,
    i18n,
    templates: [...accountTemplates, ...stateTemplates, ...logTemplates],
  });
  teardown.add(() => mailer.close());
  const metrics = createMetrics({ ...base, constants });
  teardown.add(() => metrics.close());
  const prometheus =
    settings.metricsPort === undefined
      ? null
      : (await import('../system/prometheus/prometheus.ts')).createPrometheus({ clock, mailer });
  const backups = createBackups({ ...base, constants });
  return { ...base, constants, limits, i18n, mailer, metrics, prometheus, backups, logBuffer };
}

async function startBus(
  { redisUrl }: Settings,
  parts: Pick<System, 'database' | 'clock' | 'nodeId' | 'logger'>,
  teardown: Teardown,
): Promise<{ bus: Bus; redis: Redis | null }> {
  if (parts.database.kind === 'embedded') return { bus: createSolitaryBus(), redis: null };
  if (redisUrl === undefined) {
    const bus = await startPostgresBus(parts);
    teardown.add(() => bus.close());
    return { bus, redis: null };
  }
  const [sender, listener] = await Promise.all([
    connectRedis(redisUrl, parts.logger),
    connectRedis(redisUrl, parts.logger),
  ]);
  teardown.add(async () => {
    listener.disconnect();
    // The last hints, of those who have left, go out first.
    await sender.ping().catch(() => {});
    sender.disconnect();
  });
  return { bus: createRedisBus({ ...parts, sender, listener }), redis: sender };
}
