import { setTimeout as sleep } from 'node:timers/promises';
import { makeRandom } from '../../../engine/src/random.ts';
import { Balancer } from './balancer.ts';
import { check, type Evidence, type Violation } from './check.ts';
import { checkRooms, type RoomEvidence } from './check-rooms.ts';
import { gatherCrowd } from './crowd.ts';
import { type Fault, type FaultKind, faultKinds, inflict, planFaults } from './faults.ts';
import type { ServerNode } from './server-node.ts';
import type { Site } from './site.ts';
import { readMatches, readRooms } from './stored.ts';
import type { Activity } from './table.ts';
import { until } from './until.ts';
import { Witness } from './witness.ts';

interface ChaosOptions {
  readonly seed: string;
  /** It goes on until it has had both this many faults and this many acknowledged moves, or `minutes` have passed. */
  readonly faults: number;
  readonly moves: number;
  readonly minutes?: number;
  readonly kinds?: readonly FaultKind[];
  /** How long a table may stand still, with nothing broken, before it counts as stuck. */
  readonly patienceMs?: number;
  onFault?(fault: SurvivedFault, moves: number): void;
}

export interface SurvivedFault extends Fault {
  /** From its repair until every player at every table had played again. */
  readonly recoveryMs: number;
}

export interface Outcome extends Evidence, RoomEvidence {
  readonly faults: readonly SurvivedFault[];
  readonly moves: number;
  readonly sockets: number;
  readonly violations: readonly Violation[];
}

/** Twice the longest that one fault can keep a client from a working node, which is about seven seconds. */
const turnSeconds = 15;

function describe({ name, players }: Activity): string {
  return `${name} (sockets ${players.map(({ client }) => client.status)})`;
}

async function findStuck(tables: readonly Activity[], patienceMs: number): Promise<Activity[]> {
  const watches = new Map(tables.map((table) => [table, table.watchProgress()]));
  const standing = (): Activity[] => tables.filter((table) => !table.done && !watches.get(table)?.());
  await until(() => standing().length === 0, patienceMs);
  return standing();
}

/** Plays on the site while breaking it, then checks what is left. */
export async function runChaos(site: Site, options: ChaosOptions): Promise<Outcome> {
  const { seed, minutes = 30, kinds = faultKinds, patienceMs = 60_000 } = options;
  const random = makeRandom(seed, 'faults');
  const plan = planFaults(kinds, site.nodes, turnSeconds, random);
  const witness = new Witness();
  const balancer = new Balancer(site.nodes, makeRandom(seed, 'balancer'));
  const { url } = site.nodes[0] as ServerNode;
  const tables = await gatherCrowd({ url, openSocket: balancer.openSocket, witness, seed, turnSeconds });
  const players = tables.flatMap((table) => table.players);
  const faults: SurvivedFault[] = [];
  const violations: Violation[] = [];
  const end = performance.now() + minutes * 60_000;

  function goesOn(): boolean {
    const wanting = faults.length < options.faults || witness.moves < options.moves;
    return wanting && violations.length === 0 && performance.now() < end;
  }

  async function survive(fault: Fault): Promise<void> {
    await inflict(fault, site, balancer);
    const repairedAt = performance.now();
    for (const table of await findStuck(tables, patienceMs)) {
      violations.push({ of: 'stuck', detail: `${describe(table)} did not go on after ${fault.kind}` });
    }
    const survived = { ...fault, recoveryMs: performance.now() - repairedAt };
    faults.push(survived);
    options.onFault?.(survived, witness.moves);
  }

  try {
    for (const table of tables) void table.play();
    await findStuck(tables, patienceMs);
    while (goesOn()) {
      await sleep(random(500));
      await survive(plan.next().value);
    }
    for (const table of tables) table.close();
    await until(() => tables.every(({ done }) => done), patienceMs);
    for (const table of tables) {
      if (!table.done) violations.push({ of: 'stuck', detail: `${describe(table)} did not finish` });
      if (table.failure) violations.push({ of: 'refused', detail: `${describe(table)} met ${table.failure}` });
    }
  } finally {
    for (const { client } of players) client.close();
  }

  const playerIds = players.map(({ id }) => id);
  const { testimonies, roomTestimonies } = witness;
  const evidence = {
    testimonies,
    roomTestimonies,
    stored: await readMatches(site, playerIds),
    rooms: await readRooms(site, playerIds),
  };
  const deaths = site.nodes.flatMap((node) => node.deaths.map((detail): Violation => ({ of: 'died', detail })));
  return {
    ...evidence,
    faults,
    moves: witness.moves,
    sockets: balancer.opened,
    violations: [...violations, ...deaths, ...check(evidence), ...checkRooms(evidence)],
  };
}
