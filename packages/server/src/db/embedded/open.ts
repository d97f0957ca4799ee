import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { dumpLive } from '../backup/live-dump.ts';
import { type Driver, reasonOf } from '../driver.ts';
import { migrate } from '../migrator/migrate.ts';
import type { Release } from '../migrator/release.ts';
import { createEmbeddedDriver } from './driver.ts';
import { openFolder } from './folder.ts';
import { lockFolder, type OnCaller, type Unlock } from './lock.ts';
import { asOwnerTransaction } from './transaction.ts';
import { createVacuumTask, type UpkeepTask } from './vacuum.ts';

interface Embedded {
  readonly driver: Driver;
  readonly tasks: readonly UpkeepTask[];
  acceptCallers(onCaller: OnCaller): void;
  dump(): AsyncIterable<Buffer>;
}

export async function openEmbedded(dataDir: string, release: Release, logger: Logger): Promise<Embedded> {
  let unlock: Unlock | undefined;
  let pglite: PGlite | undefined;
  let onCaller: OnCaller = (socket) => socket.destroy();
  function acceptCallers(listener: OnCaller): void {
    onCaller = listener;
  }
  try {
    unlock = await lockFolder(dataDir, (socket) => onCaller(socket));
    pglite = await openFolder(dataDir, logger);
    const role = await pglite.transaction((transaction) =>
      migrate(asOwnerTransaction(transaction), { release, logger }),
    );
    const driver = await createEmbeddedDriver(pglite, role, unlock);
    return { driver, tasks: [createVacuumTask(driver)], acceptCallers, dump: () => dumpLive(driver, release) };
  } catch (cause) {
    await pglite?.close();
    await unlock?.();
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(`Cannot open the embedded database in ${dataDir} (DATA_DIR): ${reasonOf(cause)}`, { cause });
  }
}
