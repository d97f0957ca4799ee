import { isIP } from 'node:net';
import type { Redis } from 'ioredis';
import type { Logger } from './logger/logger.ts';

export type { Redis };

/**
 * A connection that fails at once while Redis is away, and comes back by itself. Parlour works without Redis, only
 * more slowly, so an unreachable one is a warning and not a reason to stay down.
 */
export async function connectRedis(url: string, logger: Logger): Promise<Redis> {
  // Imported late, so that a node without Redis never loads its client.
  const ioredis = await import('ioredis');
  const { protocol, hostname } = new URL(url);
  const isNamed = !hostname.startsWith('[') && !isIP(hostname);
  const redis = new ioredis.Redis(url, {
    // Node sends no server name unless told to, and hosted services route by it.
    ...(protocol === 'rediss:' && isNamed && { tls: { servername: hostname } }),
    lazyConnect: true,
    enableOfflineQueue: false,
    enableAutoPipelining: true,
    autoResubscribe: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 2000,
    socketTimeout: 2000,
    retryStrategy: (attempts) => Math.min(attempts * 100, 1000),
  });
  let away = false;
  redis.on('error', (error) => {
    if (!away)
      logger.warn({ component: 'redis', reason: error.message }, 'Redis is away, so pushes between nodes may lag');
    away = true;
  });
  redis.on('ready', () => {
    if (away) logger.info({ component: 'redis' }, 'Redis is back');
    away = false;
  });
  await redis.connect().catch(() => {});
  return redis;
}
