import { isDeepStrictEqual } from 'node:util';
import { Batcher } from '../../data/batcher.ts';
import type { OperationsData, Standing } from '../../data/operations.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';

export type Stoppage = Standing['stoppages'][number];
type Aspect = 'stoppages' | 'notice' | 'nodes';

interface HeartbeatParts {
  readonly data: OperationsData;
  readonly clock: Clock;
  node(): { id: string; host: string; version: string; sockets: number };
  /** A silence of this length is an outage, even if no node noticed anything wrong. */
  readonly outageAfterMs: number;
}

const intervalMs = 500;
const aliveMs = 5000;

/**
 * Tells the database that this node serves, and learns in return of stoppages, the notice and the other nodes. It has a
 * timer of its own, since the ticker's period is a constant that may be set far longer.
 */
export class Heartbeat {
  /** Every stoppage that began before this time is known here. */
  confirmedAt = 0;
  /** Oldest first. */
  stoppages: readonly Stoppage[] = [];
  notice: Standing['notice'] = null;
  nodeIds: readonly string[] = [];
  readonly #parts: HeartbeatParts;
  readonly #listeners: Record<Aspect, (() => void)[]> = { stoppages: [], notice: [], nodes: [] };
  readonly #beats = new Batcher<null, null>(async (waiters) => this.#beat().then(() => waiters), 1);
  #troubled = true;
  #cancel: Cancel | null = null;

  constructor(parts: HeartbeatParts) {
    this.#parts = parts;
  }

  on(aspect: Aspect, listener: () => void): void {
    this.#listeners[aspect].push(listener);
  }

  /** Resolves after a beat that began after this call. */
  async confirm(): Promise<void> {
    await this.#beats.add(null);
  }

  start(): void {
    this.#cancel = this.#parts.clock.after(intervalMs, async () => {
      // The ticker reports a database that is away.
      await this.confirm().catch(() => {});
      if (this.#cancel) this.start();
    });
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }

  async #beat(): Promise<void> {
    const { data, clock, node, outageAfterMs } = this.#parts;
    const startedAt = clock.now();
    const last = this.stoppages.at(-1);
    // After a start or a failure, even a short silence was surely an outage.
    const gapMs = this.#troubled ? outageAfterMs * 0.4 : outageAfterMs;
    this.#troubled = true;
    const standing = await data.beat({ node: node(), gapMs: Math.round(gapMs), aliveMs, fromId: last?.id ?? 0 });
    this.#troubled = false;
    this.confirmedAt = startedAt;

    const notice = standing.notice && standing.notice.until > startedAt ? standing.notice : null;
    const changed: Aspect[] = [];
    if (standing.stoppages.length > 0 && !isDeepStrictEqual(standing.stoppages, [last])) {
      this.stoppages = [...this.stoppages.filter(({ id }) => id !== standing.stoppages[0]?.id), ...standing.stoppages];
      changed.push('stoppages');
    }
    if (notice?.id !== this.notice?.id) changed.push('notice');
    if (!isDeepStrictEqual(standing.nodeIds, this.nodeIds)) changed.push('nodes');
    this.notice = notice;
    this.nodeIds = standing.nodeIds;
    for (const listener of changed.flatMap((aspect) => this.#listeners[aspect])) listener();
  }
}
