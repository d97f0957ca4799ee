import type { Lobby } from '../lobby/lobby.ts';
import type { Queue } from '../lobby/queue.ts';
import type { MatchSubscriptions } from '../matches/match.ts';
import type { RoomSubscriptions } from '../rooms/room.ts';
import type { AnyCall, Privacy } from './privacy.ts';

/** Finds the sockets that subscribed to something while the server was public, and may no longer have it. */
export class Eviction {
  constructor(
    private readonly privacy: Privacy,
    private readonly lobby: Lobby,
    private readonly queue: Queue,
    private readonly matches: MatchSubscriptions,
    private readonly rooms: RoomSubscriptions,
  ) {}

  async isDue({ identity, peer }: AnyCall): Promise<boolean> {
    if (peer === null || !this.privacy.restricts(identity)) return false;
    if (this.lobby.isWatchedBy(peer) || this.queue.holds(peer)) return true;
    for (const { id } of [...this.matches.watchedBy(peer), ...this.rooms.watchedBy(peer)]) {
      if (!(await this.privacy.mayBeIn(identity, id))) return true;
    }
    return false;
  }
}
