import { EventEmitter } from 'node:events';
import type { ErrorBody, Push } from '@parlour/protocol';
import type { Peer } from '../../call.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Advancer } from './advancer.ts';
import type { LogCache } from './cache.ts';
import { inBackground, type Log, type LogStore } from './log.ts';

/** The sockets on this node that watch one log. */
export interface Subscription<Kind extends Log> {
  readonly log: Kind;
  /** Each socket, and its player's id, which is empty for a visitor. */
  readonly peers: Map<Peer, string>;
}

/** Lives for as long as a log is watched on this node. */
export interface Listener<Kind extends Log> {
  changed?(before: Kind['state']): void;
  peersChanged?(): void;
  /** A node has come or gone. */
  nodesChanged?(): void;
  close?(): void;
}

export const restored: ErrorBody = {
  code: 'unavailable',
  message: 'The database has gone back to an earlier state. Connect again.',
  details: { reason: 'restored' },
};

const deleted: ErrorBody = {
  code: 'unavailable',
  message: 'Something that this socket watched has been deleted. Connect again.',
  details: { reason: 'deleted' },
};

/** Who watches which log on this node. It keeps those logs current, and pushes each change. */
export class Subscriptions<Kind extends Log> extends EventEmitter<{
  /** `isClosed` is false for a socket that has only stopped watching. */
  removed: [log: Kind, playerId: string, isClosed: boolean];
}> {
  private readonly byLog = new Map<string, Subscription<Kind> & { listeners: readonly Listener<Kind>[] }>();
  /** The logs that are within their gap between pushes, and whether each has changed in it. */
  private readonly resting = new Map<Kind, boolean>();
  private readonly byPeer = new Map<Peer, Set<Kind>>();
  private readonly makers: ((subscription: Subscription<Kind>) => Listener<Kind>)[] = [
    ({ log }) => ({ close: this.advancer.listen(log, () => this.inBackground(log, this.cache.refresh(log))) }),
    ({ log }) => new DeadlineTimer(log, this.clock, () => this.catchUp(log)),
  ];

  constructor(
    private readonly store: Pick<LogStore<Kind>, 'name' | 'viewerOf' | 'pushFor' | 'pushGapMs' | 'mayMerge'>,
    private readonly cache: LogCache<Kind>,
    private readonly advancer: Pick<Advancer<Kind, never, never>, 'listen' | 'catchUp'>,
    private readonly maxPerPeer: () => number,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    super();
    cache.on('change', (log, before, origin) => {
      const subscription = this.byLog.get(log.id);
      if (!subscription) return;
      this.showChange(subscription, origin);
      for (const listener of subscription.listeners) listener.changed?.(before);
    });
    // A client drops a push with a lower `seq`, but takes what it is answered when it watches again.
    cache.on('rewind', (log) => this.disconnect(log, restored));
    cache.on('discard', (log) => this.disconnect(log, deleted));
  }

  /** Gives every later subscription one more listener. */
  listen(make: (subscription: Subscription<Kind>) => Listener<Kind>): void {
    this.makers.push(make);
  }

  get(id: string): Subscription<Kind> | undefined {
    return this.byLog.get(id);
  }

  logs(): Kind[] {
    return [...this.byLog.values()].map(({ log }) => log);
  }

  watchedBy(peer: Peer): Kind[] {
    return [...(this.byPeer.get(peer) ?? [])];
  }

  /** Drops the socket's oldest ended log if it is at the limit. False if that leaves no room for this one. */
  makeRoom(peer: Peer, log: Kind): boolean {
    const watched = this.byPeer.get(peer);
    if (!watched || watched.size < this.maxPerPeer() || watched.has(log)) return true;
    const ended = [...watched].find(({ state }) => state.endedAt !== null);
    if (ended) this.remove(peer, ended.id);
    return ended !== undefined;
  }

  /** Goes over the limit if it must, since a socket always watches where it has just taken a seat. */
  add(peer: Peer | null, playerId: string, log: Kind): void {
    if (!peer) return;
    this.makeRoom(peer, log);
    let subscription = this.byLog.get(log.id);
    if (!subscription) {
      const opened = { log, peers: new Map<Peer, string>() };
      subscription = { ...opened, listeners: this.makers.map((make) => make(opened)) };
      this.byLog.set(log.id, subscription);
    }
    subscription.peers.set(peer, playerId);
    peer.watch(log.id);
    for (const listener of subscription.listeners) listener.peersChanged?.();
    const watched = this.byPeer.get(peer);
    this.byPeer.set(peer, (watched ?? new Set<Kind>()).add(subscription.log));
    if (!watched) peer.onClose(() => this.removeAll(peer));
  }

  remove(peer: Peer, id: string, isClosed = false): void {
    const subscription = this.byLog.get(id);
    const playerId = subscription?.peers.get(peer);
    if (!subscription || playerId === undefined) return;
    subscription.peers.delete(peer);
    peer.unwatch(id);
    this.byPeer.get(peer)?.delete(subscription.log);
    if (subscription.peers.size === 0) this.byLog.delete(id);
    for (const listener of subscription.listeners) {
      if (subscription.peers.size === 0) listener.close?.();
      else listener.peersChanged?.();
    }
    this.emit('removed', subscription.log, playerId, isClosed);
  }

  /** Pushes a log as it stands. Each viewer's push is built once. */
  show(log: Kind, peers = this.byLog.get(log.id)?.peers, skips?: (peer: Peer, playerId: string) => boolean): void {
    const pushes = new Map<number | null, Push | null>();
    for (const [peer, playerId] of peers ?? []) {
      if (skips?.(peer, playerId)) continue;
      const viewer = this.store.viewerOf(log, playerId);
      if (!pushes.has(viewer)) pushes.set(viewer, this.tryPushFor(log, viewer));
      const push = pushes.get(viewer);
      if (push) peer.push(push);
    }
  }

  nodesChanged(): void {
    for (const { listeners } of this.byLog.values()) for (const listener of listeners) listener.nodesChanged?.();
  }

  /** Has the advancer catch up with a log. Never rejects. */
  catchUp(log: Kind): Promise<void> {
    return this.inBackground(log, this.advancer.catchUp(log));
  }

  inBackground({ id }: Kind, work: Promise<unknown>): Promise<void> {
    return inBackground(this.logger, { [this.store.name]: id }, work);
  }

  close(): void {
    for (const peer of this.byPeer.keys()) this.removeAll(peer);
  }

  /** Not every view of a heavy game is checked before the commit. One that fails must not keep the others back. */
  private tryPushFor(log: Kind, viewer: number | null): Push | null {
    try {
      return this.store.pushFor(log, viewer);
    } catch (err) {
      this.logger.error({ err, [this.store.name]: log.id, viewer }, 'A change could not be shown');
      return null;
    }
  }

  private showChange({ log, peers }: Subscription<Kind>, origin: Peer | null): void {
    const gapMs = this.store.pushGapMs(log, peers.size);
    const isResting = gapMs > 0 && this.resting.has(log);
    this.show(log, peers, (peer, id) => peer === origin || (isResting && this.store.mayMerge(log, peer, id)));
    if (isResting) this.resting.set(log, true);
    else if (gapMs > 0) this.rest(log, gapMs);
  }

  private rest(log: Kind, gapMs: number): void {
    this.resting.set(log, false);
    this.clock.after(gapMs, () => {
      const hasChanged = this.resting.get(log);
      this.resting.delete(log);
      if (!hasChanged) return;
      this.show(log, undefined, (peer, id) => !this.store.mayMerge(log, peer, id));
      this.rest(log, gapMs);
    });
  }

  private disconnect({ id }: Kind, error: ErrorBody): void {
    for (const peer of this.byLog.get(id)?.peers.keys() ?? []) peer.close(error);
  }

  private removeAll(peer: Peer): void {
    for (const { id } of this.byPeer.get(peer) ?? []) this.remove(peer, id, true);
    this.byPeer.delete(peer);
  }
}

/** Calls `onDue` at a watched log's deadline. This makes an expiry prompt; the ticker's sweep makes it certain. */
class DeadlineTimer {
  private setFor = Number.POSITIVE_INFINITY;
  private cancel: Cancel | null = null;

  constructor(
    private readonly log: Log,
    private readonly clock: Clock,
    private readonly onDue: () => void,
  ) {
    this.changed();
  }

  /** Most inputs move the deadline later, so the timer is left alone and checks again when it fires. */
  changed(): void {
    const { deadline } = this.log.state;
    if (deadline === null || deadline >= this.setFor) return;
    this.close();
    this.setFor = deadline;
    this.cancel = this.clock.after(deadline - this.clock.now(), () => {
      this.setFor = Number.POSITIVE_INFINITY;
      if ((this.log.state.deadline ?? Number.POSITIVE_INFINITY) <= this.clock.now()) this.onDue();
      else this.changed();
    });
  }

  close(): void {
    this.cancel?.();
  }
}
