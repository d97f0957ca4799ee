import manifest from '../../../../package.json' with { type: 'json' };
import { createAccountsData } from '../data/accounts.ts';
import { createAdministratorsData } from '../data/administrators.ts';
import { createLobbyData } from '../data/lobby.ts';
import { createMatchesData } from '../data/matches.ts';
import { createModerationData } from '../data/moderation.ts';
import { createOperationsData } from '../data/operations.ts';
import { createRatingsData } from '../data/ratings.ts';
import { createReportsData } from '../data/reports.ts';
import { createStatesData } from '../data/states.ts';
import { type Accounts, createAccounts } from '../services/accounts/index.ts';
import { type Administrators, createAdministrators } from '../services/administrators/index.ts';
import { createLeaderboards, type Leaderboards } from '../services/leaderboards/index.ts';
import { createLobby, type Lobby } from '../services/lobby/index.ts';
import { createMatches, type Matches } from '../services/matches/index.ts';
import { createModeration, type Moderation } from '../services/moderation/index.ts';
import { type Operations, startOperations } from '../services/operations/index.ts';
import { createProfiles, type Profiles } from '../services/profiles/index.ts';
import { Rater } from '../services/ratings/index.ts';
import { createReports, type Reports } from '../services/reports/index.ts';
import { createStates, type States } from '../services/states/index.ts';
import { ErrorDigest } from '../system/logger/digest.ts';
import { Logs } from '../system/logger/logs.ts';
import type { Teardown } from '../teardown.ts';

import type { Overrides } from './overrides.ts';
import type { System } from './system.ts';

export interface Services {
  readonly accounts: Accounts;
  readonly states: States;
  readonly reports: Reports;
  readonly moderation: Moderation;
  readonly administrators: Administrators;
  readonly matches: Matches;
  readonly lobby: Lobby;
  readonly leaderboards: Leaderboards;
  readonly profiles: Profiles;
  readonly operations: Operations;
  readonly logs: Logs;
}

export async function startServices(
  system: System,
  { outageAfterMs }: Overrides,
  teardown: Teardown,
): Promise<Services> {
  const { database, clock, constants, schedule, logger } = system;
  const { adminEmail: email, adminPassword: password } = system.settings;
  const administrators = createAdministrators({ ...system, data: createAdministratorsData(database) });
  if (email && password && (await administrators.createFirst({ email, password }))) {
    logger.info({ component: 'administrators', email }, 'Created the first administrator');
  }
  const logs = new Logs(system.logBuffer, database, clock, constants, schedule, logger, system.nodeId);
  new ErrorDigest(database, clock, constants, system.mailer, schedule, () => administrators.ownerEmails());
  teardown.add(() => logs.close());
  const operations = await startOperations({
    ...system,
    data: createOperationsData(database),
    version: manifest.version,
    outageAfterMs,
  });
  teardown.add(() => operations.close());
  const ratingsData = createRatingsData(database);
  const rater = new Rater({ ...system, data: ratingsData });
  const matches = createMatches({
    ...system,
    data: createMatchesData(database, system.prometheus?.recordBatch),
    rater,
    heartbeat: operations.heartbeat,
  });
  teardown.add(() => matches.close());
  const accounts = createAccounts({ ...system, data: createAccountsData(database), matches });
  const states = createStates({ ...system, data: createStatesData(database), accounts });
  const reports = createReports({ ...system, data: createReportsData(database) });
  const moderation = createModeration({ ...system, data: createModerationData(database), accounts, states });
  const lobby = createLobby({ ...system, data: createLobbyData(database), matches, rater, operations });
  const leaderboards = createLeaderboards({ ...system, data: ratingsData, matches, rater });
  const profiles = createProfiles({ ...system, data: ratingsData, matches, rater });
  return {
    lobby,
    leaderboards,
    profiles,
    accounts,
    states,
    reports,
    moderation,
    administrators,
    matches,
    operations,
    logs,
  };
}
