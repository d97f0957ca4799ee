import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { createAdministratorsData } from '../data/administrators.ts';
import { openDatabase } from '../db/open.ts';
import { administratorConstants, createAdministrators } from '../services/administrators/index.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { startPostgresBus } from '../system/bus/postgres-bus.ts';
import { createSolitaryBus } from '../system/bus/solitary-bus.ts';
import { startDatabaseClock } from '../system/clock/database-clock.ts';
import { loadConstants } from '../system/constants/constants.ts';
import { createLimits } from '../system/limits/local-limits.ts';
import { createLogger } from '../system/logger/logger.ts';
import { Teardown } from '../teardown.ts';
import type { ControlParts } from './requests.ts';

/** Opens the database in this process, for one request. Running nodes hear of its changes through the bus. */
export async function withOwnParts<Result>(
  settings: Settings,
  use: (parts: ControlParts) => Promise<Result>,
): Promise<Result> {
  const { databaseUrl: url, databaseDirectUrl: directUrl, dataDir } = settings;
  if (!url) await refuseOthersFolder(dataDir);
  const teardown = new Teardown();
  try {
    const logger = createLogger({ level: 'warn', destination: process.stderr });
    const database = await openDatabase({ url, directUrl, dataDir, logger });
    teardown.add(() => database.close());
    const clock = await startDatabaseClock(database);
    const bus = url ? await startPostgresBus({ database, clock, logger }) : createSolitaryBus();
    teardown.add(() => bus.close());
    const base = { logger, database, clock, bus };
    const constants = await loadConstants({ ...base, declarations: administratorConstants });
    const limits = createLimits({ clock, constants, enabled: false });
    const data = createAdministratorsData(database);
    return await use({ administrators: createAdministrators({ ...base, constants, limits, data }) });
  } finally {
    await teardown.run();
  }
}

/** Under sudo, the database would gain files that the server can then not write. */
async function refuseOthersFolder(dataDir: string): Promise<void> {
  const folder = await stat(join(dataDir, 'postgres')).catch(() => null);
  if (folder && process.getuid && folder.uid !== process.getuid()) {
    throw new StartupError(
      `The database in ${dataDir} belongs to user ${folder.uid}: run this as them, or start the server first.`,
    );
  }
}
