import { Refusal } from '@parlour/protocol';
import type { Limits, Rate } from '../../system/limits/limits.ts';

export type Charge = readonly [rate: Rate, key: string];
type Throttled<Answer> = Promise<Answer | Refusal<'rate_limited'>>;

export interface Toll {
  /** Becomes the refusal's `details.reason`. */
  readonly reason: string;
  readonly charges: readonly Charge[];
  /** Whether an attempt that ended so is paid for. Without this, every one is. */
  readonly counts?: (answer: unknown) => boolean;
}

/** For each node's limits, the attempts under way that hold a token of each bucket, and may yet give it back. */
const holders = new WeakMap<Limits, Map<string, Set<Promise<void>>>>();

const bucketOf = ([rate, key]: Charge): string => `${rate.allowance.name} ${key}`;

/**
 * Charges in advance and refunds afterwards, so that attempts sent all at once are counted too. One that finds a bucket
 * empty waits for those under way, or a class that logs in together would be taken for a guesser.
 */
export async function throttled<Answer>(limits: Limits, toll: Toll, attempt: () => Promise<Answer>): Throttled<Answer> {
  if (!limits.enabled) return attempt();
  const held = holders.get(limits) ?? new Map<string, Set<Promise<void>>>();
  holders.set(limits, held);
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });

  async function pay(charge: Charge): Promise<number> {
    const bucket = bucketOf(charge);
    for (;;) {
      const earlier = [...(held.get(bucket) ?? [])];
      const retryAfterMs = await limits.take(...charge);
      if (retryAfterMs === 0) break;
      const others = [...earlier, ...(held.get(bucket) ?? [])];
      if (others.length === 0) return retryAfterMs;
      await Promise.all(others);
    }
    held.set(bucket, (held.get(bucket) ?? new Set<Promise<void>>()).add(ended));
    return 0;
  }

  const paid: Charge[] = [];
  let counts = false;
  try {
    for (const charge of toll.charges) {
      const retryAfterMs = await pay(charge);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: toll.reason, retryAfterMs });
      paid.push(charge);
    }
    const answer = await attempt();
    counts = toll.counts?.(answer) ?? true;
    return answer;
  } finally {
    if (!counts) await Promise.allSettled(paid.map((charge) => limits.refund(...charge)));
    for (const bucket of paid.map(bucketOf)) {
      if (held.get(bucket)?.delete(ended) && held.get(bucket)?.size === 0) held.delete(bucket);
    }
    end();
  }
}
