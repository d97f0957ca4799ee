import { EventEmitter } from 'node:events';
import type { Peer } from '../../call.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Log, LogStore } from './log.ts';

const keepUnusedMs = 60_000;
/** How many logs are kept that only background work has asked for. */
const maxVisited = 200;

/**
 * The logs that this node has in memory, and the only place where their state moves on. It emits `change` for each
 * committed state, in order, once. `origin` is the socket that will get that state in a reply. It emits `rewind`
 * when the database turns out to have lost states, as it does when a backup is restored.
 */
export class LogCache<Kind extends Log> extends EventEmitter<{
  change: [log: Kind, before: Kind['state'], origin: Peer | null];
  rewind: [log: Kind];
  /** A log has been deleted from the database. */
  discard: [log: Kind];
  /** A log has been opened or loaded here. */
  keep: [log: Kind];
}> {
  readonly logs = new Map<string, Kind>();
  private readonly loading = new Map<string, Promise<Kind | undefined>>();
  private readonly visited = new Set<string>();

  constructor(
    private readonly store: Pick<LogStore<Kind>, 'load' | 'readTail'>,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Keeps a log, unless a copy of it got here first. Gives the one that is kept. */
  keep(log: Kind): Kind {
    const kept = this.logs.get(log.id) ?? log;
    kept.usedAt = this.clock.now();
    this.visited.delete(kept.id);
    if (!this.logs.has(kept.id)) {
      this.logs.set(kept.id, kept);
      this.emit('keep', kept);
    }
    return kept;
  }

  /** The log as last seen here, which may be behind. */
  async find(id: string): Promise<Kind | undefined> {
    const log = this.logs.get(id) ?? (await this.load(id));
    return log && this.keep(log);
  }

  /**
   * Finds a log for background work, which answers whether it has finished with it. Only so many of those that
   * nobody else asks for are kept, so that a sweep of any length needs bounded memory.
   */
  async visit(id: string, work: (log: Kind) => Promise<boolean>): Promise<void> {
    const found = this.logs.get(id) ?? (await this.load(id));
    if (!found) return;
    const isUnasked = this.visited.has(id) || !this.logs.has(id);
    const log = this.keep(found);
    if (isUnasked) this.visited.add(id);
    if ((await work(log)) && this.visited.size > maxVisited && this.visited.has(id)) this.forget(id);
  }

  /** Catches up with all that was committed, on any node, before this call. */
  async refresh(log: Kind): Promise<void> {
    const held = log.state;
    const tail = await this.store.readTail(log);
    if (tail === null) await this.rewind(log, held);
    else for (const state of tail) this.adopt(log, state, null);
  }

  /** Takes a committed state, unless a read has overtaken it. */
  adopt(log: Kind, state: Kind['state'], origin: Peer | null): void {
    const before = log.state;
    if (state.seq <= before.seq) return;
    log.state = state;
    this.emit('change', log, before, origin);
  }

  forgetUnused(isWatched: (id: string) => boolean): void {
    const now = this.clock.now();
    for (const log of this.logs.values()) {
      if (isWatched(log.id)) log.usedAt = now;
      else if (now - log.usedAt > keepUnusedMs) this.forget(log.id);
    }
  }

  /** Drops a log that has been deleted, even if it is watched. */
  discard(id: string): void {
    const log = this.logs.get(id);
    this.forget(id);
    if (log) this.emit('discard', log);
  }

  private forget(id: string): void {
    this.logs.delete(id);
    this.visited.delete(id);
  }

  /** Those who ask together share one load. */
  private load(id: string): Promise<Kind | undefined> {
    const loading = this.loading.get(id) ?? this.store.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  /** Replaces a log's contents in place, since commands that are under way hold it. */
  private async rewind(log: Kind, lost: Kind['state']): Promise<void> {
    const stored = await this.store.load(log.id);
    // Another read has rewound it meanwhile.
    if (log.state !== lost) return;
    if (stored) Object.assign(log, stored, { usedAt: log.usedAt });
    else this.forget(log.id);
    this.emit('rewind', log);
    // The command is sent again, and then finds nothing.
    if (!stored) throw new DatabaseUnavailable(`The database no longer holds ${log.id}`);
  }
}
