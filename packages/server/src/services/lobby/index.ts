import { isDeepStrictEqual } from 'node:util';
import type { Lobby as Listing, Push } from '@parlour/protocol';
import { Batcher } from '../../data/batcher.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Watcher } from '../matches/index.ts';
import { Queue, type QueueParts } from './queue.ts';

export { lobbyConstants } from './constants.ts';

export interface Lobby {
  readonly queue: Queue;
  readonly tasks: readonly Task[];
  watch(watcher: Watcher | null): Promise<Listing>;
  unwatch(watcher: Watcher | null): void;
}

const tablesShown = 50;

/** Listed tables and the queues. While anyone watches, each node reads them once a tick, however much has changed. */
export function createLobby(parts: QueueParts): Lobby {
  const { data, matches } = parts;
  const queue = new Queue(parts);
  const watching = new Map<Watcher, boolean>();
  let shown: Listing | null = null;

  async function readTables(status: 'waiting' | 'playing'): Promise<Listing['open']> {
    const tables = await matches.history.withPlayers(await data.readTables(status, tablesShown));
    return tables.map(({ occupants: _, status: __, ...table }) => table);
  }

  async function read(): Promise<Listing> {
    const [open, playing, queues] = await Promise.all([
      readTables('waiting'),
      readTables('playing'),
      data.countQueues(),
    ]);
    const listing = { open, playing, queues };
    if (!isDeepStrictEqual(listing, shown)) {
      shown = listing;
      const push: Push = { event: 'lobby', data: listing };
      for (const [watcher, wants] of watching) if (wants) watcher.push(push);
    }
    return listing;
  }

  // Those who ask together share one reading.
  const readings = new Batcher<null, Listing>(async (askers) => Array(askers.length).fill(await read()), 1);

  return {
    queue,

    watch(watcher: Watcher | null): Promise<Listing> {
      if (watcher) {
        const isNew = !watching.has(watcher);
        watching.set(watcher, true);
        if (isNew) watcher.onClose(() => watching.delete(watcher));
      }
      return readings.add(null);
    },

    unwatch(watcher: Watcher | null): void {
      if (watcher && watching.has(watcher)) watching.set(watcher, false);
    },

    tasks: [
      {
        name: 'lobby.update',
        description: 'Pairs those who wait for a quick match, and shows the lobby to those who watch it.',
        schedule: { everyTicks: 1 },
        scope: 'node',
        async run(): Promise<void> {
          await queue.settle();
          if ([...watching.values()].includes(true)) await readings.add(null);
        },
      },
      {
        name: 'lobby.cleanUp',
        description: 'Removes the tickets of nodes that have gone.',
        schedule: { cron: '9 * * * *' },
        scope: 'cluster',
        async run(): Promise<void> {
          await data.cleanUp();
        },
      },
    ],
  };
}
