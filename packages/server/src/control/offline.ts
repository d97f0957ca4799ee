import { composeAdministrators } from '../compose/services.ts';
import { startSystem } from '../compose/system.ts';
import { defaultPublicUrl } from '../public-url.ts';
import type { Settings } from '../settings.ts';
import { Teardown } from '../teardown.ts';
import { refuseOthersFolder } from './client.ts';
import { type RescueName, rescue } from './server.ts';

/** `parlour admin` with the database opened in this process. Running nodes hear of the change through the bus. */
export async function rescueOffline(settings: Settings, name: RescueName, input: object): Promise<string> {
  if (!settings.databaseUrl) await refuseOthersFolder(settings.dataDir);
  const publicUrl = (): string => settings.publicUrl ?? defaultPublicUrl(settings.host, settings.port);
  const teardown = new Teardown();
  try {
    // Standard output is kept for the subcommand's result.
    const overrides = { logDestination: process.stderr };
    const system = await startSystem({ ...settings, logLevel: 'warn' }, overrides, publicUrl, teardown);
    return await rescue(composeAdministrators(system), name, input);
  } finally {
    await teardown.run();
  }
}
