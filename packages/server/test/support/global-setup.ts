import { randomBytes } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { canStartCluster, startCluster } from './postgres-cluster.ts';
import { dropTemplates, emptyFolder, migratedFolder } from './templates.ts';

/** Nothing in this cluster has to survive a crash. */
const throwAway = { fsync: 'off', full_page_writes: 'off', wal_level: 'minimal', max_wal_senders: '0' };

/** Makes the embedded templates, and gives the whole run one Postgres, which test files find in `TEST_DATABASE_URL`. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  // Here, and not on first use, where every worker would make its own within some test's time limit.
  setFlagsFromString('--liftoff-only');
  await emptyFolder();
  await migratedFolder();

  process.env.PARLOUR_TEST_RUN = randomBytes(4).toString('hex');
  const given = process.env.TEST_DATABASE_URL;
  if (given) return () => dropTemplates(given);
  if (!canStartCluster) {
    if (process.env.CI === 'true') throw new Error('CI needs Postgres: install its server, or set TEST_DATABASE_URL.');
    return undefined;
  }
  const cluster = await startCluster(throwAway);
  process.env.TEST_DATABASE_URL = cluster.url;
  return async () => {
    delete process.env.TEST_DATABASE_URL;
    await cluster.remove();
  };
}
