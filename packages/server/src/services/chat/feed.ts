import { isDeepStrictEqual } from 'node:util';
import type { Push } from '@parlour/protocol';
import type { Peer } from '../../call.ts';
import { readChatSeqs } from '../../data/chat.ts';
import type { Database } from '../../db/database.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { inBackground } from '../log/log.ts';
import { restored } from '../log/subscriptions.ts';
import type { RoomCache } from '../rooms/room.ts';
import { type ChatReader, type ChatState, settingsOfRoom } from './reader.ts';

interface Watcher {
  readonly playerId: string;
  /** What its socket was last sent. */
  sent: ChatState;
}

interface WatchedChat {
  readonly watchers: Map<Peer, Watcher>;
  readonly pushing: SingleFlight<void>;
  readonly unsubscribe: () => void;
}

/** Who watches which chat on this node. Each socket is pushed what has changed since it was last sent anything. */
export class ChatFeed {
  private readonly byChat = new Map<string, WatchedChat>();
  private readonly byPeer = new Map<Peer, Set<string>>();
  private readonly rereading = new SingleFlight(() => this.pushStale());

  constructor(
    private readonly database: Database,
    private readonly reader: ChatReader,
    rooms: RoomCache,
    private readonly bus: Bus,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    rooms.on('change', ({ id, state }, before) => {
      if (this.byChat.has(id) && !isDeepStrictEqual(settingsOfRoom(before), settingsOfRoom(state))) void this.wake(id);
    });
    schedule.add({
      name: 'chat.reread',
      description: 'Looks for changes in watched chats in case a hint was lost.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      run: () => this.rereading.run(),
    });
  }

  /** The chats that a socket watches. */
  watchedBy(peer: Peer): ReadonlySet<string> {
    return this.byPeer.get(peer) ?? new Set();
  }

  /** Call it just before answering with the chat as of `sent`. Whatever has happened since then follows as a push. */
  add(peer: Peer, playerId: string, sent: ChatState): void {
    const { id } = sent;
    const wake = (): void => void this.wake(id);
    const watched = this.byChat.get(id) ?? {
      watchers: new Map(),
      pushing: new SingleFlight(() => this.push(id)),
      unsubscribe: this.bus.subscribe(topicOf(id), { onHint: wake, onGap: wake }),
    };
    this.byChat.set(id, watched);
    watched.watchers.set(peer, { playerId, sent });
    const ids = this.byPeer.get(peer);
    this.byPeer.set(peer, (ids ?? new Set<string>()).add(id));
    if (!ids) peer.onClose(() => this.removeAll(peer));
    wake();
  }

  remove(peer: Peer, id: string): void {
    this.byPeer.get(peer)?.delete(id);
    const watched = this.byChat.get(id);
    if (!watched?.watchers.delete(peer) || watched.watchers.size > 0) return;
    watched.unsubscribe();
    this.byChat.delete(id);
  }

  /** Call after a commit. Resolves once this node's sockets have been told, and never rejects. */
  announce(id: string): Promise<void> {
    this.bus.publish(topicOf(id), 'changed');
    return this.wake(id);
  }

  /** For a change that may concern any chat, such as an erasure. */
  reread(): void {
    void inBackground(this.logger, {}, this.rereading.run());
  }

  private async wake(id: string): Promise<void> {
    const watched = this.byChat.get(id);
    if (watched) await inBackground(this.logger, { chat: id }, watched.pushing.run());
  }

  private async pushStale(): Promise<void> {
    if (this.byChat.size === 0) return;
    const seqs = await readChatSeqs(this.database, [...this.byChat.keys()]);
    const stale = [...this.byChat].filter(([id, { watchers }]) =>
      [...watchers.values()].some(({ sent }) => sent.seq !== (seqs.get(id) ?? 0)),
    );
    await Promise.all(stale.map(([id]) => this.wake(id)));
  }

  private async push(id: string): Promise<void> {
    // Whoever comes during the reads may have been sent a later state, and is left to the next run.
    const watchers = [...(this.byChat.get(id)?.watchers ?? [])];
    const state = watchers.length > 0 && (await this.reader.state(id));
    if (!state) return;
    const behind = watchers.filter(
      ([, { sent }]) => sent.seq !== state.seq || !isDeepStrictEqual(sent.settings, state.settings),
    );
    if (behind.length === 0) return;
    const data = await this.reader.changes(state, Math.min(...behind.map(([, { sent }]) => sent.seq)));
    const push: Push = { event: 'chatChange', data };
    for (const [peer, watcher] of behind) {
      if (this.byChat.get(id)?.watchers.get(peer) !== watcher) continue;
      if (!state.admits(watcher.playerId)) this.remove(peer, id);
      else if (state.seq < watcher.sent.seq) peer.close(restored);
      else peer.push(push);
      watcher.sent = state;
    }
  }

  private removeAll(peer: Peer): void {
    for (const id of this.watchedBy(peer)) this.remove(peer, id);
    this.byPeer.delete(peer);
  }
}

function topicOf(id: string): string {
  return `chat:${id}`;
}
