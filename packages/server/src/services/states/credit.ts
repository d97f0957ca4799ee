import type { PlayerRecord } from '../../data/states.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import { capSeconds, earnedEverySeconds, earnedSeconds, startingSeconds } from './constants.ts';

export interface CreditTerms {
  readonly startingMs: number;
  readonly capMs: number;
  readonly earnedMs: number;
  readonly earnedEveryMs: number;
}

type Balance = Pick<PlayerRecord, 'kind' | 'standing' | 'creditMs' | 'creditAt'>;

export function readCreditTerms(constants: ConstantReader): CreditTerms {
  return {
    startingMs: constants.get(startingSeconds) * 1000,
    capMs: constants.get(capSeconds) * 1000,
    earnedMs: constants.get(earnedSeconds) * 1000,
    earnedEveryMs: constants.get(earnedEverySeconds) * 1000,
  };
}

/**
 * The vacation time in hand, or null for a guest. It is worked out from the balance stored at the last change of
 * standing, so accruing writes nothing. Accruals are counted from the epoch, so that storing a balance loses none.
 */
export function creditOf(balance: Balance, terms: CreditTerms, now: number): number | null {
  const { kind, standing, creditMs, creditAt } = balance;
  if (kind !== 'account') return null;
  const stored = creditMs ?? terms.startingMs;
  const until = Math.max(now, creditAt);
  if (standing === 'vacation') return Math.max(0, stored - (until - creditAt));
  const accruals = Math.floor(until / terms.earnedEveryMs) - Math.floor(creditAt / terms.earnedEveryMs);
  return Math.min(terms.capMs, stored + (standing === 'active' ? accruals * terms.earnedMs : 0));
}
