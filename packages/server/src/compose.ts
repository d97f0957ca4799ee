import { isIPv6 } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoadError } from '@parlour/loader';
import { type Services, startServices } from './compose/services.ts';
import { composeSessions } from './compose/sessions.ts';
import { type Overrides, type System, startSystem } from './compose/system.ts';
import { ControlServer } from './control/server.ts';
import { DatabaseUnavailable } from './db/database.ts';
import { findMigrations } from './db/migrator/release.ts';
import { defaultPublicUrl } from './public-url.ts';
import type { SessionManager } from './session/manager.ts';
import type { Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';
import { Readiness } from './system/readiness.ts';
import { Rest } from './system/rest.ts';
import { Ticker } from './system/ticker/ticker.ts';
import { Teardown } from './teardown.ts';
import { Branding } from './transport/branding.ts';
import { serveMetrics } from './transport/metrics-server.ts';
import { Transport } from './transport/server.ts';

export type { Overrides };

export interface Server extends Omit<System, 'publicUrl'>, Services {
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
    const canBeMended = error instanceof DatabaseUnavailable || error instanceof LoadError;
    throw canBeMended ? new StartupError(error.message, { cause: error }) : error;
  }
}

async function compose(settings: Settings, overrides: Overrides, teardown: Teardown): Promise<Server> {
  const { host } = settings;
  let publicUrl = new URL(settings.publicUrl ?? defaultPublicUrl(host, settings.port));
  const system = await startSystem(settings, overrides, () => publicUrl.href, teardown);
  const { database, clock, constants, reloader, logger, prometheus } = system;
  if (prometheus) {
    const { url, close } = await serveMetrics(prometheus, settings);
    teardown.add(close);
    logger.info({ component: 'prometheus', url }, 'Serving metrics');
  }
  const services = await startServices(system, overrides, teardown);
  const { tasks } = system.schedule;
  const rest = new Rest(database, clock);
  const isResting = (): boolean => rest.isResting;
  services.admin.heartbeat.isResting = isResting;
  const ticker = new Ticker(
    prometheus?.timeTasks(tasks) ?? tasks,
    database,
    clock,
    constants,
    reloader,
    logger,
    isResting,
  );
  teardown.add(() => ticker.stop());

  const sessions = composeSessions(system, services, ticker, overrides.checkAnswers ?? false);
  const readiness = new Readiness(() => services.admin.heartbeat.confirm());
  let leaving = false;
  const transport = new Transport(
    sessions,
    [
      { path: '/', root: overrides.webRoot ?? join(findMigrations(), '../dist/web') },
      { path: '/admin/', root: overrides.adminRoot ?? join(findMigrations(), '../dist/admin') },
    ],
    { files: system.listings.files, schemas: system.listings.schemas(system.games.current) },
    new Branding(system.brand, system.i18n, system.publicUrl),
    () => publicUrl,
    settings,
    () => clock.now(),
    async () => !leaving && readiness.check(),
  );
  teardown.add(() => transport.close());
  teardown.add(() => sessions.close());

  const port = await transport.listen(host, settings.port);
  publicUrl = new URL(settings.publicUrl ?? defaultPublicUrl(host, port));
  teardown.add(async () => {
    // A balancer needs time to see that readiness has dropped.
    leaving = true;
    if (settings.drainSeconds) await sleep(settings.drainSeconds * 1000);
  });
  await ticker.start();
  if (database.kind === 'embedded' && overrides.rests !== false) rest.start(sessions);
  teardown.add(() => rest.stop());
  new ControlServer(database, services.admin, logger).listen();
  if (!settings.rateLimits) logger.warn('RATE_LIMITS is off: nothing limits floods, guessing or sockets');

  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return { ...system, ...services, sessions, ticker, url, publicUrl: publicUrl.href, close: () => teardown.run() };
}
