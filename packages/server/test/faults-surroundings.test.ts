/** @module-tag long */
import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ServerNode } from './chaos/server-node.ts';
import { type Site, startSite } from './chaos/site.ts';
import { patiently, playAcross, readiness, seatPair, socketTo } from './support/node-calls.ts';
import { hasPgBouncer, startPgBouncer } from './support/pgbouncer.ts';
import { canStartCluster } from './support/postgres-cluster.ts';
import { startProxy } from './support/proxy.ts';

/** Node's options for a process whose wall clock is this far ahead. */
function skewed(ms: number) {
  const preload = `globalThis.Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return super.now() + ${ms}; }
  }`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` };
}

describe.skipIf(!canStartCluster)('node processes', { timeout: 180_000 }, () => {
  let site: Site;
  beforeAll(async () => {
    site = await startSite({ nodes: 0 });
  });
  afterAll(() => site.close());

  const postgresWith = (parts) => Object.assign(new URL(site.postgres.url), parts).href;

  async function startNode(variables) {
    const node = new ServerNode(site.bin, { DATABASE_URL: site.postgres.url, ...variables });
    onTestFinished(() => node.stop('SIGKILL'));
    await node.start();
    return node;
  }

  test('stop waiting for a silent Postgres once one command has, and resume by themselves', async () => {
    const network = await startProxy(site.postgres.url);
    onTestFinished(network.close);
    const node = await startNode({ DATABASE_URL: postgresWith({ port: new URL(network.url).port }) });
    const { players, moveAt, play } = await seatPair(node);
    const socket = await socketTo(node, players[0]);
    const move = async () => (await socket.request('match.move', moveAt(0))).error?.code;

    network.blackHole();
    expect(await move()).toBe('unavailable');
    // One after another, at six seconds each, these would far outlast the test.
    for (let count = 0; count < 200; count++) expect(await move()).toBe('unavailable');
    expect(await readiness(node.url)).toBe(503);

    network.restore();
    await expect.poll(move, patiently).toBeUndefined();
    await expect.poll(() => play(node, 1), patiently).toMatchObject({ turn: 2 });
    expect(node.deaths).toEqual([]);
  });

  test('agree on times and results though their wall clocks are wrong by more than a turn', async () => {
    const clocks = [skewed(45_000), skewed(-45_000)];
    const skewedNow = execFileSync(process.execPath, ['-p', 'Date.now()'], { env: clocks[0], encoding: 'utf8' });
    expect(Number(skewedNow)).toBeGreaterThan(Date.now());
    const nodes = await Promise.all(clocks.map(startNode));

    // Postgres shares this test's clock. The margin is for a node's estimate of it.
    const earliest = Date.now() - 2000;
    const replies = await playAcross(nodes, { turnSeconds: 30 });
    expect(replies.pop().result).toMatchObject({ ranks: [1, 2], reason: 'played' });
    for (const { deadline } of replies) {
      expect(deadline - 30_000).toBeGreaterThan(earliest);
      expect(deadline - 30_000).toBeLessThan(Date.now() + 2000);
    }
  });

  test.skipIf(!hasPgBouncer)('play a rated game across two of them behind PgBouncer in transaction mode', async () => {
    await site.query('create role pooled login');
    const pooler = await startPgBouncer(postgresWith({ username: 'pooled' }));
    onTestFinished(pooler.stop);
    const variables = { DATABASE_URL: pooler.url, DATABASE_DIRECT_URL: site.postgres.url };
    const nodes = await Promise.all([startNode(variables), startNode(variables)]);
    const { id, result } = (await playAcross(nodes, { rated: true })).at(-1);
    expect(result).toMatchObject({ ranks: [1, 2], reason: 'played' });
    expect(await site.query('select 1 from ratings.change where match_id = $1', [id])).toHaveLength(2);
    expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
  });
});
