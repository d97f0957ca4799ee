import { canStartCluster, startCluster } from './postgres-cluster.ts';

/** Gives the whole run one Postgres, which test files find in `TEST_DATABASE_URL`. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATABASE_URL) return undefined;
  if (!canStartCluster) {
    if (process.env.CI === 'true') throw new Error('CI needs Postgres: install its server, or set TEST_DATABASE_URL.');
    return undefined;
  }
  const cluster = await startCluster({ fsync: 'off' });
  process.env.TEST_DATABASE_URL = cluster.url;
  return async () => {
    delete process.env.TEST_DATABASE_URL;
    await cluster.remove();
  };
}
