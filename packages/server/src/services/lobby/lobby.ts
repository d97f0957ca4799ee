import { isDeepStrictEqual } from 'node:util';
import type { Lobby as Listing, Push } from '@parlour/protocol';
import type { Peer } from '../../call.ts';
import { countQueues, readTables } from '../../data/lobby.ts';
import type { Database } from '../../db/database.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import type { History } from '../archive/history.ts';
import type { Queue } from './queue.ts';

const tablesShown = 50;

/** Listed tables and the queues. While anyone watches, each node reads them once a tick, however much has changed. */
export class Lobby {
  /** False for a socket that has stopped watching, which keeps its one close listener. */
  private readonly peers = new Map<Peer, boolean>();
  private readonly reading = new SingleFlight(() => this.read());
  private shown: Listing | null = null;

  constructor(
    private readonly database: Database,
    private readonly history: History,
    queue: Queue,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'lobby.update',
      description: 'Pairs those who wait for a quick match, and shows the lobby to those who watch it.',
      schedule: { everyTicks: 1 },
      scope: 'node',
      run: async () => {
        await queue.update();
        if ([...this.peers.values()].includes(true)) await this.reading.run();
      },
    });
    schedule.add({
      name: 'lobby.cleanUp',
      description: 'Removes the tickets of nodes that have gone.',
      schedule: { cron: '9 * * * *' },
      scope: 'cluster',
      run: () => database.call('lobby.cleanUp', {}),
    });
  }

  watch(peer: Peer | null): Promise<Listing> {
    const isNew = peer && !this.peers.has(peer);
    if (peer) this.peers.set(peer, true);
    if (isNew) peer.onClose(() => this.peers.delete(peer));
    return this.reading.run();
  }

  unwatch(peer: Peer | null): Record<string, never> {
    if (peer && this.peers.has(peer)) this.peers.set(peer, false);
    return {};
  }

  isWatchedBy(peer: Peer): boolean {
    return this.peers.get(peer) === true;
  }

  private async read(): Promise<Listing> {
    const [open, playing, queues] = await Promise.all([
      this.tables('waiting'),
      this.tables('playing'),
      countQueues(this.database),
    ]);
    const listing = { open, playing, queues };
    if (!isDeepStrictEqual(listing, this.shown)) {
      this.shown = listing;
      const push: Push = { event: 'lobby', data: listing };
      for (const [peer, watches] of this.peers) if (watches) peer.push(push);
    }
    return listing;
  }

  private async tables(status: 'waiting' | 'playing'): Promise<Listing['open']> {
    const tables = await this.history.withPlayers(await readTables(this.database, status, tablesShown));
    return tables.map(({ status: _, botAccounts, ...table }) => (botAccounts ? { ...table, botAccounts } : table));
  }
}
