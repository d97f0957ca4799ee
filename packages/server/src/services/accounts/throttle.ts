import { Refusal } from '@parlour/protocol';
import type { Limits, Rate } from '../../system/limits/limits.ts';
import { rates } from './constants.ts';

type Charge = readonly [rate: Rate, key: string];
type Throttled<Answer> = Promise<Answer | Refusal<'rate_limited'>>;

interface Toll {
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

/** Only wrong guesses count. `account` is whatever names the one whose password is tried. */
export function guessing(address: string, account?: string): Toll {
  const charges: Charge[] = [[rates.failuresPerNetwork, address]];
  if (account !== undefined) charges.push([rates.failuresPerAccount, account]);
  return {
    reason: 'guesses',
    charges,
    counts: (answer) => answer instanceof Refusal && ['bad_credentials', 'bad_link'].includes(answer.code),
  };
}

/** Resets, which no player asks for, are counted apart: a flood of registrations cannot keep an owner out. */
export function mailing(address: string, recipient: string, playerId: string | null): Toll {
  const charges: Charge[] = [[rates.mailsPerNetwork, address]];
  if (playerId !== null) charges.push([rates.mailsPerPlayer, playerId]);
  charges.push([rates.mailsPerRecipient, `${playerId === null ? 'reset' : 'confirm'} ${recipient}`]);
  return { reason: 'mails', charges, counts: (answer) => !(answer instanceof Refusal) };
}

export function changing(playerId: string): Toll {
  return { reason: 'changes', charges: [[rates.changes, playerId]] };
}
