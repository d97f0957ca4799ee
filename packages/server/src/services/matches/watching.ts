import type { MatchState } from '@parlour/games';
import { DatabaseUnavailable } from '../../data/matches.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { type Advancer, matchTopic } from './advancer.ts';
import { type Attendant, Audience, type Gallery } from './audience.ts';
import type { MatchCache } from './cache.ts';
import { attendDeadline } from './expiry.ts';
import type { LiveMatch } from './live-match.ts';
import { attendPresence } from './presence.ts';

/** Awaits work that no command is waiting for. A ticker task repeats it, and reports an outage once for all. */
export async function inBackground(logger: Logger, matchId: string, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof DatabaseUnavailable))
      logger.error({ err: error, match: matchId }, 'A match could not go on');
  }
}

/** Moves the watchers of a match on to its rematch, and shows it to them. */
async function followRematch(audience: Audience, cache: MatchCache, live: LiveMatch): Promise<void> {
  const next = live.state.rematchId === null ? undefined : await cache.find(live.state.rematchId);
  const watchers = new Map(audience.gallery(live.id)?.watchers);
  if (!next) return;
  for (const [watcher, playerId] of watchers) {
    audience.remove(watcher, live.id);
    audience.add(watcher, playerId, next);
  }
  audience.show(next, watchers, null);
  // Another node may have played in it before this one began to listen.
  await cache.refresh(next);
}

interface WatchingParts {
  readonly cache: MatchCache;
  readonly advancer: Advancer;
  readonly clock: Clock;
  readonly bus: Bus;
  readonly logger: Logger;
}

/** An audience whose matches are kept up to date: with other nodes, with their deadlines and with their rematches. */
export function createAudience({ cache, advancer, clock, bus, logger }: WatchingParts): Audience {
  function attendHints(live: LiveMatch): Attendant {
    const refresh = (): void => void inBackground(logger, live.id, cache.refresh(live));
    const close = bus.subscribe(matchTopic(live.id), {
      onHint(seq: string): void {
        if (Number(seq) > live.state.seq) refresh();
      },
      onGap: refresh,
    });
    return { close };
  }

  const audience = new Audience(clock, (gallery: Gallery): Attendant[] => {
    const { live } = gallery;
    const expire = (): void => void inBackground(logger, live.id, advancer.settle(live));
    return [attendHints(live), attendDeadline(live, clock, expire), attendPresence(gallery, clock)];
  });

  cache.onChange((live: LiveMatch, before: MatchState, origin: object | null): void => {
    audience.announce(live, before, origin);
    if (live.state.rematchId !== before.rematchId && audience.gallery(live.id)) {
      void inBackground(logger, live.id, followRematch(audience, cache, live));
    }
  });
  return audience;
}
