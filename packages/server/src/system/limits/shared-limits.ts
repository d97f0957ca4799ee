import { createHash } from 'node:crypto';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import type { Redis } from '../redis.ts';
import type { Task } from '../ticker/task.ts';
import type { Limits, Rate } from './limits.ts';

// The arithmetic of local-limits.ts and of the procedure limits.charge, where Redis can do it in one step.
const chargeScript = `
local tokens, allowance, period, now = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local bucket = redis.call('hmget', KEYS[1], 'debt', 'at')
local at = math.max(now, tonumber(bucket[2]) or now)
local debt = math.max(0, math.min(tonumber(bucket[1]) or 0, allowance * period) - (at - (tonumber(bucket[2]) or at)) * allowance)
local excess = debt + (tokens - allowance) * period
if excess > 0 then return math.ceil(excess / allowance) end
redis.call('hset', KEYS[1], 'debt', math.max(0, debt + tokens * period), 'at', at)
redis.call('pexpire', KEYS[1], period)
return 0`;

type Charging = Redis & { charge(key: string, ...numbers: number[]): Promise<number> };

interface Dependencies {
  readonly local: Limits & { readonly tasks: readonly Task[] };
  readonly database: Database;
  readonly redis: Redis | null;
  readonly clock: Clock;
  readonly constants: ConstantReader;
}

/** Limits that hold across nodes: in Redis while there is one, and otherwise in Postgres, but for the hot ones. */
export function shareLimits({ local, database, redis, clock, constants }: Dependencies): Dependencies['local'] {
  redis?.defineCommand('charge', { numberOfKeys: 1, lua: chargeScript });

  async function charge(rate: Rate, whose: string, tokens: 1 | -1): Promise<number | null> {
    const allowance = constants.get(rate.allowance);
    if (!local.enabled || allowance < 1 || (rate.hot && !redis)) return null;
    // Keys may be e-mail addresses, which have no business in either store.
    const key = `${rate.allowance.name}:${createHash('sha256').update(whose).digest('base64url').slice(0, 22)}`;
    const { periodMs } = rate;
    const now = clock.now();
    const waitMs = await (redis as Charging | null)
      ?.charge(`parlour:${key}`, tokens, allowance, periodMs, now)
      .catch(() => null);
    return waitMs ?? (rate.hot ? null : database.call('limits.charge', { key, tokens, allowance, periodMs, now }));
  }

  return {
    enabled: local.enabled,
    take: async (rate, key) => (await charge(rate, key, 1)) ?? local.take(rate, key),
    async refund(rate: Rate, key: string): Promise<void> {
      if ((await charge(rate, key, -1)) === null) await local.refund(rate, key);
    },
    tasks: [
      ...local.tasks,
      {
        name: 'limits.cleanUp',
        description: 'Removes the shared rate-limit buckets that have filled up again.',
        schedule: { everyTicks: 300 },
        scope: 'cluster',
        async run(): Promise<void> {
          await database.call('limits.cleanUp', { now: clock.now() });
        },
      },
    ],
  };
}
