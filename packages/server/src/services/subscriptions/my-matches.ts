import { isDeepStrictEqual } from 'node:util';
import type { Catalogue, MatchState } from '@parlour/engine';
import type { MyMatches, Push } from '@parlour/protocol';
import type { Answered, Asked, Peer } from '../../call.ts';
import type { PlayerCall } from '../../data/accounts.ts';
import { readLiveSeats } from '../../data/archive.ts';
import { readReminders, readUnseenNotices } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Cancel } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { SingleFlight } from '../../system/single-flight.ts';
import { type History, summarise } from '../archive/history.ts';
import { inBackground } from '../log/log.ts';
import { isSlow, type LiveMatch, type MatchCache, type MatchSubscriptions, playersIn } from '../matches/match.ts';

const maxListed = 100;

/** One player's sockets on this node that follow their matches. */
interface Follower {
  readonly peers: Set<Peer>;
  readonly reading: SingleFlight<MyMatches>;
  /** The bus subscriptions, by topic: the player's own, and one for each match in the list. */
  readonly topics: Map<string, Cancel>;
  shown: MyMatches | null;
}

/** Tells players, whatever page they are on, that one of their matches has begun, has ended, or waits for them. */
export class MyMatchesFeed {
  private readonly followers = new Map<string, Follower>();

  constructor(
    private readonly database: Database,
    private readonly history: History,
    private readonly games: Catalogue,
    cache: MatchCache,
    private readonly subscriptions: MatchSubscriptions,
    private readonly bus: Bus,
    private readonly logger: Logger,
  ) {
    cache.on('change', (live, before) => this.changed(live, before));
  }

  watch({ identity: { playerId }, peer }: PlayerCall): Promise<MyMatches> {
    if (!peer) return this.read(playerId);
    const follower = this.followers.get(playerId) ?? this.follow(playerId);
    if (!follower.peers.has(peer)) {
      follower.peers.add(peer);
      peer.onClose(() => {
        follower.peers.delete(peer);
        if (follower.peers.size > 0) return;
        this.followers.delete(playerId);
        this.listenTo(playerId, follower, []);
      });
    }
    return follower.reading.run();
  }

  /** Only a visible page sends this: an open socket does not show that anyone is looking. */
  async markSeen(playerId: string, { matchId, turn }: Asked<'match.seen'>): Answered<'match.seen'> {
    await this.database.call('matches.markSeen', { matchId, playerId, turn });
    return {};
  }

  /** Call when a player may have a match that is not yet in their list, on any node. */
  invalidate(playerId: string): void {
    this.bus.publish(`player:${playerId}`, 'changed');
    this.refresh(playerId);
  }

  private follow(playerId: string): Follower {
    const reading = new SingleFlight(() => this.update(playerId, follower));
    const follower: Follower = { peers: new Set(), reading, topics: new Map(), shown: null };
    this.followers.set(playerId, follower);
    this.listenTo(playerId, follower, [`player:${playerId}`]);
    return follower;
  }

  private changed({ id, state }: LiveMatch, before: MatchState): void {
    if (state.occupants !== before.occupants || state.rematchId !== before.rematchId) {
      for (const playerId of new Set(playersIn([...before.occupants, ...state.occupants]))) this.invalidate(playerId);
    } else if (this.followers.size > 0) {
      for (const playerId of playersIn(state.occupants)) this.refresh(playerId, id);
    }
  }

  /** A move in a quick game costs no read while every socket of the player is at that table. */
  private refresh(playerId: string, matchId = ''): void {
    const follower = this.followers.get(playerId);
    if (!follower) return;
    const table = this.subscriptions.get(matchId);
    if (table && !isSlow(table.log.state) && [...follower.peers].every((peer) => table.peers.has(peer))) return;
    void inBackground(this.logger, { player: playerId }, follower.reading.run());
  }

  private async update(playerId: string, follower: Follower): Promise<MyMatches> {
    const mine = await this.read(playerId);
    if (follower.peers.size === 0) return mine;
    this.listenTo(playerId, follower, [`player:${playerId}`, ...mine.matches.map(({ id }) => `match:${id}`)]);
    if (follower.shown && !isDeepStrictEqual(mine, follower.shown)) {
      const push: Push = { event: 'myMatches', data: mine };
      for (const peer of follower.peers) peer.push(push);
    }
    follower.shown = mine;
    return mine;
  }

  private listenTo(playerId: string, { topics }: Follower, wanted: readonly string[]): void {
    for (const [topic, unsubscribe] of topics) if (!wanted.includes(topic) && topics.delete(topic)) unsubscribe();
    for (const topic of wanted.filter((each) => !topics.has(each))) {
      const refresh = (): void => this.refresh(playerId, topic.split(':')[1]);
      topics.set(topic, this.bus.subscribe(topic, { onHint: refresh, onGap: refresh }));
    }
  }

  private async read(playerId: string): Promise<MyMatches> {
    const seats = await this.history.withPlayers(await readLiveSeats(this.database, playerId, maxListed));
    const unseen = await readReminders(
      this.database,
      playerId,
      seats.flatMap(({ awaited, matchId }) => (awaited ? matchId : [])),
    );
    const mayHaveNews = seats.some(({ game }) => this.games.find(game)?.notices);
    const news = mayHaveNews ? await readUnseenNotices(this.database, playerId) : null;
    const matches = seats.map((held) => ({
      ...summarise(held),
      myTurn: held.awaited,
      deadline: held.deadline,
      unseenTurn: unseen.get(held.matchId) ?? news?.get(held.matchId) ?? null,
    }));
    return { matches };
  }
}
