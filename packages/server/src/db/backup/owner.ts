import type { OwnerTransaction } from '../driver.ts';
import type { Release } from '../migrator/release.ts';

/** The database as its owner finds it: not migrated, and not served. */
export interface Owner {
  dump(release: Release): AsyncIterable<Buffer>;
  transact<Result>(work: (transaction: OwnerTransaction) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
