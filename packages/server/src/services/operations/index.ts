import { hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { type Command, type Commands, type Output, Refusal, type SiteStatus } from '@parlour/protocol';
import type { OperationsData } from '../../data/operations.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { newId } from '../../system/ids.ts';
import type { Task } from '../../system/ticker/task.ts';
import { Heartbeat } from './heartbeat.ts';

export type { Heartbeat, Stoppage } from './heartbeat.ts';

export interface Operations {
  readonly heartbeat: Heartbeat;
  readonly tasks: readonly Task[];
  status(): SiteStatus;
  onStatus(listener: (status: SiteStatus) => void): void;
  /** During maintenance, refuses every command that could change something. */
  gate(command: Command): Refusal | null;
  overview(): Promise<Output<Commands['admin']['operations.get']>>;
  /** A null message ends it. */
  setMaintenance(message: string | null): Promise<void>;
  setNotice(notice: { text: string; minutes: number } | null): Promise<void>;
  /** Says where to read how many sockets this node holds. */
  watchSockets(count: () => number): void;
  close(): Promise<void>;
}

interface OperationsParts {
  readonly data: OperationsData;
  readonly clock: Clock;
  readonly nodeId: string;
  readonly version: string;
  readonly outageAfterMs: number | undefined;
}

const hourMs = 3_600_000;
// Longer than any match can wait between two inputs with its clock running.
const stoppagesKeptMs = 60 * 24 * hourMs;

/** Whether the service is running: its nodes, its stoppages, and what players are told. */
export async function startOperations(parts: OperationsParts): Promise<Operations> {
  const { data, clock, nodeId, version, outageAfterMs = 2000 } = parts;
  const host = hostname();
  let countSockets = (): number => 0;
  const heartbeat = new Heartbeat({
    data,
    clock,
    outageAfterMs,
    node: () => ({ id: nodeId, host, version, sockets: countSockets() }),
  });
  await heartbeat.confirm();
  heartbeat.start();

  function maintenance(): SiteStatus['maintenance'] {
    const last = heartbeat.stoppages.at(-1);
    return last?.endedAt === null ? { message: last.message, since: last.startedAt } : null;
  }

  function status(): SiteStatus {
    return { maintenance: maintenance(), notice: heartbeat.notice };
  }

  return {
    heartbeat,
    status,

    onStatus(listener: (status: SiteStatus) => void): void {
      let told = status();
      function tell(): void {
        if (isDeepStrictEqual(told, status())) return;
        told = status();
        listener(told);
      }
      heartbeat.on('stoppages', tell);
      heartbeat.on('notice', tell);
    },

    gate({ readOnly, duringMaintenance }: Command): Refusal | null {
      const current = readOnly || duringMaintenance ? null : maintenance();
      return current && new Refusal('maintenance', { message: current.message });
    },

    async overview(): ReturnType<Operations['overview']> {
      await heartbeat.confirm();
      const [nodes, stoppages] = await Promise.all([data.readNodes(), data.readLatestStoppages(20)]);
      return {
        ...status(),
        stoppages,
        nodes: nodes.map((row) => ({ ...row, alive: heartbeat.nodeIds.includes(row.id) })),
      };
    },

    async setMaintenance(message: string | null): Promise<void> {
      // An outage that has just ended must be on record first, or the two would overlap.
      await heartbeat.confirm();
      await data.setMaintenance(message, clock.now());
      await heartbeat.confirm();
    },

    async setNotice(notice: { text: string; minutes: number } | null): Promise<void> {
      const now = clock.now();
      await data.setNotice(notice && { id: newId(now), text: notice.text, until: now + notice.minutes * 60_000 });
      await heartbeat.confirm();
    },

    watchSockets(count: () => number): void {
      countSockets = count;
    },

    async close(): Promise<void> {
      heartbeat.stop();
      // If the database is away, the node is seen to have gone all the same.
      await data.removeNode(nodeId).catch(() => {});
    },

    tasks: [
      {
        name: 'operations.cleanUp',
        description: 'Forgets nodes that have been silent for an hour, and stoppages that no match can still need.',
        schedule: { cron: '7 * * * *' },
        scope: 'cluster',
        async run(): Promise<void> {
          await data.cleanUp(clock.now() - hourMs, clock.now() - stoppagesKeptMs);
        },
      },
    ],
  };
}
