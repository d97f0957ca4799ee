import type { Constant } from '../constants/constant.ts';

/** A token bucket that holds `allowance` tokens and refills them all in `periodMs`. */
export interface Rate {
  readonly allowance: Constant<number>;
  readonly periodMs: number;
  /** Charged too often for a trip to Postgres: without Redis, each node counts it by itself. */
  readonly hot?: boolean;
}

export interface Limits {
  /** False under `RATE_LIMITS=off`, which lifts per-player limits too. */
  readonly enabled: boolean;
  /** Takes a token from the bucket of `key`. Gives 0, or the milliseconds until there is one to take. */
  take(rate: Rate, key: string): Promise<number>;
  /** Puts a token back, for rates that count only failures. */
  refund(rate: Rate, key: string): Promise<void>;
}
