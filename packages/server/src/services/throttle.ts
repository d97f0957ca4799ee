import { Refusal } from '@parlour/protocol';
import type { Limits, Rate } from '../system/limits/limits.ts';

export type Charge = readonly [rate: Rate, key: string];

export interface Cost {
  /** Becomes the refusal's `details.reason`. */
  readonly reason: string;
  readonly charges: readonly Charge[];
  /** Whether an attempt with this answer is paid for. Without this, every one is. */
  readonly counts?: (answer: unknown) => boolean;
}

/** Charges commands against rate limits, and words the refusal. */
export class Throttle {
  /** By bucket: resolves when the attempts that hold one of its tokens have ended, and made their refunds. */
  private readonly underWay = new Map<string, Promise<void>>();
  /** By bucket: the takes that have no reply yet. */
  private readonly unanswered = new Map<string, Set<Promise<Refusal<'rate_limited'> | null>>>();

  constructor(private readonly limits: Limits) {}

  async take(rate: Rate, key: string, reason?: string): Promise<Refusal<'rate_limited'> | null> {
    const retryAfterMs = await this.limits.take(rate, key);
    return retryAfterMs > 0 ? new Refusal('rate_limited', reason ? { reason, retryAfterMs } : { retryAfterMs }) : null;
  }

  /** Charges in advance and refunds afterwards, so that attempts sent all at once are counted too. */
  async attempt<Answer>(cost: Cost, work: () => Promise<Answer>): Promise<Answer | Refusal<'rate_limited'>> {
    if (!this.limits.enabled) return work();
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const paid: Charge[] = [];
    let counts = false;
    try {
      for (const charge of cost.charges) {
        const refusal = await this.pay(charge, cost.reason, ended);
        if (refusal) return refusal;
        paid.push(charge);
      }
      const answer = await work();
      counts = cost.counts?.(answer) ?? true;
      return answer;
    } finally {
      if (!counts) await Promise.allSettled(paid.map((charge) => this.limits.refund(...charge)));
      end();
    }
  }

  /** An empty bucket waits for refunds that may come, or a class that logs in together would be taken for a guesser. */
  private async pay(
    [rate, key]: Charge,
    reason: string,
    ended: Promise<void>,
  ): Promise<Refusal<'rate_limited'> | null> {
    const bucket = `${rate.allowance.name} ${key}`;
    for (;;) {
      const earlier = this.underWay.get(bucket);
      const takes = this.unanswered.get(bucket) ?? new Set();
      const take = this.take(rate, key, reason);
      this.unanswered.set(bucket, takes.add(take));
      let refusal: Refusal<'rate_limited'> | null;
      // Not `take.finally`: a grant must pass from `unanswered` to `underWay` with no await between.
      try {
        refusal = await take;
      } finally {
        takes.delete(take);
        if (takes.size === 0) this.unanswered.delete(bucket);
      }
      if (!refusal) break;
      const others = this.underWay.get(bucket) ?? earlier;
      if (others) await others;
      // From a shared store, a refusal can overtake the replies to those who have emptied the bucket.
      else if (!(await Promise.all(takes)).includes(null)) return refusal;
    }
    const all: Promise<void> = Promise.all([this.underWay.get(bucket), ended]).then(() => {
      if (this.underWay.get(bucket) === all) this.underWay.delete(bucket);
    });
    this.underWay.set(bucket, all);
    return null;
  }
}
