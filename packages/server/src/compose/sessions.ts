import { DatabaseUnavailable } from '../db/database.ts';
import { createAdminDefiner } from '../definers/admin/index.ts';
import { createExternalDefiner } from '../definers/external/index.ts';
import { createPlayerDefiner } from '../definers/player/index.ts';
import { SessionManager } from '../session/manager.ts';
import { Traffic } from '../system/limits/traffic.ts';
import type { Ticker } from '../system/ticker/ticker.ts';
import type { Services } from './services.ts';
import type { System } from './system.ts';

export function createSessions(parts: System & Services & { ticker: Ticker }, checkAnswers: boolean): SessionManager {
  const { accounts, administrators, i18n, logger, metrics, operations, prometheus } = parts;
  const definers = {
    external: createExternalDefiner(parts),
    player: createPlayerDefiner(parts),
    admin: createAdminDefiner(parts),
  };
  const sessions = new SessionManager(
    definers,
    new Traffic(parts.limits, parts.constants),
    i18n,
    logger.child({ component: 'sessions' }),
    prometheus?.countCommands(metrics) ?? metrics,
    (error) => error instanceof DatabaseUnavailable,
    checkAnswers,
  );
  prometheus?.watchSockets(() => sessions.socketCount);
  operations.watchSockets(() => sessions.socketCount);
  operations.onStatus((data) => sessions.broadcast({ event: 'site', data }));
  metrics.watchSockets(() => sessions.census());
  accounts.onChange((playerId) => void sessions.refresh('player', playerId));
  administrators.onChange((administratorId) => void sessions.refresh('admin', administratorId));
  i18n.on('choice', (playerId) => void sessions.refresh('player', playerId));
  i18n.on('change', () => sessions.broadcast({ event: 'messages', data: {} }));
  return sessions;
}
