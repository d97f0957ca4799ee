import type { Clock } from '../clock/clock.ts';
import type { Constant, ConstantReader } from '../constants/constant.ts';
import type { BucketStore } from './buckets.ts';

/** A token bucket that holds `allowance` tokens and refills them all in `periodMs`. */
export interface Rate {
  readonly allowance: Constant<number>;
  readonly periodMs: number;
  /** Charged too often for a trip to Postgres: without Redis, each node counts it by itself. */
  readonly hot?: boolean;
}

/** Rate limits. They are counted in Redis while it answers, or else in Postgres, or else in this node's memory. */
export class Limits {
  constructor(
    /** False under `RATE_LIMITS=off`, which lifts per-player limits too. */
    readonly enabled: boolean,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    private readonly memory: BucketStore,
    /** Null for the embedded database, which has only one node. */
    private readonly postgres: BucketStore | null,
    private readonly redis: BucketStore | null,
  ) {}

  /** Takes tokens from the bucket of `key`, at most a full one. Gives 0, or the milliseconds until it has enough. */
  take(rate: Rate, key: string, tokens = 1): Promise<number> {
    return this.charge(rate, key, tokens);
  }

  /** Puts a token back, for rates that count only failures. */
  async refund(rate: Rate, key: string): Promise<void> {
    await this.charge(rate, key, -1);
  }

  private async charge(rate: Rate, key: string, tokens: number): Promise<number> {
    if (!this.enabled) return 0;
    const allowance = this.constants.get(rate.allowance);
    if (allowance < 1) return rate.periodMs;
    const charge = { tokens: Math.min(tokens, allowance), allowance, periodMs: rate.periodMs, now: this.clock.now() };
    const { name } = rate.allowance;
    const waitMs = this.redis && (await this.redis.charge(name, key, charge).catch(() => null));
    return waitMs ?? (this.postgres && !rate.hot ? this.postgres : this.memory).charge(name, key, charge);
  }
}
