import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random, shuffle } from '../../../engine/src/random.ts';
import type { Balancer } from './balancer.ts';
import type { ServerNode } from './server-node.ts';
import type { Site } from './site.ts';

export const faultKinds = [
  'kill',
  'terminate',
  'freeze',
  'kill-all',
  'crash-postgres',
  'cut-bus',
  'drop-sockets',
] as const;
export type FaultKind = (typeof faultKinds)[number];

export interface Fault {
  readonly kind: FaultKind;
  readonly node: ServerNode;
  readonly lastsMs: number;
}

const outages: readonly FaultKind[] = ['kill-all', 'crash-postgres'];
/** A client takes three to six seconds to leave a frozen node. */
const longFreezeMs = 6500;

/** Every kind once, in a random order, and again. One outage in seven outlasts the clocks, from the second on. */
export function* planFaults(
  kinds: readonly FaultKind[],
  nodes: readonly ServerNode[],
  turnSeconds: number,
  random: Random,
): Generator<Fault, never> {
  let outageCount = 0;
  for (;;) {
    for (const kind of shuffle(kinds, random)) {
      let lastsMs = 100 + random(900);
      if (outages.includes(kind) && outageCount++ % 7 === 1) lastsMs += turnSeconds * 1000;
      if (kind === 'freeze' && random(2) === 0) lastsMs += longFreezeMs;
      yield { kind, node: pick(nodes, random), lastsMs };
    }
  }
}

/** Kills them with writes under way that will never commit: whatever was said of those was said too soon. */
async function killAll(site: Site): Promise<void> {
  const hold = await site.holdWrites();
  await hold.caught();
  await sleep(200);
  await Promise.all(site.nodes.map((node) => node.stop('SIGKILL')));
  await hold.discard();
  await hold.release();
}

async function cutBus({ redis, query }: Site, lastsMs: number): Promise<void> {
  if (redis) {
    await redis.stop();
    await sleep(lastsMs);
    return redis.start();
  }
  let cut = 0;
  for (const end = performance.now() + lastsMs; performance.now() < end; await sleep(50)) {
    cut += (await query(`select pg_terminate_backend(pid) from pg_stat_activity where query ilike 'listen %'`)).length;
  }
  if (cut === 0) throw new Error('No node was listening to the bus');
}

/** Resolves once what was broken has been put back. */
export async function inflict({ kind, node, lastsMs }: Fault, site: Site, balancer: Balancer): Promise<unknown> {
  switch (kind) {
    case 'kill':
    case 'terminate':
      await node.stop(kind === 'kill' ? 'SIGKILL' : 'SIGTERM');
      await sleep(lastsMs);
      return node.start();
    case 'freeze':
      node.freeze();
      await sleep(lastsMs);
      return node.thaw();
    case 'kill-all':
      await killAll(site);
      await sleep(lastsMs);
      return Promise.all(site.nodes.map((each) => each.start()));
    case 'crash-postgres':
      await site.postgres.crash();
      await sleep(lastsMs);
      return site.postgres.start();
    case 'cut-bus':
      return cutBus(site, lastsMs);
    case 'drop-sockets':
      return balancer.dropSome();
  }
}
