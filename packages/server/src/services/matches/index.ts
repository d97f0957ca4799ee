import { type Catalogue, type Rules, seatOf } from '@parlour/games';
import {
  type Answer,
  type Commands,
  commands,
  invalidInput,
  type Match,
  type ParsedInput,
  Refusal,
} from '@parlour/protocol';
import type { MatchesData } from '../../data/matches.ts';
import type { Bus } from '../../system/bus/bus.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Heartbeat } from '../operations/index.ts';
import type { Rater } from '../ratings/index.ts';
import { Advancer, type Decide } from './advancer.ts';
import type { Audience } from './audience.ts';
import { MatchCache } from './cache.ts';
import type { Caller } from './caller.ts';
import { offeredGames, watchesPerSocket } from './constants.ts';
import * as decisions from './decisions.ts';
import { createErrandRunner } from './errands.ts';
import { createFinder, type Finder, type MatchKey, type NotFound } from './finder.ts';
import { createHistory, type History } from './history.ts';
import { createInspector, type Inspector } from './inspector.ts';
import type { LiveMatch } from './live-match.ts';
import { openMatch, type TableRequest } from './opener.ts';
import { present } from './presenter.ts';
import { react } from './reactions.ts';
import { refusalOf } from './rejections.ts';
import { createReplays, type Replays } from './replays.ts';
import { wasPlayed } from './resends.ts';
import { matchTasks } from './tasks.ts';
import { Timekeeper } from './timekeeper.ts';
import { createAudience } from './watching.ts';

export type { Caller, Watcher } from './caller.ts';
export { matchConstants } from './constants.ts';
export { draftMatch } from './opener.ts';

interface MatchesParts {
  readonly data: MatchesData;
  readonly games: Catalogue;
  readonly clock: Clock;
  readonly bus: Bus;
  readonly constants: ConstantReader;
  readonly limits: Limits;
  readonly logger: Logger;
  readonly nodeId: string;
  readonly heartbeat: Heartbeat;
  readonly rater: Rater;
}

type MatchCommand = Extract<keyof Commands['player'], `match.${string}`>;
type Asked<Name extends MatchCommand> = ParsedInput<Commands['player'][Name]>;
type Answered<Name extends MatchCommand> = Promise<Answer<Commands['player'][Name]>>;
type Refused<Name extends MatchCommand> =
  Refusal<Commands['player'][Name]['errors'][number] | 'invalid_input'> | NotFound;

/** What players do to matches. Each method finds the match, has the advancer change it, and presents it. */
export class Matches {
  readonly tasks: Task[];
  readonly history: History;
  readonly replays: Replays;
  readonly inspector: Inspector;
  /** Call after committing a procedure that called `matches.review_player`, so that matches follow at once. */
  readonly followPlayers: (playerId?: string) => Promise<void>;
  readonly #parts: MatchesParts & { cache: MatchCache };
  readonly #advancer: Advancer;
  readonly #audience: Audience;
  readonly #find: Finder;

  constructor(given: MatchesParts) {
    const { data, games, clock, heartbeat, constants } = given;
    const cache = new MatchCache(data, games, clock);
    const timekeeper = new Timekeeper(heartbeat, constants);
    const advancer = new Advancer({ ...given, cache, timekeeper });
    const parts = { ...given, cache, timekeeper, advancer, logger: given.logger.child({ component: 'matches' }) };
    const audience = createAudience(parts);
    this.#parts = parts;
    this.#advancer = advancer;
    this.#audience = audience;
    this.#find = createFinder(parts);
    this.history = createHistory(data);
    this.replays = createReplays(parts);
    this.inspector = createInspector(parts);
    this.followPlayers = createErrandRunner({ ...parts, audience });
    this.tasks = matchTasks({ ...parts, audience, followPlayers: this.followPlayers });
  }

