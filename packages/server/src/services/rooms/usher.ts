import { tablesUnderWay } from '@parlour/rooms';
import type { Peer } from '../../call.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Listener, Subscription } from '../log/subscriptions.ts';
import type { Watching } from '../subscriptions/watching.ts';
import type { LiveRoom, RoomSubscriptions } from './room.ts';

const retryMs = 1000;

/** Sends each socket that watches a room to its player's own table. */
export class Usher implements Listener<LiveRoom> {
  private readonly delivered = new WeakMap<Peer, string>();

  constructor(
    private readonly subscription: Subscription<LiveRoom>,
    private readonly subscriptions: RoomSubscriptions,
    private readonly watching: Watching,
    private readonly clock: Clock,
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
        this.delivered.delete(peer);
        if (!(error instanceof DatabaseUnavailable)) throw error;
        // The room may not change again before this player's clock has run out.
        this.clock.after(retryMs, () => this.changed());
      });
      void this.subscriptions.inBackground(log, delivery);
    }
  }

  peersChanged(): void {
    this.changed();
  }
}
