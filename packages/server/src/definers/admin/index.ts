import type { AdministratorIdentity, Administrators } from '../../services/administrators/index.ts';
import type { Matches } from '../../services/matches/index.ts';
import type { Moderation } from '../../services/moderation/index.ts';
import type { Operations } from '../../services/operations/index.ts';
import type { Reports } from '../../services/reports/index.ts';
import type { Definer } from '../../session/definer.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Constants } from '../../system/constants/constants.ts';
import type { I18n } from '../../system/i18n/i18n.ts';
import type { Logs } from '../../system/logger/logs.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { Metrics } from '../../system/metrics/metrics.ts';
import type { Ticker } from '../../system/ticker/ticker.ts';
import { pingHandlers } from '../ping.ts';
import { administratorHandlers } from './administrators.ts';
import { audited } from './audit.ts';
import { constantHandlers } from './constants.ts';
import { logHandlers } from './logs.ts';
import { mailHandlers } from './mail.ts';
import { inspectionHandlers } from './matches.ts';
import { metricHandlers } from './metrics.ts';
import { moderationHandlers } from './moderation.ts';
import { operationHandlers } from './operations.ts';
import { reportQueueHandlers } from './reports.ts';
import { tickerHandlers } from './ticker.ts';
import { translationHandlers } from './translations.ts';

interface Parts {
  readonly administrators: Administrators;
  readonly matches: Matches;
  readonly moderation: Moderation;
  readonly reports: Reports;
  readonly operations: Operations;
  readonly clock: Clock;
  readonly constants: Constants;
  readonly i18n: I18n;
  readonly logs: Logs;
  readonly mailer: Mailer;
  readonly metrics: Metrics;
  readonly ticker: Ticker;
}

/** Administrators, whose sessions expire and whose privileges are checked on every command. */
export function createAdminDefiner(parts: Parts): Definer<'admin', AdministratorIdentity> {
  const { administrators, clock } = parts;
  const handlers = {
    ...pingHandlers(clock),
    ...administratorHandlers(parts),
    ...constantHandlers(parts.constants),
    ...tickerHandlers(parts),
    ...logHandlers(parts),
    ...metricHandlers(parts),
    ...translationHandlers(parts.i18n),
    ...mailHandlers(parts.mailer, parts.i18n),
    ...operationHandlers(parts),
    ...inspectionHandlers(parts),
    ...moderationHandlers(parts),
    ...reportQueueHandlers(parts),
  };
  return {
    authority: {
      authenticate: (token) => administrators.authenticate(token),
      idOf: (administrator) => administrator.administratorId,
      stateOf: (administrator) => (clock.now() < administrator.expiresAt ? 'signed_in' : 'anonymous'),
      privilegesOf: (administrator) => administrator.privileges,
    },
    handlers: audited(handlers, parts),
  };
}