  offered(): Rules[] {
    return offeredGames(this.#parts.games, this.#parts.constants);
  }

  /** How many matches this node holds in memory. */
  get cached(): number {
    return this.#parts.cache.size;
  }

  async create(request: TableRequest, caller: Caller): Answered<'match.create'> {
    const live = await openMatch(this.#parts, request, caller.player);
    if (live instanceof Refusal) return live;
    this.#subscribe(live, caller);
    return this.#present(live, caller);
  }

  async join(key: Asked<'match.join'>, caller: Caller): Answered<'match.join'> {
    const live = await this.#find(key, caller);
    if (live instanceof Refusal) return live;
    const { player, watcher } = caller;
    if (live.state.terms.rated && live.state.status === 'waiting' && player.kind !== 'account')
      return new Refusal('not_registered');
    if (live.state.status === 'waiting') live.players.set(player.id, player);
    // Whoever may have missed a change by another node listens first, or reads again afterwards.
    if (seatOf(live.state, player.id) !== null) this.#subscribe(live, caller);
    const rejection = await this.#advancer.change(live, watcher, decisions.join(player.id));
    if (rejection) return refusalOf(rejection, commands.player['match.join'].errors);
    this.#subscribe(live, caller);
    if (live.state.occupants.length > 2) await this.#advancer.settle(live);
    return this.#present(live, caller);
  }

  async get(key: MatchKey, caller: Caller): Answered<'match.get'> {
    return this.watch(key, { ...caller, watcher: null });
  }

  async watch(key: MatchKey, caller: Caller): Answered<'match.watch'> {
    const live = await this.#find(key, caller);
    if (live instanceof Refusal) return live;
    if (!this.#makeRoom(live, caller) && this.#parts.limits.enabled) {
      return new Refusal('rate_limited', { reason: 'watches', limit: this.#parts.constants.get(watchesPerSocket) });
    }
    // Listen before reading, so that nothing falls between the two.
    if (caller.watcher) this.#audience.add(caller.watcher, caller.player.id, live);
    await this.#advancer.settle(live);
    return this.#present(live, caller);
  }

  unwatch(matchId: string, { watcher }: Caller): void {
    if (watcher) this.#audience.remove(watcher, matchId);
  }

  async move(asked: Asked<'match.move'>, caller: Caller): Answered<'match.move'> {
    const live = await this.#find(asked, caller);
    if (live instanceof Refusal) return live;
    const { player, watcher } = caller;
    const rejection = await this.#advancer.change(live, watcher, decisions.move(player.id, asked.turn, asked.move));
    if (rejection) {
      const resent = await wasPlayed(this.#parts.data, live, player.id, asked);
      if (!resent) return refusalOf(rejection, commands.player['match.move'].errors);
      // Whichever node stored it may have failed before it could say so.
      this.#advancer.hint(live);
    }
    return this.#present(live, caller);
  }

  resign(key: MatchKey, caller: Caller): Answered<'match.resign'> {
    return this.#change('match.resign', key, caller, decisions.resign(caller.player.id));
  }

  leave(key: MatchKey, caller: Caller): Answered<'match.leave'> {
    return this.#change('match.leave', key, caller, decisions.leave(caller.player.id));
  }

  start(key: MatchKey, caller: Caller): Answered<'match.start'> {
    return this.#change('match.start', key, caller, decisions.start(caller.player.id));
  }

  async addBot(asked: Asked<'match.addBot'>, caller: Caller): Answered<'match.addBot'> {
    const live = await this.#parts.cache.find(asked.matchId);
    if (live && (!live.rules.bot || live.state.terms.rated))
      return invalidInput('level', 'This table cannot seat a bot');
    return this.#change('match.addBot', asked, caller, decisions.addBot(caller.player.id, asked.seat, asked.level));
  }

  async rematch({ matchId }: Asked<'match.rematch'>, caller: Caller): Answered<'match.rematch'> {
    const { cache, games, constants } = this.#parts;
    const listed = (await cache.find(matchId))?.listed ?? false;
    return this.#change(
      'match.rematch',
      { matchId },
      caller,
      decisions.rematch(caller.player.id, listed, games, constants),
    );
  }

  async react(asked: Asked<'match.react'>, caller: Caller): Answered<'match.react'> {
    const live = await this.#find(asked, caller);
    if (live instanceof Refusal) return live;
    return react(
      { ...this.#parts, advancer: this.#advancer, audience: this.#audience },
      live,
      caller.player.id,
      asked.reaction,
    );
  }

  /** Subscribes a socket to a match that was made for its player, and pushes it. */
  async deliver(matchId: string, caller: Caller): Promise<void> {
    const live = await this.#parts.cache.find(matchId);
    if (!live) return;
    this.#subscribe(live, caller);
    await this.#advancer.settle(live);
    caller.watcher?.push({ event: 'match', data: this.#present(live, caller) });
  }

  close(): void {
    this.#audience.close();
  }

  async #change<Name extends MatchCommand>(
    name: Name,
    key: MatchKey,
    caller: Caller,
    decide: Decide,
  ): Promise<Match | Refused<Name>> {
    const live = await this.#find(key, caller);
    if (live instanceof Refusal) return live;
    const rejection = await this.#advancer.change(live, caller.watcher, decide);
    return rejection ? refusalOf(rejection, commands.player[name].errors) : this.#present(live, caller);
  }

  #makeRoom(live: LiveMatch, { watcher }: Caller): boolean {
    return watcher === null || this.#audience.makeRoom(watcher, live, this.#parts.constants.get(watchesPerSocket));
  }

  /** A socket always watches a match in which it has just taken a seat. */
  #subscribe(live: LiveMatch, caller: Caller): void {
    this.#makeRoom(live, caller);
    if (caller.watcher) this.#audience.add(caller.watcher, caller.player.id, live);
  }

  #present(live: LiveMatch, { player }: Caller): Match {
    return present(live, seatOf(live.state, player.id), this.#parts.clock.now());
  }
}

export function createMatches(parts: MatchesParts): Matches {
  return new Matches(parts);
}
