import { z } from 'zod';
import type { Database } from '../../db/database.ts';
import type { Cancel, Clock } from '../clock/clock.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import { type Bus, type Subscriber, Subscribers } from './bus.ts';

const channel = 'parlour';
/** Each notifying transaction takes a cluster-wide lock, so a busy node lets hints gather between two. */
const pauseMs = 4;
/** Until another node has been heard from, nobody is likely to be waiting for the hints. */
const pauseAloneMs = 100;
const retryMs = 500;
const maxPendingHints = 20_000;
/** NOTIFY refuses 8000 bytes. The rest is room for the sender's id. */
const maxBodyBytes = 7900;

/** A payload's body is JSON: hints as `[[topic, hint], ...]`, or `"gap"` if the sender has had to drop some. */
const bodySchema = z.union([z.array(z.tuple([z.string(), z.string()])), z.literal('gap')]);
const gapBody = JSON.stringify('gap');

/**
 * LISTEN/NOTIFY on one channel: every node hears every hint, and keeps those of its own topics. Hints are sent in
 * batches, one call at a time. A node that must drop some tells the others of a gap.
 */
export class PostgresBus implements Bus {
  private readonly logger: Logger;
  private readonly subscribers: Subscribers;
  private readonly signature: string;
  private readonly pending = new Set<string>();
  private hasGap = false;
  private heardAnother = false;
  private failing = false;
  private closed = false;
  private draining: Promise<void> | null = null;
  private endPause: Cancel = () => {};

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    logger: Logger,
  ) {
    this.logger = logger.child({ component: 'bus' });
    this.subscribers = new Subscribers(this.logger);
    this.signature = `${newId(clock.now())} `;
  }

  async start(): Promise<this> {
    await this.database.listen(
      channel,
      (payload) => this.receive(payload),
      () => this.subscribers.gap(),
    );
    return this;
  }

  publish(topic: string, hint: string): void {
    if (this.closed) return;
    if (this.pending.size < maxPendingHints) this.pending.add(JSON.stringify([topic, hint]));
    else this.hasGap = true;
    this.draining ??= this.drain();
  }

  subscribe(topic: string, subscriber: Subscriber): () => void {
    this.subscribers.add(topic, subscriber);
    return () => void this.subscribers.remove(topic, subscriber);
  }

  /** Sends what is pending, and takes no more. */
  async close(): Promise<void> {
    this.subscribers.clear();
    this.closed = true;
    this.endPause();
    await this.draining;
  }

  private receive(payload: string): void {
    if (payload.startsWith(this.signature)) return;
    this.heardAnother = true;
    const body = parseBody(payload.slice(payload.indexOf(' ') + 1));
    if (body === 'gap') this.subscribers.gap();
    else for (const [topic, hint] of body) this.subscribers.hint(topic, hint);
  }

  private async drain(): Promise<void> {
    // One commit releases many hints in the same turn of the event loop.
    await new Promise(setImmediate);
    while (this.pending.size > 0 || this.hasGap) {
      await this.flush();
      if (!this.closed) await this.pause();
    }
    this.draining = null;
  }

  private async flush(): Promise<void> {
    const payloads = makeBodies(this.pending, this.hasGap).map((body) => this.signature + body);
    this.pending.clear();
    this.hasGap = false;
    try {
      await this.database.call('bus.publish', { channel, payloads });
      if (this.failing) this.logger.info('Hints reach the other nodes again');
      this.failing = false;
    } catch (error) {
      if (!this.failing) this.logger.warn({ err: error }, 'Hints cannot be sent, so the other nodes may lag');
      this.failing = true;
      this.hasGap = !this.closed;
    }
  }

  private pause(): Promise<void> {
    return new Promise((resolve) => {
      const gatherMs = this.heardAnother ? pauseMs : pauseAloneMs;
      const cancel = this.clock.after(this.failing ? retryMs : gatherMs, resolve);
      this.endPause = () => {
        cancel();
        resolve();
      };
    });
  }
}

/** Packs encoded hints into bodies, in order. One that is too long for any body becomes a gap. */
function makeBodies(hints: Iterable<string>, hasGap: boolean): string[] {
  const bodies = new Set<string>(hasGap ? [gapBody] : []);
  let batch: string[] = [];
  let batchBytes = 0;
  for (const hint of hints) {
    const bytes = Buffer.byteLength(hint) + 1;
    if (bytes > maxBodyBytes) {
      bodies.add(gapBody);
      continue;
    }
    if (batchBytes + bytes > maxBodyBytes) {
      bodies.add(`[${batch.join(',')}]`);
      batch = [];
      batchBytes = 0;
    }
    batch.push(hint);
    batchBytes += bytes;
  }
  if (batch.length > 0) bodies.add(`[${batch.join(',')}]`);
  return [...bodies];
}

/** A body that cannot be read, as from a later release, counts as a gap. */
function parseBody(body: string): z.output<typeof bodySchema> {
  try {
    return bodySchema.parse(JSON.parse(body));
  } catch {
    return 'gap';
  }
}
