import { EventEmitter } from 'node:events';
import type { Peer } from '../../call.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Log, LogStore } from './log.ts';

const keepUnusedMs = 60_000;

/**
 * The logs that this node has in memory, and the only place where their state moves on. It emits `change` for each
 * committed state, in order, once. `origin` is the socket that will get that state in a reply.
 */
export class LogCache<Kind extends Log> extends EventEmitter<{
  change: [log: Kind, before: Kind['state'], origin: Peer | null];
}> {
  readonly logs = new Map<string, Kind>();

  constructor(
    private readonly store: Pick<LogStore<Kind>, 'load' | 'readTail'>,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Keeps a log, unless a copy of it got here first. Gives the one that is kept. */
  keep(log: Kind): Kind {
    const kept = this.logs.get(log.id) ?? log;
    this.logs.set(kept.id, kept);
    kept.usedAt = this.clock.now();
    return kept;
  }

  /** The log as last seen here, which may be behind. */
  async find(id: string): Promise<Kind | undefined> {
    const log = this.logs.get(id) ?? (await this.store.load(id));
    return log && this.keep(log);
  }

  /** Catches up with all that was committed, on any node, before this call. */
  async refresh(log: Kind): Promise<void> {
    for (const state of await this.store.readTail(log)) this.adopt(log, state, null);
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
      else if (now - log.usedAt > keepUnusedMs) this.logs.delete(log.id);
    }
  }
}
