import { connect, run } from '../../src/db/postgres/connect.ts';
import { Teardown } from '../../src/teardown.ts';
import { type PostgresCluster, startCluster } from '../support/postgres-cluster.ts';
import { startRedis } from '../support/redis.ts';
import { buildServer, type Flaw } from './build.ts';
import { ServerNode } from './server-node.ts';
import { until } from './until.ts';

export const buses = ['postgres', 'redis'] as const;

export const administrator = { email: 'owner@example.com', password: 'correct horse battery' };

interface SiteOptions {
  readonly bus?: (typeof buses)[number];
  readonly flaw?: Flaw | undefined;
  readonly nodes?: number;
  readonly variables?: NodeJS.ProcessEnv;
}

/** Nothing can be added to any match's log until `release`. */
interface Hold {
  /** False if no write came to wait. */
  caught(): Promise<boolean>;
  /** Fails the writes that wait, as if they had never reached Postgres. */
  discard(): Promise<void>;
  release(): Promise<void>;
}

export interface Site {
  readonly bin: string;
  readonly nodes: readonly ServerNode[];
  readonly postgres: PostgresCluster;
  readonly redis: Awaited<ReturnType<typeof startRedis>> | null;
  /** As the database's owner. */
  query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]>;
  holdWrites(): Promise<Hold>;
  close(): Promise<void>;
}

/** Heartbeats wait for the same lock, and are left out. */
const waitingWrites = `from pg_locks join pg_stat_activity using (pid)
  where relation = 'matches.input'::regclass and not granted and query not like '%"operations"."beat"%'`;

/** Node processes on a Postgres of their own, with fsync on. All of it is on loopback, and gone after `close`. */
export async function startSite({ bus, flaw, nodes: count = 3, variables }: SiteOptions = {}): Promise<Site> {
  const teardown = new Teardown();
  try {
    const { bin, remove } = await buildServer(flaw);
    teardown.add(remove);
    const postgres = await startCluster({ fsync: 'on', synchronous_commit: 'on' });
    teardown.add(postgres.remove);
    const redis = bus === 'redis' ? await startRedis() : null;
    if (redis) teardown.add(redis.stop);
    const owner = { ADMIN_EMAIL: administrator.email, ADMIN_PASSWORD: administrator.password };
    const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis?.url, ...owner, ...variables };
    const nodes = Array.from({ length: count }, () => new ServerNode(bin, settings));
    for (const node of nodes) teardown.add(() => node.stop('SIGKILL'));
    await Promise.all(nodes.map((node) => node.start()));
    return { bin, nodes, postgres, redis, ...ownerOf(postgres), close: () => teardown.run() };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}

function ownerOf({ url }: PostgresCluster): Pick<Site, 'query' | 'holdWrites'> {
  // A connection for each use, since none outlives a crash.
  async function query<Row>(text: string, parameters?: readonly unknown[]): Promise<Row[]> {
    const sql = connect(url, { max: 1 });
    return [...(await run<Row>(sql, text, parameters).finally(() => sql.end()))];
  }

  async function holdWrites(): Promise<Hold> {
    const sql = connect(url, { max: 1 });
    await sql.unsafe('begin; lock matches.input in share mode');
    return {
      caught: () => until(async () => (await query(`select 1 ${waitingWrites}`)).length > 0, 10_000),
      discard: async () => void (await query(`select pg_terminate_backend(pid, 5000) ${waitingWrites}`)),
      release: () => sql.unsafe('rollback').then(() => sql.end()),
    };
  }

  return { query, holdWrites };
}
