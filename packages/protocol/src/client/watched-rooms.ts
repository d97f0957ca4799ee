import type { Room } from '../room.ts';
import type { Send } from './channel.ts';

interface WatchedRoom {
  /** The newest seen on this socket. A new socket starts again, since the server may have been restored. */
  seq: number;
  /** False while this socket has yet to ask for it. */
  asked: boolean;
}

/** Which rooms this client watches, so that a new socket can be made to. */
export class WatchedRooms {
  readonly #send: Send;
  readonly #announce: (room: Room) => void;
  readonly #watched = new Map<string, WatchedRoom>();

  constructor(send: Send, announce: (room: Room) => void) {
    this.#send = send;
    this.#announce = announce;
  }

  /** Takes a copy from a reply or a push. `subscribes` says that it answers a command which watches the room. */
  receive(room: Room, subscribes = false): void {
    if (subscribes && !this.#watched.has(room.id)) this.#watched.set(room.id, { seq: -1, asked: true });
    const watched = this.#watched.get(room.id);
    if (watched && room.seq < watched.seq) return;
    if (watched) watched.seq = room.seq;
    this.#announce(room);
  }

  unwatch(roomId: string): void {
    this.#watched.delete(roomId);
  }

  resubscribe(): void {
    for (const roomId of this.#watched.keys()) this.#watched.set(roomId, { seq: -1, asked: false });
    this.subscribeWanted();
  }

  subscribeWanted(): void {
    for (const [roomId, watched] of this.#watched) {
      if (watched.asked) continue;
      watched.asked = true;
      this.#send('room.watch', { roomId }, ({ data, error }) => {
        if (!error) this.receive(data as Room);
        else if (error.code === 'room_not_found') this.unwatch(roomId);
        else watched.asked = false;
      });
    }
  }
}
