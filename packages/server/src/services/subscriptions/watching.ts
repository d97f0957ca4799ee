import { seatOf } from '@parlour/engine';
import { Refusal } from '@parlour/protocol';
import type { Answered, Call, Peer } from '../../call.ts';
import type { PlayerIdentity } from '../../data/accounts.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { scheduleRereading } from '../log/rereading.ts';
import type { Finder, MatchKey } from '../matches/codes.ts';
import { watchesPerSocket } from '../matches/constants.ts';
import {
  type LiveMatch,
  type MatchAdvancer,
  type MatchCache,
  type MatchSubscriptions,
  present,
} from '../matches/match.ts';
import { findMatch } from '../matches/missing-rules.ts';
import type { Heartbeat } from '../operations/heartbeat.ts';
import type { MyMatchesFeed } from './my-matches.ts';

const followAgainMs = 1000;

/** Subscribes sockets to matches, and keeps them subscribed through lost hints, stoppages and rematches. */
export class Watching {
  constructor(
    private readonly finder: Finder,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly subscriptions: MatchSubscriptions,
    private readonly feed: MyMatchesFeed,
    heartbeat: Heartbeat,
    private readonly constants: ConstantReader,
    private readonly limits: Limits,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    heartbeat.on('stoppages', () => {
      for (const live of subscriptions.logs()) void subscriptions.catchUp(live);
    });
    heartbeat.on('nodes', () => subscriptions.nodesChanged());
    cache.on('change', (live, before) => live.state.rematchId !== before.rematchId && this.followRematch(live));
    const isLively = ({ state }: LiveMatch): boolean => state.endedAt === null || state.rematchAsked.length > 0;
    scheduleRereading('matches', cache, subscriptions, isLively, heartbeat, schedule);
  }

  /** Without a socket, this only reads the match. A visitor sees it as a spectator does. */
  async watch(key: MatchKey, call: Call<PlayerIdentity | null>): Answered<'match.watch'> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    const { peer } = call;
    const playerId = call.identity?.playerId ?? '';
    if (peer && !this.subscriptions.makeRoom(peer, live) && this.limits.enabled) {
      return new Refusal('rate_limited', { reason: 'watches', limit: this.constants.get(watchesPerSocket) });
    }
    // Subscribe before reading, so that no change falls between the two.
    this.subscriptions.add(peer, playerId, live);
    await this.advancer.catchUp(live);
    return present(live, seatOf(live.state, playerId), this.clock.now());
  }

  unwatch(matchId: string, { peer }: Call): Record<string, never> {
    if (peer) this.subscriptions.remove(peer, matchId);
    return {};
  }

  /** Subscribes a socket to a match that was made for its player, and pushes it. */
  async deliver(matchId: string, peer: Peer | null, playerId: string): Promise<void> {
    const live = await findMatch(this.cache, matchId);
    this.feed.invalidate(playerId);
    if (live instanceof Refusal || !peer) return;
    this.subscriptions.add(peer, playerId, live);
    await this.advancer.catchUp(live);
    this.subscriptions.show(live, new Map([[peer, playerId]]));
  }

  /** During an outage it tries again, for as long as the old match is watched. */
  private followRematch(live: LiveMatch): void {
    if (!this.subscriptions.get(live.id)) return;
    const moving = this.moveToRematch(live).catch((error: unknown) => {
      if (!(error instanceof DatabaseUnavailable)) throw error;
      this.clock.after(followAgainMs, () => this.followRematch(live));
    });
    void this.subscriptions.inBackground(live, moving);
  }

  private async moveToRematch({ id, state }: LiveMatch): Promise<void> {
    const next = state.rematchId === null ? undefined : await findMatch(this.cache, state.rematchId);
    if (!next || next instanceof Refusal) return;
    const peers = new Map(this.subscriptions.get(id)?.peers);
    for (const [peer, playerId] of peers) {
      this.subscriptions.remove(peer, id);
      this.subscriptions.add(peer, playerId, next);
    }
    this.subscriptions.show(next, peers);
    // Another node may have played in it before this one subscribed.
    await this.cache.refresh(next);
  }
}
