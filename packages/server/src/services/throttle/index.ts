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

/** Charges in advance and refunds afterwards, so that attempts sent all at once are counted too. */
export async function throttled<Answer>(limits: Limits, toll: Toll, attempt: () => Promise<Answer>): Throttled<Answer> {
  const paid: Charge[] = [];
  let counts = false;
  try {
    for (const charge of toll.charges) {
      const retryAfterMs = await limits.take(...charge);
      if (retryAfterMs > 0) return new Refusal('rate_limited', { reason: toll.reason, retryAfterMs });
      paid.push(charge);
    }
    const answer = await attempt();
    counts = toll.counts?.(answer) ?? true;
    return answer;
  } finally {
    if (!counts) await Promise.all(paid.map((charge) => limits.refund(...charge)));
  }
}
