import type { DatabaseSettings } from '../open.ts';
import type { Owner } from './owner.ts';

/** Imports late, so that only one driver is loaded. */
export async function withOwner<Result>(
  { url, directUrl, dataDir, logger }: DatabaseSettings,
  use: (owner: Owner) => Promise<Result>,
): Promise<Result> {
  const owner = url
    ? await (await import('./postgres-owner.ts')).ownPostgres(url, directUrl)
    : await (await import('./embedded-owner.ts')).ownEmbedded(dataDir, logger);
  try {
    return await use(owner);
  } finally {
    await owner.close();
  }
}
