import { seatOf } from '@parlour/engine';
import { Refusal } from '@parlour/protocol';
import type { Answered, Call } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { DatabaseUnavailable } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Schedule } from '../../system/ticker/task.ts';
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
  private round = 0;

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
    schedule.add({
      name: 'matches.reread',
      description: 'Reads watched matches again in case a hint was lost, a share of them on each tick.',
      schedule: { everyTicks: 1 },
      scope: 'node',
      run: () => this.reread(),
    });
    schedule.add({
      name: 'matches.forget',
      description: 'Frees the memory of matches that nobody watches or has asked for lately.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      run: async () => cache.forgetUnused((matchId) => subscriptions.get(matchId) !== undefined),
    });
  }

  /** Without a socket, this only reads the match. */
  async watch(key: MatchKey, call: PlayerCall): Answered<'match.watch'> {
    const live = await this.finder.find(key, call);
    if (live instanceof Refusal) return live;
    const { peer, identity } = call;
    if (peer && !this.subscriptions.makeRoom(peer, live) && this.limits.enabled) {
      return new Refusal('rate_limited', { reason: 'watches', limit: this.constants.get(watchesPerSocket) });
    }
    // Subscribe before reading, so that no change falls between the two.
    this.subscriptions.add(peer, identity.playerId, live);
    await this.advancer.catchUp(live);
    return present(live, seatOf(live.state, identity.playerId), this.clock.now());
  }

  /** Reads a match for a visitor, who has no seat. */
  async look(key: MatchKey, call: Call): Answered<'match.get'> {
    const live = await this.finder.find(key, { ...call, identity: null });
    if (live instanceof Refusal) return live;
    await this.advancer.catchUp(live);
    return present(live, null, this.clock.now());
  }

  unwatch(matchId: string, { peer }: PlayerCall): Record<string, never> {
    if (peer) this.subscriptions.remove(peer, matchId);
    return {};
  }

  /** Subscribes a socket to a match that was made for its player, and pushes it. */
  async deliver(matchId: string, { peer, identity }: PlayerCall): Promise<void> {
    const live = await findMatch(this.cache, matchId);
    this.feed.invalidate(identity.playerId);
    if (live instanceof Refusal || !peer) return;
    this.subscriptions.add(peer, identity.playerId, live);
    await this.advancer.catchUp(live);
    this.subscriptions.show(live, new Map([[peer, identity.playerId]]));
  }

  /** Reads a match every fifth round; or every thirtieth if it has ended, and nobody waits for a rematch. */
  private async reread(): Promise<void> {
    this.round++;
    const due = this.subscriptions.logs().filter(({ id, state }) => {
      const period = state.endedAt === null || state.rematchAsked.length > 0 ? 5 : 30;
      // The end of an id is random, which spreads the matches over the rounds.
      return (this.round + id.charCodeAt(id.length - 2)) % period === 0;
    });
    await Promise.all(due.map((live) => this.subscriptions.catchUp(live)));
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
