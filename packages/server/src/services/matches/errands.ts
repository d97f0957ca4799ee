import type { Errand } from '../../data/match-errands.ts';
import type { MatchesData } from '../../data/matches.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Advancer, Decide } from './advancer.ts';
import type { Audience } from './audience.ts';
import type { MatchCache } from './cache.ts';
import { follow, noteNewName, transfer } from './decisions.ts';
import { inBackground } from './watching.ts';

interface ErrandParts {
  readonly data: MatchesData;
  readonly cache: MatchCache;
  readonly advancer: Advancer;
  readonly audience: Audience;
  readonly bus: Bus;
  readonly logger: Logger;
}

const topic = 'match-players';
const errandsAtOnce = 100;

/** Gives the function that makes matches follow the changes in their players. Running it twice at once is harmless. */
export function createErrandRunner({
  data,
  cache,
  advancer,
  audience,
  bus,
  logger,
}: ErrandParts): (playerId?: string) => Promise<void> {
  // A live match shows a new name with the input that notes it. An ended one is only shown again.
  async function reloadNames(playerId: string | null): Promise<void> {
    for (const live of await cache.reloadPlayers(playerId)) {
      const watchers = audience.gallery(live.id)?.watchers;
      if (watchers && live.state.endedAt !== null) audience.show(live, watchers, null);
    }
  }

  async function changeAll(playerId: string, decide: Decide, heirId: string | null = null): Promise<void> {
    const heirs = heirId === null ? [] : await data.readPlayers([heirId]);
    const changes = (await data.readLiveMatchIds(playerId)).map(async (matchId) => {
      const live = await cache.find(matchId);
      for (const heir of heirs) live?.players.set(heir.id, heir);
      if (live) await advancer.change(live, null, decide);
    });
    await Promise.all(changes);
  }

  async function followState(playerId: string): Promise<void> {
    // Another run may have acted on a newer state meanwhile, so look again after acting.
    let followed: unknown;
    for (let state = await data.readPlayerState(playerId); state && state !== followed; ) {
      await changeAll(playerId, follow(playerId, state));
      followed = state;
      state = await data.readPlayerState(playerId);
    }
  }

  async function run({ id, playerId, heirId, renamed }: Errand): Promise<void> {
    if (renamed) {
      bus.publish(topic, playerId);
      await reloadNames(playerId);
      await changeAll(playerId, noteNewName(playerId));
    }
    if (heirId !== null) await changeAll(playerId, transfer(playerId, heirId), heirId);
    await followState(heirId ?? playerId);
    await data.finishErrand(id);
  }

  bus.subscribe(topic, {
    onHint: (playerId) => void inBackground(logger, { player: playerId }, reloadNames(playerId)),
    onGap: () => void inBackground(logger, {}, reloadNames(null)),
  });

  return async (playerId?: string): Promise<void> => {
    const errands = await data.readErrands(errandsAtOnce, playerId);
    await Promise.all(errands.map((errand) => inBackground(logger, { player: errand.playerId }, run(errand))));
  };
}
