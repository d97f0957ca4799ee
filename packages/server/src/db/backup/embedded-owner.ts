import type { Logger } from 'pino';
import { StartupError } from '../../startup-error.ts';
import { type OwnerTransaction, reasonOf } from '../driver.ts';
import { openFolder } from '../embedded/folder.ts';
import { lockFolder } from '../embedded/lock.ts';
import { asOwnerTransaction } from '../embedded/transaction.ts';
import type { Release } from '../migrator/release.ts';
import { dump, readOutline } from './dump.ts';
import type { Owner } from './owner.ts';

/** Holds the folder's lock, so no server is running, and none can start. */
export async function ownEmbedded(dataDir: string, logger: Logger): Promise<Owner> {
  const unlock = await lockFolder(dataDir);
  const pglite = await openFolder(dataDir, logger).catch(async (cause: unknown) => {
    await unlock();
    if (cause instanceof StartupError) throw cause;
    throw new StartupError(
      `Cannot open the embedded database in ${dataDir} (DATA_DIR): ${reasonOf(cause)}. To restore in its place, move its postgres folder away.`,
      { cause },
    );
  });
  return {
    async *dump(release: Release): AsyncGenerator<Buffer> {
      const owner = asOwnerTransaction(pglite);
      yield* dump(owner, await readOutline(owner, release));
    },
    transact<Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result> {
      return pglite.transaction((transaction) => work(asOwnerTransaction(transaction)));
    },
    close: (): Promise<void> => pglite.close().finally(unlock),
  };
}
