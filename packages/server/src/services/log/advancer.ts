import { EventEmitter } from 'node:events';
import type { Peer } from '../../call.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { LogCache } from './cache.ts';
import { KeyedQueue } from './keyed-queue.ts';
import type { Log, LogStore } from './log.ts';

/** Says what the passing of time has done to a log. */
export interface Timing<State, Proposal> {
  /** Resolves once `due` can be trusted at this time. Null if it can be already. */
  confirm(state: State, now: number): Promise<void> | null;
  /** What must be stored before anything else. */
  due(state: State, now: number): Proposal | null;
  /** Hears why what was due could not be stored. True if the log can still be read as it stands. */
  excuse?(id: string, state: State, error: unknown): boolean;
}

/** Says what to add to a log: a proposal, a rejection, or null for nothing. It runs again if the log has moved on. */
export type Decision<State, Proposal, Rejection> = (state: State, at: number) => Proposal | Rejection | null;

const maxQueued = 256;

/** The one path by which a stored log changes: decide, commit, and only then tell. It emits `commit` for each. */
export class Advancer<
  Kind extends Log,
  Proposal extends object,
  Rejection extends { rejected: string },
> extends EventEmitter<{ commit: [log: Kind] }> {
  // One append in flight per log, or input n + 1 could land on another node's n.
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: LogStore<Kind, Proposal, Rejection>,
    private readonly cache: LogCache<Kind>,
    private readonly timing: Timing<Kind['state'], Proposal>,
    private readonly clock: Clock,
    private readonly bus: Bus,
  ) {
    super();
  }

  /** Resolves to null once the change is committed, or was not needed. */
  change(
    log: Kind,
    origin: Peer | null,
    decide: Decision<Kind['state'], Proposal, Rejection>,
  ): Promise<Rejection | null> {
    if (this.queue.depth(log.id) >= maxQueued) throw new DatabaseUnavailable(`${this.topicOf(log)} is too far behind`);
    return this.queue.run(log.id, () => this.advance(log, origin, decide));
  }

  /** Reads the log's tail, then stores any expiry or pause that is due. */
  async catchUp(log: Kind): Promise<void> {
    await this.cache.refresh(log);
    try {
      if (this.timing.due(log.state, this.clock.now())) await this.change(log, null, () => null);
    } catch (error) {
      if (!this.timing.excuse?.(log.id, log.state, error)) throw error;
    }
  }

  /** Tells the other nodes how far the log has come. */
  hint(log: Kind): void {
    this.bus.publish(this.topicOf(log), String(log.state.seq));
  }

  /** Calls `onBehind` when another node may have appended. Gives the way to stop. */
  listen(log: Kind, onBehind: () => void): () => void {
    const onHint = (seq: string): void => void (Number(seq) > log.state.seq && onBehind());
    return this.bus.subscribe(this.topicOf(log), { onHint, onGap: onBehind });
  }

  private topicOf({ id }: Kind): string {
    return `${this.store.name}:${id}`;
  }

  private async advance(
    log: Kind,
    origin: Peer | null,
    decide: Decision<Kind['state'], Proposal, Rejection>,
  ): Promise<Rejection | null> {
    const isRejection = (outcome: object): outcome is Rejection => 'rejected' in outcome;
    let tailRead = false;
    let replyLost = false;
    for (;;) {
      const now = this.clock.now();
      const confirming = this.timing.confirm(log.state, now);
      if (confirming) await confirming;
      const at = Math.max(now, log.state.at);
      const due = this.timing.due(log.state, at);
      const decided = due ?? decide(log.state, at);
      try {
        const outcome = decided === null || isRejection(decided) ? decided : await this.store.append(log, decided);
        if (outcome !== null && !isRejection(outcome)) {
          this.cache.adopt(log, outcome, due ? null : origin);
          this.hint(log);
          this.emit('commit', log);
          if (due) continue;
          return null;
        }
        // The cache may be behind, so "no" and "nothing to do" hold only once the tail has been read.
        if (tailRead && (decided === null || outcome !== null)) return outcome;
      } catch (error) {
        // The append may have been committed. The tail says whether it was.
        if (replyLost || !(error instanceof DatabaseUnavailable)) throw error;
        replyLost = true;
      }
      await this.cache.refresh(log);
      if (replyLost) this.hint(log);
      tailRead = true;
    }
  }
}
