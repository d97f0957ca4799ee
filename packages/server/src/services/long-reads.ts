import { setImmediate } from 'node:timers/promises';
import { Refusal } from '@parlour/protocol';
import type { Call } from '../call.ts';
import type { Clock } from '../system/clock/clock.ts';
import type { Limits } from '../system/limits/limits.ts';
import { rowsRead } from '../system/limits/traffic.ts';
import { KeyedQueue } from './log/keyed-queue.ts';

/** A player's call, or a visitor's. */
export type ReaderCall = Call<{ readonly playerId: string } | null>;

/** Whose allowance a call is charged to. */
export function readerOf({ identity, address }: ReaderCall): string {
  return identity?.playerId ?? address;
}

/** Charges a read for one step of its work, and resolves when it may take the next. */
export type Pay = (rows: number) => Promise<void>;

/** What any long read pays to begin, in rows. */
const startingCost = 500;

/**
 * Runs the commands whose work grows with what is stored, such as replays and downloads. They work in small steps, and
 * pay for each in rows. The node takes one step in each turn of the event loop, so other commands wait for one at most.
 */
export class LongReads {
  // One read at a time for each caller, so that sending many at once gains no more steps.
  private readonly queue = new KeyedQueue();
  private lastTurn = Promise.resolve();

  constructor(
    private readonly limits: Limits,
    private readonly clock: Clock,
  ) {}

  /** Refuses a caller who has no rows left. A read that has begun is only slowed, so one of any length can end. */
  run<Answer>(call: ReaderCall, read: (pay: Pay) => Promise<Answer>): Promise<Answer | Refusal<'rate_limited'>> {
    const caller = readerOf(call);
    return this.queue.run(caller, async () => {
      const retryAfterMs = await this.limits.take(rowsRead, caller, startingCost);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: 'rows', retryAfterMs });
      await this.nextTurn();
      return read((rows) => this.pay(caller, rows));
    });
  }

  private async pay(caller: string, rows: number): Promise<void> {
    for (;;) {
      const waitMs = await this.limits.take(rowsRead, caller, rows);
      if (waitMs === 0) return this.nextTurn();
      await new Promise<void>((resolve) => this.clock.after(waitMs, resolve));
    }
  }

  private nextTurn(): Promise<void> {
    this.lastTurn = this.lastTurn.then(() => setImmediate());
    return this.lastTurn;
  }
}
