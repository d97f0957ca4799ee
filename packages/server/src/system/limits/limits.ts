import type { Clock } from '../clock/clock.ts';
import type { Constant, ConstantReader } from '../constants/constant.ts';
import type { BucketStore, Charge, KeyedCharge, MemoryBuckets, RedisBuckets } from './buckets.ts';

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
    private readonly local: MemoryBuckets,
    /** Null for the embedded database, which has only one node. */
    private readonly postgres: BucketStore | null,
    private readonly redis: RedisBuckets | null,
  ) {}

  /** Takes tokens from the bucket of `key`, at most a full one. Gives 0, or the milliseconds until it has enough. */
  take(rate: Rate, key: string, tokens = 1): Promise<number> {
    return this.charge(rate, key, tokens);
  }

  /**
   * Takes a token from each of these hot buckets, and stops at the first that is empty. Every command pays for this, so
   * it makes one trip to Redis, and no promise without Redis. Keys must be ids or network addresses.
   */
  takeInTurn(...buckets: (readonly [Rate, key: string])[]): number | Promise<number> {
    const charges = buckets.map(([rate, key]): KeyedCharge => [rate.allowance.name, key, this.chargeOf(rate, 1)]);
    const takeHere = (): number => this.local.chargeInTurn(charges);
    return this.redis ? this.redis.chargeInTurn(charges).catch(takeHere) : takeHere();
  }

  /** Puts a token back, for rates that count only failures. */
  async refund(rate: Rate, key: string): Promise<void> {
    await this.charge(rate, key, -1);
  }

  private async charge(rate: Rate, key: string, tokens: number): Promise<number> {
    if (!this.enabled) return 0;
    const charge = this.chargeOf(rate, tokens);
    if (charge.allowance < 1) return rate.periodMs;
    const { name } = rate.allowance;
    const waitMs = this.redis && (await this.redis.charge(name, key, charge).catch(() => null));
    return waitMs ?? (this.postgres && !rate.hot ? this.postgres : this.local).charge(name, key, charge);
  }

  private chargeOf(rate: Rate, tokens: number): Charge {
    const allowance = this.constants.get(rate.allowance);
    return { tokens: Math.min(tokens, allowance), allowance, periodMs: rate.periodMs, now: this.clock.now() };
  }
}
