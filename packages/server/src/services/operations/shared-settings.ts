import type { Views } from '../../db/schema/index.ts';
import { type Settings, serverOf } from '../../settings.ts';

/** What every node should have alike, by name. Null is unset. It is stored, logged and shown, so it holds no secret. */
export type SharedSettings = Views['operations.nodes']['settings'];

export interface Disagreement {
  readonly name: string;
  readonly values: { value: string | null; nodeIds: string[] }[];
}

export function sharedSettings(settings: Settings, games: readonly string[]): SharedSettings {
  const { publicUrl, adminOrigin, smtpUrl, mailFrom, redisUrl, trustProxy, rateLimits } = settings;
  return {
    PUBLIC_URL: publicUrl ?? null,
    ADMIN_ORIGIN: adminOrigin ?? null,
    SMTP_URL: smtpUrl ? serverOf(smtpUrl) : null,
    MAIL_FROM: mailFrom?.address ?? null,
    OIDC_ISSUER: settings.oidcIssuer ?? null,
    OIDC_CLIENT_ID: settings.oidcClientId ?? null,
    REDIS_URL: redisUrl ? serverOf(redisUrl) : null,
    TRUST_PROXY: trustProxy ? [...trustProxy].sort().join(',') : null,
    RATE_LIMITS: rateLimits ? 'on' : 'off',
    // Not the path, since two nodes may mount one folder in different places.
    BACKUP_DIR: settings.backupDir ? 'set' : null,
    // What is installed, since two nodes may find one game at different paths.
    GAMES: games.toSorted().join(', '),
  };
}

/** A node of an older release does not report every name, and is compared only on those that it does. */
export function findDisagreements(nodes: readonly { id: string; settings: SharedSettings }[]): Disagreement[] {
  const names = new Set(nodes.flatMap(({ settings }) => Object.keys(settings)));
  return [...names].sort().flatMap((name) => {
    const holders = new Map<string | null, string[]>();
    for (const { id, settings } of nodes) {
      const value = settings[name];
      if (value !== undefined) holders.set(value, [...(holders.get(value) ?? []), id]);
    }
    return holders.size > 1 ? [{ name, values: [...holders].map(([value, nodeIds]) => ({ value, nodeIds })) }] : [];
  });
}
