import { tablesUnderWay } from '@parlour/rooms';
import type { Peer } from '../../call.ts';
import type { Listener, Subscription } from '../log/subscriptions.ts';
import type { Watching } from '../subscriptions/watching.ts';
import type { LiveRoom, RoomSubscriptions } from './room.ts';

/** Sends each socket that watches a room to its player's own table. */
export class Usher implements Listener<LiveRoom> {
  private readonly delivered = new WeakMap<Peer, string>();

  constructor(
    private readonly subscription: Subscription<LiveRoom>,
    private readonly subscriptions: RoomSubscriptions,
    private readonly watching: Watching,
  ) {}

  changed(): void {
    const { log, peers } = this.subscription;
    const tables = new Map(
      tablesUnderWay(log.state).flatMap(({ matchId, playerIds }) => playerIds.map((id) => [id, matchId])),
    );
    for (const [peer, playerId] of peers) {
      const matchId = tables.get(playerId);
      if (matchId === undefined || this.delivered.get(peer) === matchId) continue;
      this.delivered.set(peer, matchId);
      const delivery = this.watching.deliver(matchId, peer, playerId).catch((error: unknown) => {
        // The next change tries again.
        this.delivered.delete(peer);
        throw error;
      });
      void this.subscriptions.inBackground(log, delivery);
    }
  }

  peersChanged(): void {
    this.changed();
  }
}
