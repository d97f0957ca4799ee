import type { MatchState } from '@parlour/games';
import { DatabaseUnavailable, type MatchesData } from '../../data/matches.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Heartbeat } from '../operations/index.ts';
import { type Advancer, matchTopic } from './advancer.ts';
import { type Attendant, Audience, type Gallery } from './audience.ts';
import type { MatchCache } from './cache.ts';
import { attendDeadline } from './expiry.ts';
import type { LiveMatch } from './live-match.ts';
import { attendNudges, isSlow } from './nudges.ts';
import { PresenceAttendant, type PresenceParts } from './presence.ts';
import { showReaction } from './reactions.ts';

const followAgainMs = 1000;

/** Awaits work that no command is waiting for. A ticker task repeats it, and reports an outage once for all. */
export async function inBackground(logger: Logger, about: object, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!(error instanceof DatabaseUnavailable)) logger.error({ err: error, ...about }, 'A match could not go on');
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

interface WatchingParts extends PresenceParts {
  readonly data: MatchesData;
  readonly heartbeat: Heartbeat;
  readonly cache: MatchCache;
  readonly advancer: Advancer;
  readonly logger: Logger;
}

/** An audience whose matches are kept up to date: with other nodes, with their deadlines and with their rematches. */
export function createAudience(parts: WatchingParts): Audience {
  const { data, cache, advancer, heartbeat, clock, bus, logger } = parts;
  const settle = (live: LiveMatch): void => void inBackground(logger, { match: live.id }, advancer.settle(live));

  function attendHints(live: LiveMatch): Attendant {
    const refresh = (): void => void inBackground(logger, { match: live.id }, cache.refresh(live));
    const close = bus.subscribe(matchTopic(live.id), {
      // A hint is the match's latest seq, or a reaction.
      onHint(hint: string): void {
        if (hint.startsWith('{')) showReaction(audience.gallery(live.id), JSON.parse(hint));
        else if (Number(hint) > live.state.seq) refresh();
      },
      onGap: refresh,
    });
    return { close };
  }

  const audience = new Audience(clock, (gallery: Gallery): Attendant[] => {
    const { live } = gallery;
    const attendants = [
      attendHints(live),
      attendDeadline(live, clock, () => settle(live)),
      new PresenceAttendant(gallery, parts),
    ];
    if (!isSlow(live.state.terms)) return attendants;
    const onSeen = (playerId: string, turn: number): void =>
      void inBackground(logger, { match: live.id }, data.dropNudge(live.id, playerId, turn));
    return [...attendants, attendNudges(gallery, onSeen)];
  });

  /** Tries again until the match has no watchers left, so that an outage strands none. */
  function follow(live: LiveMatch): void {
    if (!audience.gallery(live.id)) return;
    const following = followRematch(audience, cache, live).catch((error: unknown) => {
      if (!(error instanceof DatabaseUnavailable)) throw error;
      clock.after(followAgainMs, () => follow(live));
    });
    void inBackground(logger, { match: live.id }, following);
  }

  heartbeat.on('stoppages', () => audience.matches().forEach(settle));
  heartbeat.on('nodes', () => audience.nodesChanged());
  cache.onChange((live: LiveMatch, before: MatchState, origin: object | null): void => {
    audience.announce(live, before, origin);
    if (live.state.rematchId !== before.rematchId) follow(live);
  });
  return audience;
}
