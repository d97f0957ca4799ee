import { startSystem } from '../compose/system.ts';
import { createAdministratorsData } from '../data/administrators.ts';
import { defaultPublicUrl } from '../public-url.ts';
import { createAdministrators } from '../services/administrators/index.ts';
import type { Settings } from '../settings.ts';
import { Teardown } from '../teardown.ts';
import { refuseOthersFolder } from './others-folder.ts';
import type { ControlParts } from './requests.ts';

/** Opens the database in this process, for one request. Running nodes hear of its changes through the bus. */
export async function withOwnParts<Result>(
  settings: Settings,
  use: (parts: ControlParts) => Promise<Result>,
): Promise<Result> {
  if (!settings.databaseUrl) await refuseOthersFolder(settings.dataDir);
  const publicUrl = (): string => settings.publicUrl ?? defaultPublicUrl(settings.host, settings.port);
  const teardown = new Teardown();
  try {
    // Standard output is the answer's.
    const overrides = { logDestination: process.stderr };
    const system = await startSystem({ ...settings, logLevel: 'warn' }, overrides, publicUrl, teardown);
    const data = createAdministratorsData(system.database);
    return await use({ ...system, administrators: createAdministrators({ ...system, data }) });
  } finally {
    await teardown.run();
  }
}
