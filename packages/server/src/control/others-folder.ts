import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError } from '../startup-error.ts';

/** Under sudo, the database would gain files that the server can then not write. */
export async function refuseOthersFolder(dataDir: string): Promise<void> {
  const folder = await stat(join(dataDir, 'postgres')).catch(() => null);
  if (folder && process.getuid && folder.uid !== process.getuid()) {
    throw new StartupError(`The database in ${dataDir} belongs to user ${folder.uid}: run this as them.`);
  }
}
